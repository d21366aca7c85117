// Bundles the page's scripts and styles into the folder given.
import { writeFileSync } from "node:fs";
import { basename } from "node:path";
import { build } from "esbuild";

const out = process.argv[2];
const shared = { bundle: true, minify: true, format: "esm", target: "es2022", logLevel: "warning" };

const { metafile } = await build({
  ...shared,
  entryPoints: { app: "web/main.jsx", style: "web/styles/main.css" },
  outdir: `${out}/app`,
  entryNames: "[name]-[hash]",
  splitting: true,
  metafile: true,
});
// What each of the views that load on demand needs, beyond what the page starts with.
/** @param {string} path */
const withChunks = (path) => [
  path,
  ...metafile.outputs[path].imports.filter((i) => i.kind === "import-statement").map((i) => i.path),
];
const entries = Object.entries(metafile.outputs);
const atStart = entries.flatMap(([path, { entryPoint }]) =>
  entryPoint === "web/main.jsx" ? withChunks(path) : [],
);
/** @type {Record<string, {url: string, size: number}[]>} */
const modules = {};
for (const [path, { entryPoint }] of entries) {
  if (!entryPoint?.startsWith("web/views/")) continue;
  modules[basename(entryPoint, ".js")] = withChunks(path)
    .filter((file) => !atStart.includes(file))
    .map((file) => ({ url: `assets/${basename(file)}`, size: metafile.outputs[file].bytes }));
}
writeFileSync(`${out}/modules.json`, JSON.stringify(modules));
const runner = await build({
  ...shared,
  entryPoints: { runner: "web/runtime/runner/worker.js" },
  outdir: out,
  format: "iife",
  metafile: true,
});
const inputs = { ...metafile.inputs, ...runner.metafile.inputs };
writeFileSync(`${out}/meta.json`, JSON.stringify({ inputs }));
await build({
  ...shared,
  entryPoints: {
    worker: "web/runtime/worker.js",
    "sandbox-frame": "web/runtime/sandbox-frame.js",
    compiler: "web/runtime/clang/worker.js",
  },
  outdir: out,
});
await build({
  ...shared,
  entryPoints: ["web/runtime/service-worker.js"],
  outdir: out,
  format: "iife",
});
// For the single file, nothing loads on demand.
await build({ ...shared, entryPoints: { whole: "web/main.jsx" }, outdir: out });

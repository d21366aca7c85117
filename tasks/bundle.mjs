// Bundles the page's scripts and styles into the folder given.
import { writeFileSync } from "node:fs";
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

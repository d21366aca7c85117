// Boots Pyodide and lets precompile.py write the zips: only it makes its own bytecode.
import { readFileSync, writeFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

// Lines are enough: the columns of each instruction would be a sixth of the bytecode.
const pyodide = await loadPyodide({ env: { PYTHONNODEBUGRANGES: "1" } });
const [first, wheels, packages] = process.argv.slice(2);
for (const [name, root] of Object.entries({ source: "py_src", tasks: "tasks", wheels, packages })) {
  pyodide.FS.mkdir(`/${name}`);
  pyodide.FS.mount(pyodide.FS.filesystems.NODEFS, { root }, `/${name}`);
}
pyodide.runPython(readFileSync("tasks/precompile.py", "utf8"));
writeFileSync(first, pyodide.FS.readFile("/first.zip"));

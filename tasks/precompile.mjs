// Boots Pyodide and lets precompile.py write the library zip: only it makes its own bytecode.
import { readFileSync, writeFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const pyodide = await loadPyodide();
pyodide.FS.mkdir("/source");
pyodide.FS.mount(pyodide.FS.filesystems.NODEFS, { root: "py_src" }, "/source");
pyodide.runPython(readFileSync("tasks/precompile.py", "utf8"));
writeFileSync(process.argv[2], pyodide.FS.readFile("/library.zip"));

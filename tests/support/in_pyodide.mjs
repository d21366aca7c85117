// Answers the bridge requests on standard input in the real Pyodide, straight from py_src.
import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const requests = JSON.parse(readFileSync(0, "utf8"));
const pyodide = await loadPyodide();
pyodide.FS.mkdir("/source");
pyodide.FS.mount(pyodide.FS.filesystems.NODEFS, { root: "py_src" }, "/source");
const answer = pyodide.runPython(`
import gc, sys
sys.dont_write_bytecode = True
sys.path.append("/source")
from mazewalk.bridge import Bridge

def answer(op, request):
    reply = Bridge().handle(op, request)[0]
    gc.collect()
    return reply

answer`);
const replies = requests.map(([op, request]) => answer(op, JSON.stringify(request)));
process.stdout.write(`[${replies}]`);

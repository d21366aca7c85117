"""Compiles and runs Java in the terminal. Starting a JVM takes longer than most runs do, so one is
kept, and loads the user's classes afresh for each run."""

import re
import shutil
import subprocess
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from ..processes import execute, outcome, spawned, watch
from ..trials import Job, Report
from .building import Run, Source, compile_with, is_large, refused
from .java import main_class
from .source import bare, replaced

_FLAGS = (
    *("-Xmx700m", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-XX:-OmitStackTraceInFastThrow"),
    *("-DONLINE_JUDGE=1", "-DBOJ=1"),  # without these, some code reads a file
)
_QUICK_START = "-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC", "-J-Duser.language=en"
# These go round System.in, System.out or System.exit, so each run needs a JVM of its own.
_NEEDS_OWN_JVM = re.compile(r"FileDescriptor|/dev/std|\.halt\s*\(|\)\s*\.exit\s*\(|ShutdownHook")
_HOST = r"""
import java.io.*;
import java.lang.reflect.*;
import java.net.*;
import java.nio.file.*;

public class MazewalkHost {
    static class Exit extends Error {}

    static volatile int status;
    static volatile boolean exited;
    static PrintStream out, err;

    public static void exit(int code) {
        if (!exited) status = code;
        exited = true;
        out.close();
        err.close();
        throw new Exit();
    }

    static PrintStream printing(String file) throws IOException {
        return new PrintStream(new BufferedOutputStream(new FileOutputStream(file)), true, "UTF-8");
    }

    // Each line that it reads asks for a run, and gives the size of its stack.
    public static void main(String[] args) throws Exception {
        BufferedReader orders = new BufferedReader(new InputStreamReader(System.in));
        URL[] path = {new File("classes").toURI().toURL()};
        for (String stack; (stack = orders.readLine()) != null;) {
            status = 0;
            exited = false;
            try (InputStream in = new BufferedInputStream(new FileInputStream("in"));
                 URLClassLoader loader = new URLClassLoader(path)) {
                System.setIn(in);
                System.setOut(out = printing("out"));
                System.setErr(err = printing("err"));
                boolean isClean = run(loader, args[0], Long.parseLong(stack));
                out.close();
                err.close();
                Files.write(Paths.get("status"), (status + " " + isClean).getBytes());
            }
            Files.move(Paths.get("status"), Paths.get("done"));
        }
    }

    // Whether all of the program's threads ended.
    static boolean run(ClassLoader loader, String name, long stack) throws InterruptedException {
        ThreadGroup group = new ThreadGroup("main") {
            public void uncaughtException(Thread thread, Throwable thrown) {
                if (exited) return;
                status = 1;
                err.print("Exception in thread \"main\" ");
                thrown.printStackTrace(err);
            }
        };
        new Thread(group, () -> {
            try {
                Method main = loader.loadClass(name).getMethod("main", String[].class);
                main.setAccessible(true);
                main.invoke(null, (Object) new String[0]);
            } catch (InvocationTargetException thrown) {
                group.uncaughtException(null, thrown.getCause());
            } catch (ReflectiveOperationException thrown) {
                group.uncaughtException(null, thrown);
            }
        }, "main", stack).start();
        for (Thread[] threads = new Thread[64]; ;) {
            Thread awaited = null;
            int count = group.enumerate(threads);
            for (int i = 0; i < count; i++) if (!threads[i].isDaemon()) awaited = threads[i];
            if (awaited == null) return count == 0;
            awaited.join(100);
            if (exited && awaited.isAlive()) return false;
        }
    }
}
"""


@contextmanager
def started(source: Source) -> Iterator[Run]:
    folder, (file, code) = source.folder, source.program
    main = main_class(source.program)
    is_usual = re.search(r"\bstatic\b[\w\s]*\bvoid\s+main\s*\(\s*(?:final\s+)?String", bare(code))
    is_hosted = is_usual and not _NEEDS_OWN_JVM.search(code)
    if is_hosted:
        code = replaced(
            code, r"\b(?:java\.lang\.)?System\s*\.\s*exit(?=\s*\()", "MazewalkHost.exit"
        )
        (folder / file).write_text(code, encoding="utf-8", errors="replace")
    (folder / "MazewalkHost.java").write_text(_HOST)
    for name in ("classes", "host"):
        (folder / name).mkdir()
    options = "-encoding", "UTF-8", "-g", "-nowarn", "-proc:none", "-cp", "host", "-d", "classes"
    failure = compile_with(
        [source.command, *_QUICK_START, *options, file, "MazewalkHost.java"], folder
    )
    if failure or not main:
        failure = failure or refused(
            "There is no main method: this problem's solution is a whole program."
        )
        yield lambda job: failure
        return
    for compiled in folder.glob("classes/MazewalkHost*"):
        compiled.rename(folder / "host" / compiled.name)
    # The java beside javac, since another may be too old for its classes.
    java = shutil.which("java", path=Path(source.command).resolve().parent) or "java"
    if not is_hosted:
        yield lambda job: execute(
            [java, *_FLAGS, f"-Xss{_stack(job)}", "-cp", "classes", main], job, folder
        )
        return
    with ExitStack() as jvm:
        yield _Host([java, *_FLAGS, "-cp", "host", "MazewalkHost", main], folder, jvm).run


def _stack(job: Job) -> int:
    """In bytes. Endless recursion takes seconds to fill a large one."""
    return (256 if is_large(job) else 4) * 1024**2


class _Host:
    def __init__(self, command: list[str], folder: Path, jvm: ExitStack) -> None:
        self._command, self._folder, self._jvm = command, folder, jvm
        self._process: subprocess.Popen[bytes] | None = None

    def run(self, job: Job) -> Report:
        given, out, err, done = (self._folder / name for name in ("in", "out", "err", "done"))
        given.write_bytes(job["input"].encode())
        out.write_bytes(b"")
        err.write_bytes(b"")
        done.unlink(missing_ok=True)
        process = self._process = self._process or self._start()
        assert process.stdin
        began = time.monotonic()
        process.stdin.write(b"%d\n" % _stack(job))

        def ends_within(pause: float) -> bool:
            time.sleep(pause)
            return done.exists() or process.poll() is not None

        stopped = watch(process.pid, ends_within, job["seconds"], [out, err])
        seconds = time.monotonic() - began
        status, is_clean = done.read_text().split() if done.exists() else (process.poll() or 0, "")
        # A stack that was deep stays in memory, and would count against the next run.
        if stopped or is_clean != "true" or (int(status) and is_large(job)):
            self._jvm.close()
            self._process = None
        return outcome(out, err, int(status), seconds, stopped)

    def _start(self) -> "subprocess.Popen[bytes]":
        quiet = dict.fromkeys(("stdout", "stderr"), subprocess.DEVNULL)
        return self._jvm.enter_context(
            spawned(self._command, stdin=subprocess.PIPE, bufsize=0, cwd=self._folder, **quiet)
        )

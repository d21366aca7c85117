"""Asks the bridge as the page does."""

import json
import os
import signal
import sys
import traceback
from tempfile import TemporaryDirectory, TemporaryFile

import pytest

from mazewalk.bridge import Bridge, sandboxed
from mazewalk.bridge.messages import plain_question


def ask(op, text, chosen=None, **request):
    """The reply or the error, with each array as a list."""
    return _reply(op, {"question": plain_question(text) | (chosen or {}), **request})


def edit(text, chosen=None, **request):
    """The page's new fields, with the remark among them; or the error."""
    reply = ask("edit", text, chosen, **request)
    return reply["fields"] | {"remark": reply["remark"]} if "fields" in reply else reply


def _reply(op, request):
    reply, buffers = Bridge().handle(op, json.dumps(request))
    reply = json.loads(
        reply,
        object_hook=lambda part: list(buffers[part["$buffer"]]) if "$buffer" in part else part,
    )
    return reply["value"] if "value" in reply else reply["error"]


def replay(code, problem, text, with_earlier=False, **chosen):
    """The report of a replay. It runs in a fork, since it takes over the standard streams."""
    if not hasattr(os, "fork"):
        pytest.skip("a replay needs fork, or the browser")
    chosen["problem"] = problem
    job = ask("replay_job", text, chosen, exercise=problem, withEarlier=with_earlier)
    with TemporaryFile("w+") as written, TemporaryDirectory() as folder:
        if not (child := os.fork()):
            try:
                signal.alarm(60)
                # A sandbox has its own disk, but tests that run side by side share one.
                sandboxed._INPUT, sandboxed._OUTPUT = f"{folder}/input", f"{folder}/output"
                del sys.argv[1:]  # which fileinput would open
                json.dump(_reply("run_program", {"job": job | {"code": code}}), written)
            except BaseException:
                json.dump({"crash": traceback.format_exc()}, written)
            finally:
                written.flush()
                os._exit(0)
        os.waitpid(child, 0)
        written.seek(0)
        report = json.load(written)
    assert "crash" not in report, report["crash"]
    return report


def rows(numbers, width):
    """A flat array of a message, as its records."""
    return [tuple(numbers[at : at + width]) for at in range(0, len(numbers), width)]

"""Runs JavaScript in the terminal."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from ..processes import execute
from ..trials import Job, Report
from .building import Run, Source, is_large

# In kilobytes. Node crashes if it is told of more than the system gives, and only Linux gives much.
_DEEP_STACK = {"linux": 200_000, "darwin": 7_000}.get(sys.platform, 900)


@contextmanager
def started(source: Source) -> Iterator[Run]:
    (source.folder / "package.json").write_text('{"type": "commonjs"}')
    # Loading certificates can take longer than all the rest of a start.
    unwanted = ("NODE_OPTIONS", "NODE_EXTRA_CA_CERTS", "FORCE_COLOR")
    environment = {name: value for name, value in os.environ.items() if name not in unwanted}

    def run(job: Job) -> Report:
        stack = _DEEP_STACK if is_large(job) else min(_DEEP_STACK, 2000)
        command = [source.command, f"--stack-size={stack}", source.program.file]
        return execute(command, job, source.folder, environment)

    yield run

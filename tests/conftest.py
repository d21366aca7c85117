import gc
import io
import os
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest
from hypothesis import HealthCheck, settings

from mazewalk.cli import main

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


def pytest_collection_finish():
    """Thousands of collected tests stay for good, and walking them again and again is slow."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(scope="session")
def corpus():
    if not os.environ.get("MAZEWALK_CORPUS"):
        pytest.skip("MAZEWALK_CORPUS is not set")
    return Path(os.environ["MAZEWALK_CORPUS"])


@pytest.fixture
def cli(capsys, monkeypatch):
    """Run the terminal's entry point, and give back its status, output and errors."""

    def run(*words, stdin=""):
        data = stdin if isinstance(stdin, bytes) else stdin.encode()
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data)))
        try:
            status = main([str(word) for word in words])
        except SystemExit as stop:
            status = stop.code
        out, err = capsys.readouterr()
        return SimpleNamespace(status=status, out=out, err=err)

    return run

"""Room for deep recursion. Since Python 3.11, calls between Python functions use no C stack."""

import sys
from _thread import allocate_lock
from collections.abc import Iterator
from contextlib import contextmanager

_lock = allocate_lock()


@contextmanager
def deep_recursion(frames: int) -> Iterator[None]:
    """Raise the limit by `frames` for a while. Adding and taking away lets threads overlap."""
    with _lock:
        sys.setrecursionlimit(sys.getrecursionlimit() + frames)
    try:
        yield
    finally:
        with _lock:
            sys.setrecursionlimit(sys.getrecursionlimit() - frames)

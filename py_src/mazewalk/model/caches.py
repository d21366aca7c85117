"""Keeps what an object has worked out from travelling with it."""

from functools import cached_property
from typing import Any


class WithCaches:
    """Its pickles and copies leave out each `cached_property`, which is worked out again."""

    def __getstate__(self) -> dict[str, Any]:
        return {
            name: value
            for name, value in vars(self).items()
            if not isinstance(getattr(type(self), name, None), cached_property)
        }

"""How values cross to the page: as JSON with camelCase names, and arrays as separate buffers."""

import json
import re
from array import array
from functools import cache
from typing import Any, TypeAlias

Buffer: TypeAlias = "bytes | array[Any]"


@cache
def camel_case(name: str) -> str:
    return re.sub("_(.)", lambda match: match[1].upper(), name)


def keywords(request: dict[str, Any]) -> dict[str, Any]:
    """
    >>> keywords({"perPage": 2})
    {'per_page': 2}
    """
    return {re.sub("([A-Z])", r"_\1", name).lower(): value for name, value in request.items()}


def encode(value: object) -> tuple[str, list[Buffer]]:
    """In the JSON, each array is replaced by its index among the buffers."""
    buffers: list[Buffer] = []

    def plain(part: Any) -> object:
        if isinstance(part, bytes | array):
            buffers.append(part)
            return {"$buffer": len(buffers) - 1, "type": getattr(part, "typecode", "B")}
        if hasattr(part, "_asdict"):
            return {camel_case(name): plain(item) for name, item in part._asdict().items()}
        if isinstance(part, dict):
            return {name: plain(item) for name, item in part.items()}
        return list(map(plain, part)) if isinstance(part, list | tuple) else part

    return json.dumps(plain(value)), buffers

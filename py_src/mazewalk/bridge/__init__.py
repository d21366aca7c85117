"""The page's front door: one entry, which takes JSON and gives JSON and buffers."""

import json
from array import array
from importlib import import_module
from typing import Any

from ..model.errors import MazeError
from .wire import Buffer, error_json

# Each is imported on first use, so that start-up pays only for solving.
_OPERATIONS = {
    "open": "solving",
    "watch": "solving",
    "compare": "studying",
    "explain": "studying",
    "advance_check": "checking",
    "replay_job": "checking",
    "replay_outcome": "checking",
    "test_input": "checking",
    "compare_output": "checking",
    "run_program": "sandboxed",
    **dict.fromkeys(["edit", "generate", "worksheet", "character", "exits", "export"], "making"),
    "load_file": "files",
    "load_pixels": "files",
    "scenarios": "files",
}


def handle(op: str, request: str, data: Any = None) -> tuple[str, list[Buffer]]:
    """Run an operation. `data` is a JavaScript Uint8Array, if the request has one.

    In the reply's JSON, each array is replaced by its index among the buffers.
    """
    buffers: list[Buffer] = []

    def set_aside(buffer: Buffer) -> dict[str, object]:
        buffers.append(buffer)
        return {
            "$buffer": len(buffers) - 1,
            "type": buffer.typecode if isinstance(buffer, array) else "B",
        }

    operation = getattr(import_module(f".{_OPERATIONS[op]}", __name__), op)
    try:
        reply = {
            "value": operation(json.loads(request) | {"data": data.to_bytes() if data else b""})
        }
    except MazeError as error:
        reply = {"error": error_json(error)}
    return json.dumps(reply, default=set_aside), buffers

"""Writes the page's types for the bridge from Python's annotations, for tsc to check."""

from collections.abc import Callable, Mapping, Sequence
from inspect import Parameter, signature
from json import dumps
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

from mazewalk.bridge import OPERATIONS, operation
from mazewalk.bridge.messages import Failure
from mazewalk.bridge.wire import camel_case
from mazewalk.trace.arrays import Float32Array, Int32Array

from .tools import ROOT

TARGET = ROOT / "web/bridge.d.ts"
_SIMPLE: dict[object, str] = {
    str: "string",
    int: "number",
    float: "number",
    bool: "boolean",
    NoneType: "null",
    bytes: "Uint8Array<ArrayBuffer>",
    Int32Array: "Int32Array",
    Float32Array: "Float32Array",
    object: "any",
    Any: "any",
}


class _Declarations:
    def __init__(self) -> None:
        self.classes: dict[str, type] = {}
        self.lines: list[str] = []

    def name(self, hint: Any) -> str:
        origin, parts = get_origin(hint), get_args(hint)
        if hint in _SIMPLE:
            return _SIMPLE[hint]
        if origin in (Union, UnionType):
            return " | ".join(map(self.name, parts))
        if origin is Literal:
            return " | ".join(map(dumps, parts))
        if origin in (list, Sequence):
            return f"Array<{self.name(parts[0])}>"
        if origin is tuple:
            return f"[{', '.join(map(self.name, parts))}]"
        if origin in (dict, Mapping):
            return f"Record<string, {self.name(parts[1])}>"
        return self._interface(hint)

    def _interface(self, record: Any) -> str:
        name: str = record.__name__
        if name not in self.classes:
            self.classes[name] = record
            optional = record.__optional_keys__ if is_typeddict(record) else ()
            self.lines.append(
                f"export interface {name} {self.fields(get_type_hints(record), optional)}"
            )
        if self.classes[name] is not record:
            raise TypeError(f"Two of the bridge's types are called {name}.")
        return name

    def fields(self, hints: dict[str, Any], optional: Any) -> str:
        fields = (
            f"{camel_case(name)}{'?' * (name in optional)}: {self.name(hint)};"
            for name, hint in hints.items()
        )
        return f"{{ {' '.join(fields)} }}"

    def operation(self, function: Callable[..., Any]) -> str:
        hints = get_type_hints(function)
        _, *parameters = signature(function).parameters.values()
        optional = [p.name for p in parameters if p.default is not Parameter.empty]
        request = self.fields({p.name: hints[p.name] for p in parameters}, optional)
        return f"{{ request: {request}; reply: {self.name(hints['return'])} }}"


def write() -> None:
    declared = _Declarations()
    declared.name(Failure)
    operations = [f"  {name}: {declared.operation(operation(name))};" for name in OPERATIONS]
    head = "// Written by tasks/bridge_types.py from py_src/mazewalk/bridge/."
    lines = [head, *declared.lines, "export interface Operations {", *operations, "}", ""]
    TARGET.write_text("\n".join(lines), encoding="utf-8")

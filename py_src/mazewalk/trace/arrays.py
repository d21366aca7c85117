"""The flat arrays that runs are packed in."""

from array import array
from typing import TYPE_CHECKING, NewType, TypeAlias

if TYPE_CHECKING:
    Int32Array: TypeAlias = array[int]
    Float32Array: TypeAlias = array[float]
else:  # named, so that the page's types can tell them apart
    Int32Array, Float32Array = NewType("Int32Array", array), NewType("Float32Array", array)

"""Reads the numbers of a NumPy array, or of lists of lists. It guesses nothing."""

import struct
import sys
from array import array
from collections.abc import Sequence
from itertools import chain
from math import inf, isnan
from numbers import Complex, Number, Real
from reprlib import repr as brief
from typing import Any, NamedTuple

from ..model.errors import MazeError
from ..model.limits import MAX_COST, check_shape
from ..model.masks import NOT, bit_test
from ..model.maze import Shape, compact_costs
from ..model.words import count, size_text

_SIGNED, _UNSIGNED, _FLOATS = "bhiql", "BHIQL", "fd"  # as `struct` and `array` name them
_AXES = "A maze is rows of numbers, or levels of such rows."
_SMALLEST_IMAGE = 16  # pixels a side
# The usual costs and walls. A whole float finds its integer's entry.
_AS_BYTE: dict[float, int] = {cost: cost for cost in range(256)} | {-1: 0, inf: 0, -inf: 0}


class Numbers(NamedTuple):
    name: str  # of the argument, for errors
    axes: tuple[int, ...]
    values: Sequence[float]  # row by row

    @property
    def shape(self) -> Shape:
        return _with_levels(self.axes)

    def place(self, at: int) -> str:
        return _place(self.name, self.axes, at)


def numbers_of(source: Any, name: str) -> Numbers:
    """A copy. The size is checked first, since a small view can stand for a huge array."""
    if isinstance(source, list | tuple):
        return _from_lists(source, name)
    if isinstance(source, str | bytes):
        raise MazeError(f"{name} is text, and not an array. Give text to read.")
    return _from_buffer(source, name)


def _refuse_nan(numbers: Numbers) -> None:
    values = numbers.values
    # A NaN spoils the sum; so do infinities of both signs, which are no fault.
    if not isinstance(values, bytes) and isnan(sum(values)) and any(map(isnan, values)):
        place = numbers.place(bytes(map(isnan, values)).find(1))
        raise MazeError(f"{place} is NaN, which is neither a wall nor open.")


def open_cells(walls: Numbers) -> bytes:
    _refuse_nan(walls)
    values = walls.values
    return (values if isinstance(values, bytes) else bytes(map(bool, values))).translate(NOT)


def cells_and_costs(costs: Numbers) -> tuple[bytes, Sequence[float] | None]:
    values = costs.values
    try:
        small = values if isinstance(values, bytes) else bytes(map(_AS_BYTE.__getitem__, values))
    except KeyError:
        _refuse_nan(costs)
        prices = [value if 0 < value < inf else 0 for value in values]
    else:
        cells = small.translate(bit_test(0xFF))
        return cells, compact_costs(cells, small)
    if (dearest := max(prices)) > MAX_COST:
        raise MazeError(
            f"{costs.place(prices.index(dearest))} is {dearest:,}: the limit for a cost is "
            f"{MAX_COST:,}. For a wall, give 0 or infinity."
        )
    cells = bytes(map(bool, prices))
    return cells, compact_costs(cells, prices)


def _with_levels(axes: tuple[int, ...]) -> Shape:
    levels, rows, columns = (1, *axes)[-3:]
    return levels, rows, columns


def _place(name: str, axes: tuple[int, ...], at: int) -> str:
    """
    >>> _place("walls", (2, 3), 5)
    'walls[1][2]'
    """
    indices = ""
    for length in reversed(axes):
        at, index = divmod(at, length)
        indices = f"[{index}]{indices}"
    return name + indices


def _check_axes(axes: tuple[int, ...], name: str) -> None:
    if 0 in axes:
        raise MazeError(f"{name} is empty. {_AXES}")
    if len(axes) not in (2, 3):
        dimensions = "more than 3 dimensions" if len(axes) > 3 else count(len(axes), "dimension")
        raise MazeError(f"{name} has {dimensions}. {_AXES}")
    if len(axes) == 3 and axes[2] in (3, 4) and min(axes[:2]) >= _SMALLEST_IMAGE:
        raise MazeError(
            f"{name} is {size_text(axes)}, the shape of a colour image. Give one channel, such as "
            "image[:, :, 0], or give the picture's file to read. If it is a maze with levels, "
            "put its short axis first."
        )
    check_shape(_with_levels(axes))


def _from_buffer(source: Any, name: str) -> Numbers:
    try:
        view = memoryview(source)
    except TypeError:
        if hasattr(source, "__array__"):  # a data frame or a tensor
            return _from_buffer(source.__array__(), name)
        kind = type(source).__name__
        advice = " numpy.asarray makes one of it." * hasattr(type(source), "__array_interface__")
        raise MazeError(
            f"{name} must be a NumPy array or a list of lists, not {kind}.{advice}"
        ) from None
    except ValueError:  # NumPy's dates have no buffer
        raise _not_numbers(name, source.dtype) from None
    axes = view.shape or ()
    _check_axes(axes, name)
    # A masked array's buffer has the values that the mask hides.
    if hasattr(source, "filled") and (masked := bytes(memoryview(source.mask)).find(1)) >= 0:
        raise MazeError(
            f"{_place(name, axes, masked)} is masked. Say what such cells are, with .filled(value)."
        )
    if (values := _unpacked(view)) is not None:
        return Numbers(name, axes, values)
    if not hasattr(source, "dtype") or source.dtype.names:  # a record would pass for a row
        raise _not_numbers(name, getattr(source, "dtype", repr(view.format)))
    # Objects and long doubles may still be numbers. Anything else is refused at its first cell.
    return _from_lists(source.tolist(), name)


def _not_numbers(name: str, kind: object) -> MazeError:
    return MazeError(f"{name} holds {kind}, which cannot be read as numbers.")


def _unpacked(view: memoryview) -> Sequence[float] | None:
    """Bytes wherever that is quick to see. None unless the items are plain numbers."""
    code, size = view.format.lstrip("@=<>!"), view.itemsize
    order = {"<": "little", ">": "big", "!": "big"}.get(view.format[0], sys.byteorder)
    if code == "?":
        return view.tobytes().translate(bit_test(0xFF))
    if code == "e":  # `array` has no half floats
        return struct.unpack(f"{'<' if order == 'little' else '>'}{view.nbytes // 2}e", bytes(view))
    family = next((codes for codes in (_SIGNED, _UNSIGNED, _FLOATS) if code in set(codes)), None)
    if family is None:
        return None
    data = view.tobytes()
    if family != _FLOATS:
        low = data[0 if order == "little" else size - 1 :: size]
        others_are_zero = data.count(0) - low.count(0) == len(data) - len(low)
        if others_are_zero and (code != "b" or low.isascii()):
            return low
    # By size, since a long has 4 bytes on some systems and 8 on others.
    values = array(next(one for one in family if array(one).itemsize == size), data)
    if order != sys.byteorder:
        values.byteswap()
    return values


def _is_row(item: Any) -> bool:
    return isinstance(item, list | tuple | range | array) or getattr(item, "ndim", 0) > 0


def _from_lists(source: Sequence[Any], name: str) -> Numbers:
    axes: tuple[int, ...] = ()
    first: Any = source
    while _is_row(first) and len(axes) <= 3:
        axes += (len(first),)
        first = first[0] if len(first) else None
    if isinstance(first, str | bytes) and len(axes) == 1:
        raise MazeError(f"{name}[0] is text. Give read the lines, joined by newlines.")
    _check_axes(axes, name)
    items: list[Any] = [source]
    for depth, length in enumerate(axes):
        for at, row in enumerate(items):
            if not _is_row(row) or len(row) != length:
                found = f"has {count(len(row), 'item')}" if _is_row(row) else f"is {brief(row)}"
                raise MazeError(
                    f"{_place(name, axes[:depth], at)} {found}, "
                    f"but {_place(name, axes[:depth], 0)} has {count(length, 'item')}."
                )
        items = list(chain.from_iterable(r.tolist() if hasattr(r, "tolist") else r for r in items))
    if others := {kind for kind in set(map(type, items)) if not _is_number(kind)}:
        at = next(at for at, item in enumerate(items) if type(item) in others)
        raise MazeError(f"{_place(name, axes, at)} is {brief(items[at])}, not a real number.")
    try:
        return Numbers(name, axes, bytes(items))
    except (TypeError, ValueError):
        pass
    try:
        return Numbers(name, axes, array("d", items))
    except OverflowError:
        at = next(at for at, item in enumerate(items) if sys.float_info.max < abs(item) < inf)
        raise MazeError(f"{_place(name, axes, at)} is too large a number.") from None


def _is_number(kind: type) -> bool:
    """A Decimal is a Number but no Real, and NumPy's bool is neither."""
    is_complex = issubclass(kind, Complex) and not issubclass(kind, Real)
    return (issubclass(kind, Number) and not is_complex) or kind.__name__ in ("bool", "bool_")

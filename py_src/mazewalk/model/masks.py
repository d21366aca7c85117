"""Whole-grid arithmetic: a byte a cell, held in one big integer so that C does the looping."""

from collections.abc import Callable, Iterator
from functools import cache

Bytes = bytes | bytearray


def pack(cells: Bytes) -> int:
    return int.from_bytes(cells, "little")


def unpack(mask: int, size: int) -> bytes:
    return mask.to_bytes(size, "little")


def shifted(mask: int, offset: int) -> int:
    """A mask in which each cell holds what `mask` has `offset` cells further on."""
    return mask >> 8 * offset if offset >= 0 else mask << -8 * offset


def table(rule: Callable[[int], int]) -> bytes:
    """A table for `bytes.translate`."""
    return bytes(rule(value) for value in range(256))


@cache
def bit_test(bits: int) -> bytes:
    """A table that gives 1 for the bytes with one of these bits set."""
    return table(lambda value: bool(value & bits))


NOT = table(lambda value: not value)


def find_all(cells: Bytes, value: int) -> Iterator[int]:
    at = cells.find(value)
    while at >= 0:
        yield at
        at = cells.find(value, at + 1)


def transposed(cells: Bytes, width: int) -> bytes:
    return b"".join(cells[column::width] for column in range(width))

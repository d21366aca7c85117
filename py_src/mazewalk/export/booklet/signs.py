"""What stands in a cell, beside an end, and beside a line of the legend. Each differs in shape,
for printers without colour."""

from collections.abc import Sequence
from typing import NamedTuple

from .typesetting import INK, text

START, GOAL, BLOCK, ROUTE = "#06702f", "#b5121b", "#8d919c", "#1438a8"
_LINED = f'fill="#fff" stroke="{INK}" stroke-width="1.3" stroke-linejoin="round"'


Sign = tuple[str, str]
"""A kind, and its letter."""


class _Design(NamedTuple):
    shape: str  # in a square from -10 to 10
    letter: tuple[float, float, float] = (0, 0, 12)  # its middle and its size
    ink: str = INK


_SIGNS = {
    "S": _Design(f'<circle r="8.4" fill="{START}"/>', ink="#fff"),
    "E": _Design(f'<path d="M-7.6-7.6H7.6V7.6H-7.6z" fill="{GOAL}"/>', ink="#fff"),
    "up": _Design(f'<path d="M0-6L6.5 5H-6.5z" fill="{INK}"/>'),
    "down": _Design(f'<path d="M0 6L6.5-5H-6.5z" {_LINED}/>'),
    "leave": _Design(f'<circle r="7" fill="{ROUTE}"/>', (0, 0, 9.5), "#fff"),
    "arrive": _Design(f'<circle r="6.6" fill="#fff" stroke="{ROUTE}"/>', (0, 0, 9.5), ROUTE),
    "key": _Design(
        f'<path d="M-2-4.5H8v3.5M4.5-4.5v3" {_LINED.replace("#fff", "none")}/>'
        f'<circle cx="-5" cy="-4.5" r="3" {_LINED}/>',
        (0, 3.5, 10),
    ),
    "door": _Design(f'<path d="M-7 8V-1a7 7 0 0 1 14 0V8z" {_LINED}/>', (0, 1.5, 11)),
    "portal": _Design(f'<path d="M0-9L9 0L0 9L-9 0z" {_LINED}/>', (0, -1, 10)),
    "fire": _Design(
        '<path d="M0-9C1-4 7-2 7 3a7 6 0 0 1-14 0C-7 0-5-2-4-4L-2-1C-1-3-2-6 0-9z" fill="#d95f00"/>'
        '<path d="M0 1C4 5 3 8 0 8S-4 5 0 1z" fill="#fff"/>'
    ),
    "block": _Design(f'<path d="M-9-9H9V9H-9z" fill="{BLOCK}"/>'),
    "number": _Design('<path d="M-9-9H9V9H-9z" fill="#eadcb8"/>'),
}


def sign(kind: str, x: float, y: float, side: float, letter: str = "") -> str:
    shape, (across, down, size), ink = _SIGNS[kind]
    letter = {"S": "S", "E": "E", "fire": ""}.get(kind, letter)
    style = f'fill="{ink}" font-weight="bold" text-anchor="middle"'
    written = text(letter, across, down, min(size, 15 / len(letter)), style) if letter else ""
    return f'<g transform="translate({x:.5g} {y:.5g})scale({side / 20:.3g})">{shape}{written}</g>'


def arrow(letter: str, edge: complex, out: complex) -> str:
    """In at S, and out at E."""
    tip, back = (edge + 0.6 * out, out) if letter == "S" else (edge + 7 * out, -out)
    half = (3.2 + 2j, 3.2 + 0.6j, 6.4 + 0.6j)
    outline = (0, *half, *(corner.conjugate() for corner in reversed(half)))
    path = through([tip + back * corner for corner in outline])
    return f'<path d="{path}z" fill="{colour_of(letter)}"/>'


def end_word(letter: str, edge: complex, out: complex) -> str:
    """Along the side, just beyond the end's ring."""
    at = edge + 6 * out
    style = f'text-anchor="middle" font-weight="bold" fill="{colour_of(letter)}" '
    style += f'transform="rotate({90 * out.real:g} {at.real:.5g} {at.imag:.5g})"'
    return text("Start" if letter == "S" else "End", at.real, at.imag, 3.4, style)


def colour_of(letter: str) -> str:
    return START if letter == "S" else GOAL


def through(points: Sequence[complex]) -> str:
    return "M" + "L".join(f"{point.real:.5g} {point.imag:.5g}" for point in points)

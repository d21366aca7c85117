"""What stands in a cell, and beside a line of the legend. Each differs in shape, for printers
without colour."""

from typing import NamedTuple

from .typesetting import INK, text

START, GOAL, BLOCK = "#06702f", "#b5121b", "#8d919c"
_LINED = f'fill="#fff" stroke="{INK}" stroke-width="1.3" stroke-linejoin="round"'


class _Sign(NamedTuple):
    shape: str  # in a square from -10 to 10
    letter: tuple[float, float, float] = (0, 0, 12)  # its middle and its size
    ink: str = INK


_SIGNS = {
    "S": _Sign(f'<circle r="8.4" fill="{START}"/>', ink="#fff"),
    "E": _Sign(f'<path d="M-7.6-7.6H7.6V7.6H-7.6z" fill="{GOAL}"/>', ink="#fff"),
    "up": _Sign(f'<path d="M0-6L6.5 5H-6.5z" fill="{INK}"/>'),
    "down": _Sign(f'<path d="M0 6L6.5-5H-6.5z" {_LINED}/>'),
    "key": _Sign(
        f'<path d="M-2-4.5H8v3.5M4.5-4.5v3" {_LINED.replace("#fff", "none")}/>'
        f'<circle cx="-5" cy="-4.5" r="3" {_LINED}/>',
        (0, 3.5, 10),
    ),
    "door": _Sign(f'<path d="M-7 8V-1a7 7 0 0 1 14 0V8z" {_LINED}/>', (0, 1.5, 11)),
    "portal": _Sign(f'<path d="M0-9L9 0L0 9L-9 0z" {_LINED}/>', (0, -1, 10)),
    "fire": _Sign(
        '<path d="M0-9C1-4 7-2 7 3a7 6 0 0 1-14 0C-7 0-5-2-4-4L-2-1C-1-3-2-6 0-9z" fill="#d95f00"/>'
        '<path d="M0 1C4 5 3 8 0 8S-4 5 0 1z" fill="#fff"/>'
    ),
    "block": _Sign(f'<path d="M-9-9H9V9H-9z" fill="{BLOCK}"/>'),
    "number": _Sign('<path d="M-9-9H9V9H-9z" fill="#eadcb8"/>'),
}


def sign(kind: str, x: float, y: float, side: float, letter: str = "") -> str:
    shape, place, ink = _SIGNS[kind]
    letter = {"S": "S", "E": "E", "fire": ""}.get(kind, letter)
    style = f'fill="{ink}" font-weight="bold" text-anchor="middle"'
    written = text(letter, *place, style) if letter else ""
    return f'<g transform="translate({x:.5g} {y:.5g})scale({side / 20:.3g})">{shape}{written}</g>'

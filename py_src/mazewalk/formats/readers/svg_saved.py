"""An SVG that Mazewalk saved. Its drawing is never read: it carries its maze, as a PNG does."""

import re
import zlib
from binascii import a2b_base64, b2a_base64

from ...export.figure import COLOURS
from ...model.errors import MazeError
from ..inside import Inside, unpacked

# All of it is the element's text, which editors keep where they drop unknown attributes.
_CARRIED = re.compile(r"mazewalk:([0-9a-f]{8}):([\w+/=\s]*+)", re.ASCII)
_SHAPES = re.compile(
    r"""\s(?:d|transform)=["']([^"']*+)"""
    r"|<(?:svg:)?(path|rect|line|polyline|polygon|circle|ellipse|image|use)\b"
)
_DAMAGED = "This SVG was saved by Mazewalk, but the maze inside it is damaged or cut short."
_CHANGED = (
    "This SVG was changed or cut short after Mazewalk saved it. "
    "Is the maze as it was saved, without those changes, the one you want?"
)
_EMPTY = (
    "Mazewalk drew this SVG, but no maze is inside it: release 1 and Jupyter put none there, and "
    "some editors remove it. Open the maze's text or its PNG instead."
)


def with_maze(svg: str, inside: Inside) -> str:
    """Before the drawing, so that a file cut short most likely still has it."""
    packed = b2a_base64(inside.packed(), newline=False).decode()
    return svg.replace(">", f">\n<metadata>mazewalk:{_checksum(svg)}:{packed}</metadata>\n", 1)


def maze_in_svg(svg: str) -> Inside | None:
    """None for someone else's drawing. Raises for one of ours that has lost its maze."""
    if not is_ours(svg):
        return None
    if not (carried := _CARRIED.search(svg)):
        raise MazeError(_EMPTY)
    try:
        inside = unpacked(a2b_base64(carried[2]))
    except ValueError:
        inside = None
    if inside is None:
        raise MazeError(_DAMAGED)
    return inside if carried[1] == _checksum(svg) else inside._replace(doubt=_CHANGED)


def is_ours(svg: str) -> bool:
    has_our_colours = COLOURS["wall"] in svg and COLOURS["start"] in svg
    return has_our_colours or bool(_CARRIED.search(svg)) or '<title>Maze</title><rect x="-4"' in svg


def _checksum(svg: str) -> str:
    """Of the shapes alone, so that an editor may lay the file out anew, or add a caption."""
    shapes = "".join(outline + tag for outline, tag in _SHAPES.findall(svg))
    return f"{zlib.crc32(''.join(shapes.split()).encode(errors='replace')):08x}"

"""The installed app's icon: the same little maze as web/icon.svg."""

from mazewalk.formats.picture.png import indexed_png

_COLOURS = {"#": (0x22, 0x2B, 0x45), ".": (0x56, 0x64, 0x8F), "o": (0xFF, 0xB0, 0x3A)}
_ROWS = (
    "#########",
    "#########",
    "##ooo#.##",
    "####o#.##",
    "##..ooo##",
    "##.###o##",
    "##...#o##",
    "#########",
    "#########",
)


def icon_png(size: int) -> bytes:
    index = {symbol: at for at, symbol in enumerate(_COLOURS)}
    scaled = [at * len(_ROWS) // size for at in range(size)]
    rows = [bytes(index[_ROWS[y][x]] for x in scaled) for y in scaled]
    return indexed_png(rows, list(_COLOURS.values()))

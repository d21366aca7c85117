"""The maze that a PNG or an SVG of ours carries inside."""

import json
import zlib
from typing import NamedTuple

from ..model.limits import MAX_TEXT
from ..model.moves import MOVE_SETS
from .choices import Choices


class Inside(NamedTuple):
    moves: str
    choices: Choices  # its rules, and the symbols of their pieces
    text: str
    doubt: str = ""  # whether the picture still shows it

    def packed(self) -> bytes:
        rules = {"rules": self.choices.rules, "symbols": self.choices.symbols}
        header = self.moves + f" {json.dumps(rules)}" * bool(self.choices.rules)
        return zlib.compress(f"{header}\n{self.text}".encode())


def unpacked(packed: bytes) -> Inside | None:
    """None unless all of it is there."""
    stream = zlib.decompressobj()
    try:
        header, _, text = stream.decompress(packed, MAX_TEXT).decode().partition("\n")
        moves, _, more = header.partition(" ")
        fields = json.loads(more or '{"rules": [], "symbols": {}}')
        symbols = {symbol: str(meaning) for symbol, meaning in fields["symbols"].items()}
        choices = Choices(symbols=symbols, rules=tuple(map(str, fields["rules"])))
    except (zlib.error, ValueError, LookupError, TypeError, AttributeError, RecursionError):
        return None
    return Inside(moves, choices, text) if stream.eof and moves in MOVE_SETS else None

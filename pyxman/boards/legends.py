"""Legends: which symbol means what. Every format that Pyxman reads is a row of LEGENDS."""

import re
from dataclasses import dataclass

from ..directions import Cell
from .board import DOOR, FLOOR, FRUIT, GHOST, HOUSE, PELLET, PLAYER, POWER, WALL, BoardError

MOUTH = "T"  # floor, and an opening in the ring of wall beside it
MEANINGS = {
    "wall": WALL,
    "pellet": PELLET,
    "power": POWER,
    "floor": FLOOR,
    "door": DOOR,
    "house": HOUSE,
    "player": PLAYER,
    "ghost": GHOST,
    "fruit": FRUIT,
}
BITS = 13


@dataclass(frozen=True)
class Legend:
    name: str
    symbols: str
    meanings: str  # Pyxman's own symbol for each of those
    ring: bool = False  # the file has no outer wall, so one is added
    packed: bool = False  # each row is a number, whose bits are the left half
    start: Cell | None = None  # the player's, where none is marked

    def meaning(self, symbol: str) -> str | None:
        """The other letter case will do, where the legend gives it no meaning of its own."""
        for spelling in (symbol, symbol.swapcase()):
            if len(spelling) == 1 and spelling in self.symbols:
                return self.meanings[self.symbols.index(spelling)]
        return None


LEGENDS = {
    legend.name: legend
    for legend in (
        Legend("pyxman", "#.o -HPGF", "#.o -HPGF"),
        Legend("berkeley", "%.o PG0123456789", "#.o PGPGGGGGGGGG"),
        Legend("sheet", "xoPge ", "#.oH  ", start=(1, 1)),
        Legend("digits", "012345", "#.oHT-", ring=True),
        Legend("bits", "01", "#.", ring=True, packed=True),
    )
}
PYXMAN = LEGENDS["pyxman"]


def parse_legend(text: str) -> Legend:
    """A legend's name, or `symbol=meaning` pairs to lay over Pyxman's own."""
    text = text.strip()
    if text.lower() in LEGENDS:
        return LEGENDS[text.lower()]
    pair = re.compile(r"(\S)\s*=\s*([A-Za-z]+)[\s,;]*")
    if not text or pair.sub("", text):
        raise BoardError(
            f"the legend {quoted(text)} is not one of {', '.join(LEGENDS)}, "
            "or pairs such as o=player,+=power"
        )
    pairs: dict[str, str] = {}
    for symbol, word in pair.findall(text):
        if word.lower() not in MEANINGS:
            raise BoardError(
                f"the legend's meaning {quoted(word)} is not one of {', '.join(MEANINGS)}"
            )
        if pairs.setdefault(symbol, word.lower()) != word.lower():
            raise BoardError(f"the legend gives {quoted(symbol)} two meanings")
    return Legend(
        ",".join(f"{symbol}={word}" for symbol, word in pairs.items()),
        "".join(pairs) + PYXMAN.symbols,
        "".join(MEANINGS[word] for word in pairs.values()) + PYXMAN.meanings,
    )


def quoted(text: str) -> str:
    """A piece of someone's file, short and harmless enough for a one-line message."""
    return repr(text if len(text) <= 24 else text[:21] + "...")

"""Legends: which symbol means what. Every format that Pyxman knows is a row of LEGENDS."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from ....boards.board import SYMBOLS, WALL, BoardError
from ....boards.text import quoted, symbol_in
from ....directions import Cell
from .symbols import is_box_drawing

MOUTH = "T"  # floor, and an opening in the ring of wall beside it
NAMES = ("wall", "pellet", "power", "floor", "door", "house", "player", "ghost", "fruit")
MEANINGS, WORDS = dict(zip(NAMES, SYMBOLS, strict=True)), dict(zip(SYMBOLS, NAMES, strict=True))
# Symbols that would be lost in a list of pairs, or in a shell's quotes.
SPELT = {"space": " ", "comma": ",", "semicolon": ";", "quote": '"', "apostrophe": "'"}
SPELLINGS = {symbol: word for word, symbol in SPELT.items()}
PAIR = re.compile(r"(\S{1,24}?)\s*=\s*([A-Za-z]+)[\s,;]*")


@dataclass(frozen=True)
class Legend:
    name: str
    meanings: Mapping[str, str]  # Pyxman's own symbol for each of the file's
    ring: bool = False  # the file has no outer wall, so one is added
    start: Cell | None = None  # the player's, where none is marked
    pairs: Mapping[str, str] = field(default_factory=dict)  # laid over `meanings`

    def __str__(self) -> str:
        """As `parse_legend` reads it."""
        pairs = [f"{SPELLINGS.get(s, s)}={WORDS[meaning]}" for s, meaning in self.pairs.items()]
        return ",".join(pairs if pairs and self.name == "pyxman" else [self.name, *pairs])

    @property
    def walls(self) -> set[str]:
        return {s for s, meaning in self.meanings.items() if meaning == WALL}

    def meaning(self, symbol: str) -> str | None:
        """The other letter case will do, where the legend gives it no meaning of its own."""
        for spelling in (symbol, symbol.swapcase()):
            if meaning := self.pairs.get(spelling) or self.meanings.get(spelling):
                return meaning
        return WALL if is_box_drawing(symbol) else None

    def with_pairs(self, pairs: Mapping[str, str]) -> "Legend":
        return replace(self, pairs={**self.pairs, **pairs})


def _each(symbols: str, meanings: str) -> dict[str, str]:
    return dict(zip(symbols, meanings, strict=True))


PYXMAN = Legend("pyxman", _each(SYMBOLS, SYMBOLS))
BERKELEY = Legend("berkeley", _each("%.o PG0123456789", "#.o PGPGGGGGGGGG"))
SHEET = Legend("sheet", _each("xoPge ", "#.oH  "), start=(1, 1))
DIGITS = Legend("digits", _each("012345", "#.oHT-"), ring=True)
BITS = Legend("bits", _each("01", "#."), ring=True)
LEGENDS = {legend.name: legend for legend in (PYXMAN, BERKELEY, SHEET, DIGITS, BITS)}


def parse_legend(text: str) -> Legend:
    """A legend's name, or `symbol=meaning` pairs to lay over Pyxman's own, or both."""
    name, _, rest = text.strip().partition(",")
    legend = LEGENDS.get(name.strip().lower())
    rest = rest.strip() if legend else text.strip()
    pairs: dict[str, str] = {}
    position = 0
    while pair := PAIR.match(rest, position):
        position = pair.end()
        symbol, word = SPELT.get(pair[1].lower()) or symbol_in(pair[1]), pair[2].lower()
        if word not in MEANINGS:
            raise BoardError(f"the meaning {quoted(pair[2])} is not one of {', '.join(NAMES)}")
        if pairs.setdefault(symbol, MEANINGS[word]) != MEANINGS[word]:
            raise BoardError(f"the legend gives {quoted(symbol)} two meanings")
    if position < len(rest) or not (legend or pairs):
        raise BoardError(
            f"the legend {quoted(text.strip())} is not one of {', '.join(LEGENDS)}, "
            "or pairs such as o=player,+=power"
        )
    return (legend or PYXMAN).with_pairs(pairs)

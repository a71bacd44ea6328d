"""A panel of a mod's options, each with its icon and line: those on offer, or those he holds."""

from collections.abc import Sequence

import pyxel

from ..console.console import Console
from ..console.controls import Box
from ..console.video import sprites, text
from ..console.video.colours import BLACK, NAVY, SILVER, WHITE, YELLOW
from ..console.video.sheet_parts import SHEET
from ..directions import RIGHT
from ..games.words import reword
from ..rules.offers import Option
from . import frames

ROOM = 96  # the height that the rows share
WIDEST = 118
MARGIN, ICON = 12, 10  # the widths that the cursor and an icon take
NAME, LINE = 12, 6  # the height of a row with only a name, and of each line under it
COLUMNS = (WIDEST - MARGIN) // 4


class OptionList:
    def __init__(self, title: str, options: Sequence[Option], who: str = "") -> None:
        """`who` is set into the foot of the panel."""
        self.title, self.options, self.who = bold_to_fit(title, WIDEST - 10), options, who
        self.indent = ICON if any(option.icon for option in options) else 0
        self.names = [bold_to_fit(o.name, WIDEST - MARGIN - self.indent - 1) for o in options]
        most = (ROOM // len(options) - NAME) // LINE
        self.lines = [text.wrap(reword(option.line), COLUMNS, most) for option in options]
        widths = [text.bold_width(name) + self.indent for name in self.names]
        widths += [text.small_width(line) for lines in self.lines for line in lines]
        self.width = min(max(*widths, text.bold_width(self.title), 48) + MARGIN + 4, WIDEST) & ~1
        self.pitch = NAME + LINE * max(map(len, self.lines))
        self.left, self.top = text.MIDDLE - self.width // 2, 65 - self.pitch * len(options) // 2

    def box(self, place: int) -> Box:
        return self.left, self.top + place * self.pitch, self.width, self.pitch

    def draw(self, console: Console, lit: int | None = None) -> None:
        """Over a game, which is on the screen already."""
        top, height = self.top - 6, self.pitch * len(self.options) + 10
        frames.dim(keep_scores=True)
        frames.panel(self.left - 4, top, self.width + 8, height)
        if self.title:
            frames.heading(top, self.title)
        if self.who:
            width = text.small_width(self.who) + 8
            pyxel.rect(text.MIDDLE - width // 2, top + height - 3, width, 5, BLACK)
            text.small_centred(top + height - 3, self.who, WHITE)
        for place, option in enumerate(self.options):
            x, y, width, height = self.box(place)
            if place == lit:
                pyxel.rect(x, y, width, height, NAVY)
                sprites.pac(x + 5, y + 5, RIGHT, console.frames // 4)
            if option.icon:
                pyxel.blt(x + MARGIN, y + 2, SHEET, *option.icon, 7, 7, BLACK)
            colour = YELLOW if place == lit else WHITE
            text.bold(x + MARGIN + self.indent, y + 3, self.names[place], colour)
            for row, line in enumerate(self.lines[place]):
                pyxel.text(x + MARGIN, y + NAME - 1 + LINE * row, line, SILVER)


def bold_to_fit(words: str, width: int) -> str:
    """A mod's words in the cart's own, cut short if they are wider than this in bold."""
    words = shown = " ".join(text.plain(reword(words)).split())[: text.SCREEN]
    while text.bold_width(shown) > width:
        words = words[:-1].rstrip()
        shown = f"{words}.."
    return shown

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
CENTRE_Y = 65  # between the scores and the footer
WIDEST = 118
MARGIN, ICON = 12, 10  # the widths that the cursor and an icon take
NAME, LINE = 12, 6  # the height of a row with only a name, and of each line under it
COLUMNS, MOST_LINES = (WIDEST - MARGIN) // 4, (ROOM // 2 - NAME) // LINE


class OptionList:
    def __init__(self, title: str, options: Sequence[Option], foot: str = "") -> None:
        """`foot` is set into the panel's bottom edge."""
        self.title, self.options, self.foot = bold_to_fit(title, WIDEST - 10), options, foot
        self.names = [bold_to_fit(o.name, WIDEST - MARGIN - _indent(o) - 1) for o in options]
        for most in range(MOST_LINES, 0, -1):  # the longest lines are cut until all fit
            self.lines = [text.wrap(reword(option.line), COLUMNS, most) for option in options]
            self.heights = [NAME + LINE * len(lines) for lines in self.lines]
            if sum(self.heights) <= ROOM:
                break
        widths = [text.bold_width(n) + _indent(o) for n, o in zip(self.names, options, strict=True)]
        widths += [text.small_width(line) for lines in self.lines for line in lines]
        self.width = min(max(*widths, text.bold_width(self.title), 48) + MARGIN + 4, WIDEST) & ~1
        self.left, self.top = text.MIDDLE - self.width // 2, CENTRE_Y - sum(self.heights) // 2

    def box(self, place: int) -> Box:
        return self.left, self.top + sum(self.heights[:place]), self.width, self.heights[place]

    def draw(self, console: Console, lit: int | None = None) -> None:
        """Over a game, which is on the screen already."""
        top, height = self.top - 6, sum(self.heights) + 10
        frames.dim(keep_scores=True)
        frames.panel(self.left - 4, top, self.width + 8, height)
        if self.title:
            frames.heading(top, self.title)
        if self.foot:
            width = text.small_width(self.foot) + 8
            pyxel.rect(text.MIDDLE - width // 2, top + height - 4, width, 5, BLACK)
            text.small_centred(top + height - 4, self.foot, WHITE)
        for place, option in enumerate(self.options):
            x, y, width, height = self.box(place)
            if place == lit:
                pyxel.rect(x, y, width, height, NAVY)
                sprites.pac(x + 5, y + 5, RIGHT, console.frames // 4)
            if option.icon:
                pyxel.blt(x + MARGIN, y + 2, SHEET, *option.icon, 7, 7, BLACK)
            colour = YELLOW if place == lit else WHITE
            text.bold(x + MARGIN + _indent(option), y + 3, self.names[place], colour)
            for row, line in enumerate(self.lines[place]):
                pyxel.text(x + MARGIN, y + NAME - 1 + LINE * row, line, SILVER)


def _indent(option: Option) -> int:
    return ICON if option.icon else 0


def most_in_a_list(options: Sequence[Option]) -> int:
    """How many of these fit in one panel, with each line as whole as an offer could show it."""
    lines = max(len(text.wrap(reword(option.line), COLUMNS, MOST_LINES)) for option in options)
    return ROOM // (NAME + LINE * lines)


def bold_to_fit(words: str, width: int) -> str:
    """A mod's words in the cart's own, cut short if they are wider than this in bold."""
    words = shown = " ".join(text.plain(reword(words)).split())[: text.SCREEN]
    while text.bold_width(shown) > width:
        words = words[:-1].rstrip()
        shown = f"{words}.."
    return shown

"""The logo from the sheet, or the title in large letters if the logo spells something else."""

from functools import cache

from ...console.video import sprites, text
from ...games.cart import cart
from ..journey.headline import ROOM, headline

PITCH = 15


def draw_logo(y: int) -> None:
    if cart().has_logo:
        sprites.logo(text.MIDDLE + 1, y)
        return
    lines = _lines(cart().title)
    for row, line in enumerate(lines):
        headline(y + PITCH * row - PITCH * (len(lines) - 1) // 2, line)


@cache
def _lines(title: str) -> tuple[str, ...]:
    """Two, if that is what lets it be large."""
    words = text.plain(title).split()
    for count in range(len(words), 0, -1):
        lines = " ".join(words[:count]), " ".join(words[count:])
        if all(2 * text.bold_width(line) <= ROOM for line in lines):
            return tuple(filter(None, lines))
    return (title,)

"""The logo from the sheet, or the title in large letters if the logo spells something else."""

from functools import cache

from ...console.video import sprites, text
from ...console.video.colours import YELLOW
from ...games.cart import cart
from ..journey.headline import ROOM, fitted, headline

PITCH, BOLD_PITCH = 15, 9


def draw_logo(y: int) -> None:
    if cart().has_logo:
        sprites.logo(text.MIDDLE + 1, y)
        return
    lines = _lines(cart().title)
    pitch = PITCH if all(map(_can_be_large, lines)) else BOLD_PITCH
    for row, line in enumerate(lines):
        middle = y + pitch * row - pitch * (len(lines) - 1) // 2
        if pitch == PITCH:
            headline(middle, line)
        else:
            text.outlined(text.MIDDLE, middle, fitted(line, ROOM), YELLOW, text.Size.BOLD)


def _can_be_large(line: str) -> bool:
    return 2 * text.bold_width(line) <= ROOM


@cache
def _lines(title: str) -> tuple[str, ...]:
    """One or two in large letters if it fits, or else up to three in bold."""
    words = text.plain(title).split()
    for count in range(len(words), 0, -1):
        lines = " ".join(words[:count]), " ".join(words[count:])
        if all(map(_can_be_large, lines)):
            return tuple(filter(None, lines))
    return tuple(text.wrap(title, 18, 3))

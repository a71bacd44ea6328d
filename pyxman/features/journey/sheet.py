"""The journey's own sprites."""

import pyxel

from ...console.video import sprites, text
from ...console.video.colours import BLACK, FOREST, GREEN, NAVY, SLATE, YELLOW
from ...console.video.sheet_parts import ITEMS, SHEET, big_part
from .medals import Medal, Task
from .rules import Icon

BIG_PADLOCK, BIG_CROWN, BIG_MEDALS = big_part(80, 56), big_part(96, 56), big_part(112, 72, 6)
MEDALS = 3  # the sheet has this many medals, and then the same ones greyed out
DRAWN_COUNT = 4  # the number on the third medal in the sheet
STAR = ITEMS.corner(sprites.STAR)


def medal(x: int, y: int, task: Task, won: bool, big: bool = False) -> None:
    """A small medal is drawn only once it is won."""
    is_as_drawn = task.medal is not Medal.GHOSTS or task.face == DRAWN_COUNT
    if big:
        sprites.draw(x, y, BIG_MEDALS, task.medal + MEDALS * (not won))
        if not is_as_drawn:
            _draw_face(x, y + 2, task.face, won)
    elif is_as_drawn:
        sprites.item(x, y, sprites.MEDAL + task.medal)
    elif isinstance(task.face, int):
        pyxel.circ(x, y, 3, GREEN)
        text.small_centred(y - 2, str(task.face), NAVY, x)
    else:
        icon(x, y, task.face)


def icon(x: int, y: int, place: Icon | None, scale: int = 1) -> None:
    """A mod's icon. A star stands in for none."""
    pyxel.blt(x - 3, y - 3, SHEET, *(place or STAR), 7, 7, BLACK, scale=scale)


def padlock(x: int, y: int, big: bool = False) -> None:
    if big:
        sprites.draw(x, y, BIG_PADLOCK)
    else:
        sprites.item(x, y, sprites.PADLOCK)


def big_crown(x: int, y: int) -> None:
    sprites.draw(x, y, BIG_CROWN)


def _draw_face(x: int, y: int, face: int | Icon | None, won: bool) -> None:
    """Paint over the number on a big medal."""
    if isinstance(face, int):
        pyxel.rect(x - 3, y - 3, 8, 7, YELLOW if won else NAVY)
        text.bold_centred(y - 3, str(face), FOREST if won else SLATE, x + 1)
        return
    pyxel.rect(x - 3, y - 3, 7, 7, BLACK)
    pyxel.circ(x, y, 4, BLACK)
    for colour in () if won else range(16):
        pyxel.pal(colour, SLATE)
    icon(x, y, face)
    pyxel.pal()

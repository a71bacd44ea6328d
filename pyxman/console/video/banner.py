"""A plate with a few words on it, such as READY!, put where it hides nobody."""

from collections.abc import Sequence
from functools import lru_cache

import pyxel

from ...games.cart import World
from . import sprites, text
from .colours import BLACK, NAVY, SILVER, WHITE
from .sheet_parts import SHEET
from .text import BAR, MIDDLE, SCREEN

BEST_TOP = 24
TOPS = sorted(range(BAR + 2, SCREEN - 12), key=lambda top: abs(top - BEST_TOP))
CLEARANCE = 5  # from an actor's centre to the plate's frame
EMBLEM = 20  # the width that a world's emblem takes
ICON = 10  # the width that a note's icon takes


def draw_banner(
    words: str,
    colour: int,
    note: str,
    world: World | None,
    actors: Sequence[tuple[int, int]],
    hints: Sequence[tuple[str, tuple[int, int] | None]] = (),
) -> bool:
    """Returns whether it found a place clear of the `actors`, of whom the player is the first.

    Any `hints` replace the note. Each is a line, and the place in the sheet of an icon for it.
    They must be legible, so if there is no room they may cover a ghost.
    """
    notes = hints or ([(note, None)] if note else [])
    name = text.plain(world.title) if world else ""
    inner = max(text.bold_width(words), text.bold_width(name)) + (EMBLEM if world else 0)
    note_width = max((text.small_width(n) + (ICON if icon else 0) for n, icon in notes), default=0)
    width = max(inner, note_width) + 12
    pitch = 7  # of the notes; several close up, so that the plate still fits above the house
    if any(icon for _, icon in notes):
        pitch = 10 if len(notes) == 1 else 8
    height = (22 if world else 14) + pitch * len(notes)
    left = MIDDLE - width // 2
    rows = tuple(y for x, y in actors if left - CLEARANCE < x < left + width + CLEARANCE)
    place = _clear_top(height, rows)
    if hints and not place:
        place = _clear_top(height, (actors[0][1],))
    top = place or BEST_TOP
    _draw_plate(left, top, width, height, colour)
    if world:
        x = MIDDLE - inner // 2
        sprites.emblem(x + 7, top + 10, world.tiles)
        text.bold(x + EMBLEM, top + 4, name, WHITE)
        text.bold(x + EMBLEM, top + 12, words, colour)
    else:
        text.bold_centred(top + 4, words, colour)
    for row, (line, icon) in enumerate(notes, -len(notes)):
        y = top + height - 2 + pitch * row + (pitch - 7) // 2
        if icon:
            x = MIDDLE - note_width // 2
            pyxel.blt(x, y, SHEET, *icon, 7, 7, BLACK)
            pyxel.text(x + ICON, y + 1, line, WHITE)
        else:
            text.small_centred(y, line, SILVER)
    return place is not None


@lru_cache(maxsize=2)  # nobody moves while a banner shows
def _clear_top(height: int, rows: tuple[int, ...]) -> int | None:
    for top in TOPS:
        bottom = top + height
        if bottom < SCREEN and not any(top - CLEARANCE < y < bottom + CLEARANCE for y in rows):
            return top
    return None


def _draw_plate(left: int, top: int, width: int, height: int, colour: int) -> None:
    pyxel.rect(left - 1, top - 1, width + 2, height + 2, BLACK)
    pyxel.rect(left + 1, top, width - 2, height, colour)
    pyxel.rect(left, top + 1, width, height - 2, colour)
    pyxel.rect(left + 1, top + 1, width - 2, height - 2, NAVY)
    pyxel.rect(left + 2, top + 2, width - 4, height - 4, BLACK)

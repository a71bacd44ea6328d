"""The sign at the top of a map that leads to the next journey, and the card that describes it."""

import pyxel

from ...console.video import text
from ...console.video.colours import BLACK, LAVENDER, NAVY, PINK, SILVER, SLATE, WHITE, YELLOW
from ...console.video.headline import fitted
from ...games.world_names import named_world
from ...ui import frames
from . import sheet
from .medals import JourneyProgress

LEFT, WIDTH, LETTERS = 46, 37, 6
SIGN = (LEFT - 6, -8, WIDTH + 12, 21)  # roomier than it looks, for a thumb


class Signpost:
    def __init__(self, progress: JourneyProgress) -> None:
        self.progress = progress  # of the journey that it leads to

    def draw(self, is_picked: bool, motion: int) -> None:
        progress, beat = self.progress, motion // 20 % 2
        colour = YELLOW if is_picked else PINK if progress.is_new else LAVENDER
        right = LEFT + WIDTH - 5
        for inset, shade in ((0, colour), (1, colour if is_picked else NAVY)):
            pyxel.rect(LEFT + inset, inset, WIDTH - 5 - inset, 9 - 2 * inset, shade)
            pyxel.tri(right, inset, right, 8 - inset, right + 4 - inset, 4, shade)
        name = progress.spec.title[:LETTERS]
        ink = BLACK if is_picked else WHITE if progress.is_open else SILVER
        text.small_centred(2, name, ink, LEFT + (17 if progress.is_open else 21))
        if not progress.is_open:
            pyxel.rect(LEFT + 1, 1, 7, 7, NAVY)
            sheet.padlock(LEFT + 4, 4)
        elif progress.is_new and not is_picked:
            text.outlined(LEFT + WIDTH + 1, 13 + beat, "NEW!", PINK)

    def draw_card(self, y: int) -> None:
        progress = self.progress
        frames.panel(1, y, 126, 24, YELLOW if progress.is_open else SLATE)
        frames.heading(y, fitted(progress.spec.title, 108), WHITE)
        if not progress.is_open:
            draw_lock(y, progress, 1)
            return
        text.small_centred(y + 7, progress.spec.blurb, WHITE)
        count = f"{len(progress.worlds)} mazes, {progress.won} of {progress.possible} medals"
        text.small_centred(y + 15, count, SILVER)


def draw_lock(y: int, progress: JourneyProgress, world: int) -> None:
    """On a card whose top is at `y`, say what must be cleared to reach a world."""
    words, needed = "To come here, clear", progress.world(world - 1)
    if progress.lock and not progress.is_open:
        game, maze = progress.lock
        words, needed = f"In {game.title.title()}, clear", named_world(game, maze)
    sheet.padlock(20, y + 12, big=True)
    pyxel.text(34, y + 7, words, SILVER)
    text.bold(34, y + 14, fitted(needed.title, 86), WHITE)

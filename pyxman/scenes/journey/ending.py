"""The end of a journey: a lap of honour through every world, under the credits, into the dawn."""

import pyxel

from ...console.audio import sound
from ...console.video import sprites, text
from ...console.video.colours import (
    BLACK,
    BLUE,
    GREEN,
    LAVENDER,
    NAVY,
    ORANGE,
    PEACH,
    PINK,
    PLUM,
    RED,
    SILVER,
    WHITE,
    YELLOW,
)
from ...console.video.text import MIDDLE, SCREEN, Size
from ...directions import LEFT, RIGHT
from ...games.cart import cart
from ...games.medals import Medal, Progress
from ...ui import frames
from ...ui.scene import Scene
from . import scenery
from .headline import fitted, headline
from .interlude import Interlude

CARD_TICKS = 160
ROAD_Y = 98
PAC_X = 24
DAWN = (BLACK, NAVY, PLUM, RED, ORANGE)
FIREWORKS = ((22, 24, PINK), (104, 34, GREEN), (44, 46, BLUE), (88, 14, YELLOW), (14, 52, WHITE))


class Ending(Interlude):
    deaf_ticks = 45

    def __init__(self, then: Scene, progress: Progress, score: int) -> None:
        super().__init__(then)
        self.progress, self.score = progress, score
        # The title, each ghost and each credit have a card.
        self.finale = CARD_TICKS * (1 + len(cart().cast) + len(cart().credits))
        self.cells = max(self.finale * 2 // 3 // len(progress.worlds) // 8, 6)  # of road a world

    def enter(self) -> None:
        self.console.sound.music(sound.ENDING_TUNE, loop=True)

    def draw(self) -> None:
        tick = min(self.ticks, self.finale)
        road = 8 * self.cells * len(self.progress.worlds)
        gone = road * tick // self.finale
        drift = 0 if self.console.options.calm else gone
        horizon = 176 - 70 * tick // self.finale
        scenery.sky(DAWN, horizon, self.motion, drift // 8)
        pyxel.circ(MIDDLE, horizon - 12, 20, YELLOW)
        scenery.clouds(ROAD_Y - 8, drift // 4, PLUM, PINK)
        scenery.clouds(ROAD_Y + 6, drift // 2 + 40, NAVY, LAVENDER)
        self._draw_road(gone, road)
        self._draw_runners(gone, road)
        if self.ticks < self.finale:
            self._draw_card(*divmod(self.ticks, CARD_TICKS))
        else:
            self._draw_finale(self.ticks - self.finale)
        frames.footer(self.controls, "", "SKIP" if self.ticks < self.finale else "GO ON")

    def _draw_road(self, gone: int, road: int) -> None:
        progress, length = self.progress, 8 * self.cells
        for number in progress.worlds:
            world, left = progress.spec.world(number), (number - 1) * length - gone
            last = number == progress.worlds[-1]
            if left < SCREEN and (last or left + length > 0):
                scenery.slab(left, ROAD_Y, self.cells + 17 * last, world, self.motion)
                x = left + length // 2
                scenery.island(x, ROAD_Y - 32, 4, world, self.motion)
                scenery.emblem(x, ROAD_Y - 41, world)
                for medal in Medal:
                    won = medal in progress.medals(number)
                    sprites.medal(x - 8 + 8 * medal, ROAD_Y - 21, medal, won)
        for x in range(-gone % 12, min(SCREEN, road - gone + PAC_X), 12):
            if x > PAC_X:
                pyxel.rect(x, ROAD_Y - 8, 2, 2, PEACH)
        rank = 2 * progress.won // progress.possible
        sprites.trophy(road - gone + 44, ROAD_Y - 9, rank)

    def _draw_runners(self, gone: int, road: int) -> None:
        running, beat = gone < road, self.ticks // 8
        for persona in range(len(cart().cast)):
            x = 64 + 17 * persona
            air = (self.motion + 10 * persona) % 48
            hop = 0 if running else max(air * (24 - air), 0) // 36
            if running and self.ticks // CARD_TICKS <= persona:
                sprites.big_frightened(x, ROAD_Y - 8, beat)
            else:
                sprites.big_persona(x, ROAD_Y - 8 - hop, persona, RIGHT if running else LEFT, beat)
        sprites.big_pac(PAC_X, ROAD_Y - 12, 11, 1, self.ticks // 5 if running else 0)
        if self.progress.crowned:
            sprites.big_crown(PAC_X - 1, ROAD_Y - 29)

    def _draw_card(self, card: int, age: int) -> None:
        cast = cart().cast
        if card == 0:
            headline(20, cart().title)
            text.outlined(MIDDLE, 35, "EVERY MAZE IS CLEAR", WHITE)
        elif card <= len(cast):
            ghost = cast[card - 1]
            text.outlined(MIDDLE, 10, "STARRING", LAVENDER)
            headline(22, ghost.name)
            text.outlined(MIDDLE, 36, ghost.habit, WHITE)
        else:
            heading, words = cart().credits[card - 1 - len(cast)]
            text.outlined(MIDDLE, 10, heading.upper(), PINK)
            for row, line in enumerate(text.wrap(words, 18, 3)):
                text.outlined(MIDDLE, 21 + 9 * row, fitted(line, SCREEN - 2), WHITE, Size.BOLD)

    def _draw_finale(self, age: int) -> None:
        progress = self.progress
        for number, (x, y, colour) in enumerate(FIREWORKS if self.motion else ()):
            scenery.burst(x, y, (age - 22 * number) % 110, colour)
        headline(18, "THE END")
        text.outlined(MIDDLE, 35, str(self.score), WHITE, Size.BIG)
        text.outlined(MIDDLE, 48, f"{progress.won} OF {progress.possible} MEDALS", YELLOW)
        text.outlined(MIDDLE, ROAD_Y + 14, "NOW ROUND AGAIN, AND FASTER", WHITE)

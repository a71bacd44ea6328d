"""The end of a journey: a lap of honour through every world, under the credits, into the dawn."""

import pyxel

from ...console.video import sprites, text
from ...console.video.colours import BLUE, GREEN, LAVENDER, NAVY, PINK, PLUM, WHITE, YELLOW
from ...console.video.headline import headline
from ...console.video.text import MIDDLE, SCREEN, Size
from ...directions import LEFT, RIGHT
from ...games.cart import cart
from ...scenes.interlude import Interlude
from ...ui import frames
from ...ui.scene import Scene
from . import scenery
from .company import personas_of
from .medals import JourneyProgress

ENDING_TUNE = 6
CARD_TICKS, FADE_TICKS = 180, 12
ROAD_Y = 103
ISLAND_Y = 59
PAC_X = 22
FIREWORKS = ((16, 40, WHITE), (112, 52, GREEN), (26, 62, YELLOW), (108, 32, PINK), (12, 22, BLUE))


class Ending(Interlude):
    opening_frames = 45

    def __init__(self, then: Scene, progress: JourneyProgress, score: int) -> None:
        super().__init__(then)
        self.progress, self.score = progress, score
        self.personas = personas_of(progress.spec)
        # The title, each ghost and each credit have a card.
        self.credits_end = CARD_TICKS * (1 + len(self.personas) + len(cart().credits))
        # Each world's stretch of road is this many cells long.
        self.cells = max(self.credits_end // 2 // len(progress.worlds) // 8, 6)

    def enter(self) -> None:
        self.console.sound.music(ENDING_TUNE, loop=True)

    def draw(self) -> None:
        tick = min(self.ticks, self.credits_end)
        road = 8 * self.cells * len(self.progress.worlds)
        travelled = road * tick // self.credits_end
        drift = 0 if self.console.options.calm else travelled
        horizon = 170 - 78 * tick // self.credits_end
        scenery.sky(scenery.DAWN, horizon, self.motion, drift // 8)
        scenery.sun(MIDDLE, horizon - 12)
        scenery.clouds(ROAD_Y - 25, drift // 4, PLUM, PINK)
        scenery.clouds(ROAD_Y - 17, drift // 2 + 40, NAVY, LAVENDER)
        self._draw_road(travelled, road)
        self._draw_runners(travelled, road)
        if self.ticks < self.credits_end:
            card, age = divmod(self.ticks, CARD_TICKS)
            pyxel.dither(min(age, CARD_TICKS - age, FADE_TICKS) / FADE_TICKS)
            self._draw_card(card)
            pyxel.dither(1)
        else:
            self._draw_finale(self.ticks - self.credits_end)
        frames.footer(self.controls, "", "SKIP" if self.ticks < self.credits_end else "GO ON")

    def _draw_road(self, travelled: int, road: int) -> None:
        progress, length = self.progress, 8 * self.cells
        for number in progress.worlds:
            world, left = progress.spec.world(number), (number - 1) * length - travelled
            cells = self.cells + 17 if number == progress.worlds[-1] else self.cells
            if left < SCREEN:
                scenery.slab(left, ROAD_Y, cells, world, self.motion)
                x = left + length - 20
                scenery.island(x, ISLAND_Y, 4, world, self.motion)
                scenery.emblem(x, ISLAND_Y - 9, world)
                scenery.medals(x, ISLAND_Y + 11, progress, number)
        for x in range(-travelled % 12, min(64, road - travelled + PAC_X), 12):
            if x > PAC_X:
                sprites.pellet(x, ROAD_Y - 8, 2)
        rank = 2 * progress.won // progress.possible
        sprites.trophy(road - travelled + 44, ROAD_Y - 9, rank)

    def _draw_runners(self, travelled: int, road: int) -> None:
        running = travelled < road
        beat = (self.ticks if running else self.motion) // 8
        for place, persona in enumerate(self.personas):
            x, y = 64 + 17 * (place % 4), ROAD_Y - 8 - 16 * (place // 4)
            hop = 0 if running else scenery.hop(self.motion + 10 * place)
            if running and self.ticks // CARD_TICKS <= place:
                sprites.big_frightened(x, y, beat)
            else:
                sprites.big_persona(x, y - hop, persona, RIGHT if running else LEFT, beat)
        sprites.big_pac(PAC_X, ROAD_Y - 12, 11, 1, self.ticks // 5 if running else 0)
        if self.progress.crowned:
            scenery.crown(PAC_X - 1, ROAD_Y - 27)

    def _draw_card(self, card: int) -> None:
        cast = [cart().personas[persona] for persona in self.personas]
        if card == 0:
            headline(20, cart().title)
            text.outlined(MIDDLE, 35, "EVERY MAZE IS CLEAR", WHITE)
        elif card <= len(cast):
            ghost = cast[card - 1]
            _draw_credit("STARRING", ghost.name, ghost.habit)
        else:
            heading, words = cart().credits[card - 1 - len(cast)]
            name, _, rest = words.partition("\n")
            _draw_credit(heading, name, rest)

    def _draw_finale(self, age: int) -> None:
        progress = self.progress
        for number, (x, y, colour) in enumerate(FIREWORKS if self.motion else ()):
            scenery.burst(x, y, (age - 14 * number) % 70, colour)
        headline(18, "THE END")
        text.outlined(MIDDLE, 35, str(self.score), WHITE, Size.BIG)
        text.outlined(MIDDLE, 48, f"{progress.won} OF {progress.possible} MEDALS", YELLOW)
        text.outlined(MIDDLE, ROAD_Y + 10, "NOW ROUND AGAIN, AND FASTER", WHITE)


def _draw_credit(heading: str, name: str, note: str) -> None:
    _small_print(8, heading, PINK)
    headline(21, name)
    _small_print(34, note, WHITE)


def _small_print(y: int, words: str, colour: int) -> None:
    for row, line in enumerate(text.wrap(words.upper(), 31, 2)):
        text.outlined(MIDDLE, y + 7 * row, line, colour)

"""What the picture does for a moment after an event: numbers, words, bursts, a shake, a flash.

The calm option keeps the numbers and the words, and holds them still.
"""

from typing import NamedTuple

import pyxel

from ...games.cart import cart
from ...rules.events import Kind, TickEvent
from ...rules.game import CLEAR, OVER, GameState
from ...rules.units import Point, centre
from . import sprites, text
from .colours import GREEN, ORANGE, PEACH, PINK, RED, SILVER, WHITE, YELLOW
from .layout import Layout
from .sheet_parts import SPARK
from .text import BAR, SCREEN, Size


class EffectStyle(NamedTuple):
    """The look of one kind of effect."""

    colour: int  # the colour of the sparks
    size: Size
    ticks: int = 60
    sparks: int = 0
    reach: int = 0  # how far the sparks fly, in pixels
    rings: int = 0
    shake: tuple[int, ...] = ()
    flash: bool = False  # whether the walls flash
    ink: int = WHITE  # the colour of the words


QUAKE = (-3, 3, -2, 2, -2, 2, -1, 1, -1, 1)
# For the first, second, third and fourth ghost eaten on one power pellet.
BITES = (
    EffectStyle(WHITE, Size.BOLD, 30, sparks=4, reach=10, shake=(-1, 1)),
    EffectStyle(
        GREEN, Size.BOLD, 32, sparks=6, reach=17, rings=1, shake=(-1, 1, 0, -1), ink=YELLOW
    ),
    EffectStyle(ORANGE, Size.BIG, 38, sparks=9, reach=26, rings=2, shake=(-2, 2, -1, 1, 0, -1)),
    EffectStyle(
        YELLOW, Size.BIG, 60, sparks=20, reach=52, rings=3, shake=QUAKE, flash=True, ink=YELLOW
    ),
)
# A longer chain comes too fast for a flash or a great shake each time.
LATER_BITE = EffectStyle(
    YELLOW, Size.BIG, 40, sparks=8, reach=24, rings=1, shake=(-1, 1), ink=YELLOW
)
FRUIT = EffectStyle(PINK, Size.BOLD, 75, sparks=6, reach=13)
BONUS = EffectStyle(GREEN, Size.BOLD, 50, sparks=5, reach=11, ink=GREEN)
POWER = EffectStyle(WHITE, Size.SMALL, 24, reach=16, rings=1, flash=True)
CAUGHT = EffectStyle(WHITE, Size.SMALL, 8, shake=(-2, 2, -1, 1, -1, 1, 0, -1))
EXTRA_LIFE = EffectStyle(GREEN, Size.BOLD, 90, sparks=10, reach=20, rings=1)
NEW_BEST = EffectStyle(YELLOW, Size.BOLD, 90, sparks=12, reach=26, ink=YELLOW)
SPEEDING_UP = EffectStyle(RED, Size.SMALL, 75, reach=14, rings=2)
NEAR_MISS = EffectStyle(SILVER, Size.SMALL, 36)
FIREWORKS = [
    EffectStyle(colour, Size.BOLD, 24, sparks=14, reach=26, rings=1)
    for colour in (YELLOW, PINK, GREEN, ORANGE)
]

FIREWORK_GAP = 9  # in ticks
FLASH_TICKS = 4
BURST_TICKS = 24
RING_DELAY = 4
BELOW_THE_BAR = (0, BAR, SCREEN, SCREEN)


class ActiveEffect(NamedTuple):
    style: EffectStyle
    words: str
    at: Point
    tick: int
    lift: int  # how far above that point the words begin, in pixels


class Effects:
    def __init__(self, calm: bool) -> None:
        self.calm = calm
        self.active: list[ActiveEffect] = []

    def hear(self, game: GameState, events: list[TickEvent]) -> None:
        """Call after each tick."""
        self.active = [e for e in self.active if game.ticks - e.tick < e.style.ticks]
        for event in events:
            self._react(game, event)
        if game.won and game.phase is OVER:
            self.forget()  # there are no more ticks, so the last fireworks would hang in the air
        elif game.won and game.phase is CLEAR and game.phase_ticks % FIREWORK_GAP == 1:
            nth, board = game.phase_ticks // FIREWORK_GAP, game.maze.board
            cell = board.width * (1 + nth * 3 % 7) // 8, board.height * (1 + nth * 2 % 5) // 6
            at = centre(cell) if nth else game.pac.point
            self.add(game, FIREWORKS[nth % len(FIREWORKS)], "", at)

    def add(
        self, game: GameState, style: EffectStyle, words: str, at: Point, lift: int = 0
    ) -> None:
        """Start an effect. It replaces the last of its kind, so that they never pile up."""
        replaced = (*BITES, LATER_BITE) if style in (*BITES, LATER_BITE) else (style,)
        self.active = [effect for effect in self.active if effect.style not in replaced]
        self.active.append(ActiveEffect(style, words, at, game.ticks, lift))

    def forget(self) -> None:
        self.active = []

    def shake(self, game: GameState) -> int:
        for effect in reversed(self.active):
            age = game.ticks - effect.tick
            if age < len(effect.style.shake) and not self.calm:
                return effect.style.shake[age]
        return 0

    def walls_flash(self, game: GameState) -> bool:
        if self.calm:
            return False
        return any(e.style.flash and game.ticks - e.tick < FLASH_TICKS for e in self.active)

    def draw(self, game: GameState, layout: Layout) -> None:
        pyxel.clip(*BELOW_THE_BAR)
        for effect in self.active if not self.calm else ():
            age = game.ticks - effect.tick
            _draw_burst(*layout.of_point(effect.at), effect.style, age)
            if effect.style is NEAR_MISS and age < BURST_TICKS:
                x, y = layout.of_point(game.pac.point)
                sprites.sweat(x + 5 + age // 8, y - 4 + age // 6)
        self.draw_words(game, layout)

    def draw_words(self, game: GameState, layout: Layout) -> None:
        pyxel.clip(*BELOW_THE_BAR)
        taken: list[int] = []
        for style, words, at, tick, lift in self.active:
            if words:
                x, y = layout.of_point(at)
                y -= lift + (0 if self.calm else min((game.ticks - tick) // 3, 4))
                y = _free_line(min(max(y, BAR + 7), SCREEN - 7), taken)
                taken.append(y)
                text.outlined(x, y, words, style.ink, style.size)
        pyxel.clip()

    def _react(self, game: GameState, event: TickEvent) -> None:
        match event.kind:
            case Kind.GHOST_EATEN:
                style = BITES[event.nth - 1] if event.nth <= len(BITES) else LATER_BITE
                self.add(game, style, str(event.points), event.at)
            case Kind.FRUIT_EATEN:
                self.add(game, FRUIT, str(event.points), event.at)
            case Kind.BONUS if event.words:
                self.add(game, BONUS, text.plain(event.words)[:20], event.at, lift=8)
            case Kind.POWER if game.life.ghost_clock.fright:
                self.add(game, POWER, "", event.at)
            case Kind.EXTRA_LIFE:
                self.add(game, EXTRA_LIFE, "1UP", event.at, lift=12)
            case Kind.HIGH_SCORE:
                self.add(game, NEW_BEST, "NEW BEST!", event.at, lift=20)
            case Kind.NEAR_MISS:
                self.add(game, NEAR_MISS, "PHEW!", event.at, lift=8)
            case Kind.ELROY:
                ghost = cart().personas[game.ghosts[0].persona]
                self.add(game, SPEEDING_UP, f"{ghost.name.upper()} SPEEDS UP!", event.at, lift=9)
            case Kind.CAUGHT:
                self.forget()
                self.add(game, CAUGHT, "", event.at)
            case Kind.LIFE_LOST | Kind.NEW_LEVEL:
                self.forget()


def _free_line(y: int, taken: list[int]) -> int:
    """The nearest line, toward the middle of the screen, that no other words are on."""
    step = 1 if y < SCREEN // 2 else -1
    while any(abs(y - other) < 11 for other in taken):
        y += step
    return y


def _draw_burst(x: int, y: int, style: EffectStyle, age: int) -> None:
    for ring in range(style.rings):
        if 0 <= (since := age - ring * RING_DELAY) < BURST_TICKS * 2 // 3:
            colour = (WHITE, style.colour, PEACH)[ring]
            pyxel.circb(x, y, _flown(style.reach, since), colour)
    if age < BURST_TICKS:
        pyxel.pal(WHITE, style.colour)
        for spark in range(style.sparks):
            angle = 45 + 360 * spark / style.sparks
            far = _flown(style.reach, age) * (1 if spark % 2 else 0.75)
            frame = age * SPARK.frames // BURST_TICKS + (style.size is Size.SMALL)
            sprites.spark(
                x + round(far * pyxel.cos(angle)), y + round(far * pyxel.sin(angle)), frame
            )
        pyxel.pal()


def _flown(reach: int, age: int) -> float:
    """How far a spark has flown: fast at first, and slowing to a stop."""
    return 6 + reach * (1 - (1 - age / BURST_TICKS) ** 2)

"""The map of a journey: an island for each maze, and a start from any that has been reached.

If the cart has several journeys, a signpost above the islands leads to the next one's map.
"""

import pyxel

from ...console.audio import sound
from ...console.controls import Button
from ...console.video import sprites, text
from ...console.video.colours import (
    BLACK,
    LAVENDER,
    ORANGE,
    PEACH,
    PINK,
    SILVER,
    SLATE,
    WHITE,
    YELLOW,
)
from ...console.video.headline import fitted
from ...console.video.text import MIDDLE, SCREEN
from ...directions import LEFT, RIGHT
from ...games.cart import GameSpec
from ...games.world_names import turn_in_world
from ...scenes.launch import launch
from ...ui import frames
from ...ui.scene import Scene
from . import scenery, sheet
from .medal_guide import MedalGuide
from .medals import JourneyProgress, Medal
from .rules import CARD_COLUMNS, journeys
from .scroller import Scroller
from .signpost import SIGN, Signpost, draw_lock

ACROSS = 3  # a row has this many islands, and the road winds from row to row
PITCH_X, PITCH_Y = 42, 38
TOP = 29  # the first row of islands has its top here
CARD_Y = 94
CARD = (0, CARD_Y, SCREEN, frames.FOOTER_Y - 3 - CARD_Y)
GUIDE_KEY, GUIDE_BUTTON = Button.SLOW, (43, frames.FOOTER_Y - 3, 38, 20)
HEADING = 10  # the height of the bar along the top
HOP_TICKS = 14
SWAY = (0, 0, 1, 1)
WAYS = {Button.UP: (0, -1), Button.LEFT: (-1, 0), Button.DOWN: (0, 1), Button.RIGHT: (1, 0)}


def place_of(world: int) -> tuple[int, int]:
    """The column and row of a world's island."""
    row, along = divmod(world - 1, ACROSS)
    return ACROSS - 1 - along if row % 2 else along, row


class Map(Scene):
    back_label = "MAP"

    def __init__(self, back: Scene, spec: GameSpec) -> None:
        super().__init__(back.console)
        self.back: Scene = back
        self.spec = spec
        self.progress = JourneyProgress(spec, self.console.save.marks)
        self.world = self.progress.furthest  # the one that is picked, which may be locked
        self.signpost = self._new_signpost()
        self.at_signpost = False  # whether that is picked, in place of an island
        self.hop = (self.world, self.world)  # the worlds that Pac-Man last hopped from and to
        self.hop_left = 0
        rows = place_of(self.progress.worlds[-1])[1] + 1
        self.scroller = Scroller(PITCH_Y, rows - 2, place_of(self.world)[1])  # two rows show

    def enter(self) -> None:
        self.console.sound.music(sound.TITLE_TUNE, loop=True)

    def refresh(self) -> None:
        reached = self.progress.furthest
        self.progress = JourneyProgress(self.spec, self.console.save.marks)
        self.signpost = self._new_signpost()
        if self.progress.furthest > reached:
            self._pick(self.progress.furthest)

    def _new_signpost(self) -> Signpost | None:
        ring = journeys()
        onward = ring[([spec.name for spec in ring].index(self.spec.name) + 1) % len(ring)]
        return Signpost(JourneyProgress(onward, self.progress.marks)) if len(ring) > 1 else None

    def update(self) -> Scene:
        controls = self.controls
        self.hop_left = max(self.hop_left - 1, 0)
        self.scroller.update(controls)
        if self.signpost and self._wants_signpost():
            self.console.sound.play(sound.ACCEPT)
            return Map(self.back, self.signpost.progress.spec)
        if not self.at_signpost and (
            GUIDE_KEY in controls.pressed
            or controls.tapped(*CARD)
            or controls.tapped(*GUIDE_BUTTON)
        ):
            self.console.sound.play(sound.ACCEPT)
            return MedalGuide(self, self.progress, self.world)
        if frames.wants_back(controls):
            self.console.sound.play(sound.CANCEL)
            return self.back
        touched = self._tapped_world()
        if frames.wants_ok(controls) or (touched == self.world and not self.at_signpost):
            return self._start()
        self._move(touched, controls.repeated)
        return self

    def _wants_signpost(self) -> bool:
        chosen = frames.wants_ok(self.controls) or self.controls.tapped(*CARD)
        return self.controls.tapped(*SIGN) or (self.at_signpost and chosen)

    def _move(self, touched: int | None, buttons: Button) -> None:
        """The signpost is above the top row, and beyond each end of the road."""
        if self.at_signpost:
            if touched or buttons & (Button.DOWN | Button.LEFT | Button.RIGHT):
                self._pick(touched or self.world)
                self.console.sound.play(sound.MOVE)
        elif world := touched or self._neighbour(buttons):
            self._pick(world)
            self.console.sound.play(sound.MOVE)
        elif self.signpost and buttons & (Button.UP | Button.LEFT | Button.RIGHT):
            self.at_signpost = True
            self.console.sound.play(sound.MOVE)

    def draw(self) -> None:
        motion = 0 if self.console.options.calm else self.console.frames
        if self.progress.crowned:  # the night is over
            scenery.sky(scenery.DAWN, CARD_Y + 40, motion)
        else:
            scenery.sky(scenery.NIGHT, CARD_Y + 6, motion)
            scenery.moon(44, 18 - self.scroller.pixels)
        scenery.clouds(CARD_Y - 7, motion // 12, PINK, PEACH)
        pyxel.rect(0, CARD_Y, SCREEN, SCREEN, BLACK)
        for world in self.progress.worlds[1:]:
            self._draw_road(world)
        for world in self.progress.worlds:
            self._draw_island(world, motion)
        if not self.at_signpost:
            self._draw_brackets(*self._island_top(self.world), SWAY[motion // 12 % 4])
        if self.progress.is_open:
            self._draw_pac(motion)
        self._draw_heading()
        if self.signpost:
            self.signpost.draw(self.at_signpost, motion)
            if self.at_signpost:
                self.signpost.draw_card(CARD_Y)
                frames.footer(self.controls, ok="GO" if self.signpost.progress.is_open else "LOOK")
                return
        self._draw_card()
        frames.footer(self.controls, ok="PLAY" if self._is_reached(self.world) else "")
        key = self.controls.label(GUIDE_KEY) or "?"
        frames.button(GUIDE_BUTTON[0] + 3, frames.FOOTER_Y, key, "MEDALS")

    def _is_reached(self, world: int) -> bool:
        return self.progress.is_open and world <= self.progress.furthest

    def _start(self) -> Scene:
        if not self._is_reached(self.world):
            self.console.sound.play(sound.CANCEL)
            return self
        self.console.sound.play(sound.ACCEPT)
        return launch(self, self.spec.name, level=self.world)

    def _pick(self, world: int) -> None:
        self.world, self.at_signpost = world, False
        _, row = place_of(world)
        # A tapped island that is in full view stays where it is, to be tapped again.
        if not (self.controls.tap and row == self.scroller.row + 1):
            self.scroller.go_to(row)
        if self._is_reached(world) and world != self.hop[1]:
            self.hop, self.hop_left = (self.hop[1], world), HOP_TICKS

    def _neighbour(self, buttons: Button) -> int | None:
        """The next island that way. At the end of a row, the road leads on to the next."""
        worlds, (column, row) = self.progress.worlds, place_of(self.world)
        for button, (dx, dy) in WAYS.items():
            if button in buttons and dy:
                there = [world for world in worlds if place_of(world)[1] == row + dy]
                return min(there, key=lambda w: abs(place_of(w)[0] - column), default=None)
            if button in buttons:
                world = self.world + (-dx if row % 2 else dx)
                return world if world in worlds else None
        return None

    def _tapped_world(self) -> int | None:
        if self.controls.tapped(0, HEADING, SCREEN, CARD_Y - HEADING):
            for world in self.progress.worlds:
                x, y = self._island_top(world)
                if self.controls.tapped(x - PITCH_X // 2, y - 18, PITCH_X, PITCH_Y):
                    return world
        return None

    def _island_top(self, world: int) -> tuple[int, int]:
        """The point on the screen at the middle of the top of a world's island."""
        count, (column, row) = len(self.progress.worlds), place_of(world)
        x = MIDDLE + PITCH_X * column - PITCH_X * (min(count, ACROSS) - 1) // 2
        top = TOP if count > ACROSS else TOP + PITCH_Y // 2  # a single row is centred
        return x, top + PITCH_Y * row - self.scroller.pixels

    def _draw_road(self, to: int) -> None:
        (x, y), (to_x, to_y) = self._island_top(to - 1), self._island_top(to)
        if y == to_y:
            dots = [((x + to_x) // 2 + dx, y + 2) for dx in (-3, 1)]
        else:
            side = 1 if x > MIDDLE else -1
            dots = [(x + side * (17 + (0 < n < 6)), y + 7 + 5 * n) for n in range(7)]
        for dot in dots:
            pyxel.rect(*dot, 2, 2, PEACH if self._is_reached(to) else SLATE)

    def _draw_island(self, number: int, motion: int) -> None:
        world, lit = self.spec.world(number), self._is_reached(number)
        x, y = self._island_top(number)
        scenery.island(x, y, 4, world, motion, lit)
        scenery.emblem(x + 3 if lit or number in self.progress.icons else x, y - 9, world, lit)
        has_pac = self.progress.is_open and number == self.hop[1]
        if (icon := self.progress.icons.get(number)) and not has_pac:
            scenery.badge(x - 12, y - 7, icon, lit)
        if turn := turn_in_world(self.spec, number):
            text.outlined(x + 13, y - 3, str(turn), WHITE if lit else LAVENDER, text.Size.BOLD)
        if not lit:
            sheet.padlock(x, y + 3)
        else:
            scenery.medals(x, y + 11, self.progress, number)

    def _draw_brackets(self, x: int, y: int, sway: int) -> None:
        for dx in (-1, 1):
            for dy in (-1, 1):
                for inset, colour in ((0, YELLOW), (1, ORANGE)):
                    u, v = x + dx * (20 - sway - inset), y + dy * (18 - sway - inset)
                    pyxel.line(u, v, u - (4 - inset) * dx, v, colour)
                    pyxel.line(u, v, u, v - (4 - inset) * dy, colour)

    def _draw_pac(self, motion: int) -> None:
        (from_x, from_y), (x, y) = map(self._island_top, self.hop)
        left = self.hop_left
        x += (from_x - x) * left // HOP_TICKS
        y += (from_y - y) * left // HOP_TICKS - left * (HOP_TICKS - left) // 5
        heading = LEFT if left and from_x > x else RIGHT
        sprites.pac(x - 10, y - 4, heading, motion // 6, self.progress.crowned)

    def _draw_heading(self) -> None:
        progress = self.progress
        pyxel.rect(0, 0, SCREEN, HEADING, BLACK)
        text.bold(3, 2, fitted(self.spec.title, 41 if self.signpost else 70), YELLOW)
        count = f"{progress.won}/{progress.possible}"
        left = SCREEN - 3 - text.bold_width(count)
        text.bold(left, 2, count, YELLOW if progress.crowned else WHITE)
        sprites.item(left - 6, 4, sprites.CROWN)

    def _draw_card(self) -> None:
        progress, number = self.progress, self.world
        world, y = progress.world(number), CARD_Y
        frames.panel(1, y, 126, 24, world.edge if self._is_reached(number) else SLATE)
        is_numbered = any(turn_in_world(self.spec, each) for each in progress.worlds)
        name = world.title if is_numbered else f"{number} {world.title}"
        frames.heading(y, fitted(name, 108), WHITE)
        if not self._is_reached(number):
            draw_lock(y, progress, number)
            return
        # A feat's name needs more room than the usual medal's.
        left, pitch, columns = (10, 36, CARD_COLUMNS) if any(progress.feats) else (12, 39, 6)
        for task in progress.tasks(number):
            x, won = left + pitch * task.medal, task.medal in progress.medals(number)
            sheet.medal(x, y + 12, task, won, big=True)
            lines = text.wrap(task.card, columns if task.medal is Medal.GHOSTS else 5, 2)
            for row, line in enumerate(lines):
                pyxel.text(x + 9, y + 8 + 6 * row, line, YELLOW if won else SILVER)

"""Draws a race. All but the sparks comes from the game's state, so a rewind needs no care."""

from functools import lru_cache, partial

import pyxel

from ...console.video import sprites
from ...console.video.banner import draw_banner
from ...console.video.colours import (
    BLUE,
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
from ...console.video.effects import BELOW_THE_BAR
from ...console.video.game_view import GameView
from ...console.video.layout import Layout
from ...console.video.mod_view import ModView
from ...console.video.pellet_layer import PelletLayer
from ...console.video.text import MIDDLE, SCREEN
from ...console.video.walls import Walls
from ...directions import DX, DY, OPPOSITE, Cell, Direction
from ...games.cart import cart
from ...games.setup import Setup
from ...games.words import reword
from ...rules.game import DYING, OVER, PLAY, GameState
from ...rules.ghost import WAITING
from ...rules.maze import Maze
from ...rules.units import CELL, FPS, cell_of
from ...storage.options import Options
from . import sheet
from .effects import RushEffects
from .goal import Rush, rush_of
from .halves import joined
from .hud import COUNTDOWN, HINT_BOTTOM, RushHud, draw_feast, hint_for
from .routes import route
from .train import JOIN_TICKS, Car

SWEEP_TICKS = 22  # a new half takes this long to be wiped in
SNORE_TICKS = 32
STARTLE_TICKS = 9  # a sleeper jumps awake, and then flies to its place
FADE_TICKS = 36  # a train that is lost takes this long to fade away
# After a hit Pac-Man stands, falls, and then gets up again where he was.
STUNNED_TICKS, FALL_FRAME_TICKS, RISE_TICKS = 16, 5, 38

# The walls' two colours, and what they become with speed, in the blue time and in the countdown.
NEON = (BLUE, PINK)
SPEED_NEONS = (NEON, (PINK, ORANGE), (PEACH, RED))
FEAST_NEON, ALARM_NEON = (LAVENDER, NAVY), (RED, PLUM)


class RushView(GameView):
    effects: RushEffects

    def __init__(self, setup: Setup, options: Options, best: int) -> None:
        super().__init__(setup, options)
        sheet.derive()
        self.effects = RushEffects(options.calm)
        self.gauges = RushHud(best, options.calm)
        self.layout = Layout(setup.game_type.rules.mazes.maze(1, 0).board)
        self.box = BELOW_THE_BAR  # the maze has no tunnels, so nobody need be cut off at its edge
        self.shows_hints = False  # they are for someone who is playing, not watching
        self.is_slowed = False  # time runs slow while a hit is near
        # The last board's walls are needed while a half is wiped in, and the next are made early.
        self.walls_of = lru_cache(maxsize=3)(partial(Walls, layout=self.layout))

        # Each of these is slow to make, so it is kept until the facts in its key change.
        self.scenery = pyxel.Image(SCREEN, SCREEN)
        self.scenery_key: tuple[object, ...] = ()
        self.track: list[tuple[int, int, int, int]] = []  # boxes that join the next pellets
        self.powers: list[Cell] = []  # the cells that have a power pellet
        self.track_key: tuple[object, ...] = ()
        self.arrows: list[tuple[Cell, Direction]] = []  # the way to the fruit
        self.arrows_key: tuple[object, ...] = ()

    def banner(self, game: GameState, words: str, colour: int, note: str = "") -> None:
        """The banner goes low down, so that it does not hide where Pac-Man starts."""
        draw_banner(words, colour, note, None, [(MIDDLE, y) for y in range(0, 72, CELL)])

    def _prepare(self, game: GameState) -> None:
        rush = rush_of(game)
        if not self.maze:
            self.maze, self.mod_view = game.maze, ModView(game, self.layout, self.options.calm)
        self._find_the_way(game, rush)
        self._refresh_scenery(game, rush)
        self._make_next_board(game, rush)

    def _draw_maze(self, game: GameState, layer: PelletLayer, is_quiet: bool) -> None:
        rush = rush_of(game)
        pyxel.blt(0, 0, self.scenery, 0, 0, SCREEN, SCREEN)
        self._draw_pellets(game, layer)
        if rush.halves and game.ticks - rush.redrawn_at < SWEEP_TICKS:
            self._draw_sweep(game, rush)
        draw_feast(game, rush, self.options.calm)
        self._draw_guides(game, rush)

    def _draw_extras(self, game: GameState) -> None:
        rush = rush_of(game)
        self.gauges.draw(game, rush, reword(self._hint(game, rush)))

    def _hint(self, game: GameState, rush: Rush) -> str:
        """A hint gives way to words such as NEW BEST!, which would be drawn over it."""
        if not self.shows_hints or self.effects.has_words_above(HINT_BOTTOM, self.layout):
            return ""
        return hint_for(game, rush, bool(self.powers))

    # The board

    def _refresh_scenery(self, game: GameState, rush: Rush) -> None:
        """The walls, the track and the sleepers are kept as one picture until any changes."""
        snore = game.ticks // SNORE_TICKS
        wanted = rush.pair, self._neon(game, rush), self.track, rush.sleepers, snore
        if wanted != self.scenery_key:
            self.scenery_key = wanted
            self._draw_board(game, rush, game.maze)
            for box in self.track:
                pyxel.rect(*box, NAVY)
            for x, y in rush.sleepers:
                sheet.sleeper(*self.layout.of_cell(x, y), snore + (x + y) // 2)
            self.scenery.blt(0, 0, pyxel.screen, 0, 0, SCREEN, SCREEN)

    def _make_next_board(self, game: GameState, rush: Rush) -> None:
        """Making a board is too slow for one frame, so two quiet ones put its parts in caches."""
        since_sweep = game.ticks - rush.redrawn_at - SWEEP_TICKS
        if since_sweep == 0:
            joined(*rush.next_pair())
        elif since_sweep == 1:
            self.walls_of(joined(*rush.next_pair()).board)

    def _draw_board(self, game: GameState, rush: Rush, maze: Maze) -> None:
        world = self.setup.world(1)
        lit, shaded = self._neon(game, rush)
        pyxel.pal(NEON[0], lit)
        pyxel.pal(NEON[1], shaded)
        self.walls_of(maze.board).draw(world.edge, world.fill, world.tiles)
        pyxel.pal()

    def _neon(self, game: GameState, rush: Rush) -> tuple[int, int]:
        if self.effects.walls_flash(game):
            return WHITE, SILVER
        if game.life.ghost_clock.fright:
            return FEAST_NEON
        if rush.time_left(game) <= COUNTDOWN:
            return ALARM_NEON
        levels = len(game.rules.level_table)
        return SPEED_NEONS[(game.level.number - 1) * len(SPEED_NEONS) // levels]

    def _draw_sweep(self, game: GameState, rush: Rush) -> None:
        """A bright line runs from the middle outward, with the old walls still ahead of it."""
        outward = -1 if rush.side else 1  # `side` is now the one that was not redrawn
        _, top, _, height = self.layout.box()
        x = MIDDLE + outward * (CELL + (game.ticks - rush.redrawn_at) * 6 * CELL // SWEEP_TICKS)
        left, right = sorted((x, MIDDLE + outward * MIDDLE))
        pyxel.clip(left, top, right - left, height)
        self._draw_board(game, rush, joined(*rush.previous_pair))
        pyxel.clip()
        glow = (LAVENDER,) if self.options.calm else (WHITE, WHITE, BLUE, BLUE, PINK, PLUM, NAVY)
        for behind, colour in enumerate(glow):
            pyxel.dither(1 if behind < 3 else 0.5)
            pyxel.rect(x - outward * behind, top + 4, 1, height - 8, colour)
        pyxel.dither(1)

    # The way to go

    def _find_the_way(self, game: GameState, rush: Rush) -> None:
        """A track joins the pellets that are next, and arrows lead to the fruit."""
        pac, fruit = game.pac, game.life.fruit
        pellets = fruit, game.level.left, rush.halves
        if pellets != self.track_key:
            self.track_key = pellets
            self._lay_track(game, rush)
        facts = pellets, pac.cell, pac.heading, rush.train.frightened
        if facts == self.arrows_key:
            return
        self.arrows_key, self.arrows = facts, []
        if fruit and not rush.train.frightened:
            back = OPPOSITE[pac.heading] if rush.train.following else None
            ways = [way for way in game.maze.exits(pac.cell) if way is not back]
            goal = [cell_of(fruit.at)]
            self.arrows = route(game.maze, pac.cell, ways, goal, self.powers)[1:]

    def _lay_track(self, game: GameState, rush: Rush) -> None:
        self.powers = rush.power_pellets(game)
        side = rush.side.other if game.life.fruit else rush.side
        trail, self.track = rush.pair[side].trail, []
        if left := rush.trail_left(game, side):
            cells = trail[max(trail.index(left[0]) - 1, 0) : trail.index(left[-1]) + 1]
            self.track = _line_boxes([self.layout.of_cell(*cell) for cell in cells])

    def _draw_guides(self, game: GameState, rush: Rush) -> None:
        """The arrows, the fruit that they lead to, and rings round the power pellets."""
        layout, beat = self.layout, 0 if self.options.calm else game.ticks // 5
        for place, (cell, way) in enumerate(reversed(self.arrows)):
            (x, y), dx, dy = layout.of_cell(*cell), DX[way], DY[way]
            colour = WHITE if beat and (place + beat) % 4 == 0 else LAVENDER
            for side in (-2, 2):
                pyxel.line(x + dx, y + dy, x - dx + side * dy, y - dy + side * dx, colour)
        if fruit := game.life.fruit:
            x, y = layout.of_point(fruit.at)
            sprites.item(x, y - beat // 2 % 2, cart().fruit.index(fruit.name))
        for cell in self.powers if rush.train.full else ():
            pyxel.circb(*layout.of_cell(*cell), 4 + beat % 4, YELLOW)

    # The actors

    def _draw_actors(self, game: GameState) -> None:
        rush, pac, layout = rush_of(game), game.pac, self.layout
        self._draw_lost_train(game, rush)
        if game.phase is DYING and game.phase_ticks > STUNNED_TICKS:
            self._draw_recovery(game)
            return
        if rush.train:
            self._draw_train(game, rush)
        for ghost in game.ghosts:
            if ghost.state is not WAITING:
                self._draw_ghost(game, ghost, *layout.of_point(ghost.point))
            elif ghost.index == rush.hunters.coming and game.phase is PLAY:
                if rush.time_left(game) > COUNTDOWN:  # the countdown's digits cover a house
                    self._draw_ghost(game, ghost, *layout.of_point(ghost.point))
                beat = 0 if self.options.calm else game.ticks // 8
                sheet.entry_marker(*layout.of_point(ghost.home.gate), beat)
        beat = 0 if pac.halted or game.phase is OVER else pac.travelled // 2
        x, y = layout.of_point(pac.point)
        sprites.pac(x, y, pac.heading, beat)
        if self.is_slowed:  # mark the slow-down, or it looks like a stutter
            pyxel.circb(x, y, 7, RED)
            sprites.sweat(x + 6, y - 6)

    def _draw_train(self, game: GameState, rush: Rush) -> None:
        train, now = rush.train, game.ticks
        left, top = self.layout.of_point((0, 0))
        frightened, plain, standing_out = train.frightened, [], []
        for car, (x, y) in zip(train.cars[::-1], train.places[::-1], strict=True):
            if now - car.joined < JOIN_TICKS or (car.hunter is not None and not frightened):
                standing_out.append((car, left + x, top + y))
            else:
                plain.append((left + x, top + y))
        sheet.train(plain, now // 8, frightened, self._warns(game))
        for car, x, y in standing_out:
            self._draw_special_car(game, car, x, y)

    def _draw_special_car(self, game: GameState, car: Car, x: int, y: int) -> None:
        """A sleeper on its way to its place, or a hunter, who keeps his colour."""
        if car.hunter is not None:
            persona, shaped = game.ghosts[car.hunter].persona, self.options.shapes
            sprites.ghost(x, y, persona, game.pac.heading, game.ticks // 8, shaped)
            return
        age, (bed_x, bed_y) = game.ticks - car.joined, self.layout.of_point(car.origin)
        if age < STARTLE_TICKS:
            hop = age * (STARTLE_TICKS - age) // 5
            sheet.waking(bed_x, bed_y - hop)
            pyxel.text(bed_x - 1, bed_y - hop - 10, "!", WHITE)
        else:
            part = (age - STARTLE_TICKS) / (JOIN_TICKS - STARTLE_TICKS)
            sheet.waking(round(bed_x + (x - bed_x) * part), round(bed_y + (y - bed_y) * part))

    def _draw_lost_train(self, game: GameState, rush: Rush) -> None:
        age = game.ticks - rush.train.lost_at
        if rush.train.lost and age < FADE_TICKS and game.phase is not OVER:
            pyxel.dither(1 - age / FADE_TICKS)
            for n, point in enumerate(rush.train.lost):
                x, y = self.layout.of_point(point)
                sheet.train([(x, y - age * age * (2 + n % 3) // 200)], n, game.phase is PLAY)
            pyxel.dither(1)

    def _draw_recovery(self, game: GameState) -> None:
        pac, ticks = game.pac, game.phase_ticks
        (x, y), to_go = self.layout.of_point(pac.point), game.rules.dying_ticks - ticks
        if to_go > RISE_TICKS:
            sprites.dying_pac(x, y, (ticks - STUNNED_TICKS) // FALL_FRAME_TICKS)
        else:  # a ring closes on him, to say where and when he will set off
            pyxel.circb(x, y, 4 + to_go * FPS // 100, YELLOW)
            sprites.pac(x, y, pac.heading, 0)


def _line_boxes(points: list[tuple[int, int]]) -> list[tuple[int, int, int, int]]:
    """The boxes of a line, three pixels wide, through these points."""
    boxes, (x, y) = [], points[0]
    for (u, v), onward in zip(points, [*points[1:], None], strict=True):
        if not onward or (onward[0] != x and onward[1] != y):
            boxes.append((min(x, u) - 1, min(y, v) - 1, abs(u - x) + 3, abs(v - y) + 3))
            x, y = u, v
    return boxes

"""Draws a game, a layer at a time. It reads the game's state and changes none of it."""

from collections.abc import Callable

import pyxel

from ...games.cart import cart
from ...games.mod_files import HINT_LETTERS
from ...games.setup import Setup
from ...games.words import reword
from ...rules.game import CLEAR, DYING, OVER, PLAY, READY, GameState
from ...rules.ghost import ENTERING, WAITING, Ghost
from ...rules.ghost_clock import FLASH_TICKS
from ...rules.maze import Maze
from ...rules.mod import Mod
from ...rules.mover import Mover
from ...rules.units import CELL, CENTRE_X, CENTRE_Y, Point
from ...storage.options import Options
from . import sprites, text
from .banner import draw_banner
from .colours import BLACK, NAVY, PEACH, PINK, SLATE, WHITE
from .effects import Effects
from .hud import Hud
from .layout import Layout
from .mod_view import ModView, announcements, new_rules
from .pellet_layer import PelletLayer
from .sheet_parts import GREEN_SCARED, RECOVERING, SCARED
from .walls import Walls

CAUGHT_TICKS = 24  # everyone stands still for a moment before the death begins
DEATH_FRAME_TICKS = 8
CLEAR_FLASHES = 4
POWER_GLOW = (WHITE, PEACH, PINK, PEACH)
WALL_BEAT_TICKS = 16
QUIET_WALLS = (SLATE, NAVY)  # so that lines in the ghosts' colours stand out
PEEPS = ((2, -2), (-2, -2), (2, 2), (-2, 2))  # in pixels, for ghosts that share one start


class GameView:
    def __init__(self, setup: Setup, options: Options, hud: Hud | None = None) -> None:
        self.setup, self.options, self.hud = setup, options, hud
        self.skin = GREEN_SCARED if setup.spec.green_fright else SCARED
        self.effects = Effects(options.calm)
        self.crowned = False
        self.underlay: Callable[[Layout], None] | None = None  # drawn under the actors
        self.maze: Maze | None = None
        self.level_number = 0
        self.rules: list[Mod] = []  # the mods whose hints show at READY

    def draw(
        self, game: GameState, layer: PelletLayer, notes: Callable[[], None] | None = None
    ) -> None:
        """`notes` draws over the maze and under the actors."""
        self._prepare(game)
        mods, effects, layout = game.mods, self.effects, self.layout
        if shake := effects.shake(game):
            pyxel.cls(BLACK)
        pyxel.camera(shake, 0)
        self._draw_maze(game, layer, is_quiet=bool(notes))
        if mods:
            self.mod_view.draw_under(mods)
            pyxel.camera(shake, 0)  # which a mod may have moved
        if notes:
            notes()
        if self.underlay:
            self.underlay(layout)
        self._draw_extras(game)
        # Effects go under the actors, so as to hide nobody, except while play is frozen.
        if game.frozen:
            self._draw_actors_in_box(game)
        effects.draw(game, layout)
        if not game.frozen:
            self._draw_actors_in_box(game)
        if mods:
            self.mod_view.draw_over(mods)
            pyxel.camera(shake, 0)
            effects.draw_words(game, layout)  # again, so that no mod hides the points that pop up
        pyxel.camera()

    def banner(self, game: GameState, words: str, colour: int, note: str = "") -> None:
        """Show a few words on a plate. At READY it names the world, if it is one of several."""
        named = game.phase is READY and self.setup.names_worlds
        world = self.setup.world(game.level.number) if named else None
        actors = [game.pac] if game.phase is CLEAR else [game.pac, *game.ghosts]
        places = [self.layout.of_point(actor.point) for actor in actors]
        hints = []
        if game.phase is READY and game.mods:
            lines = [(rule.hint, rule.icon) for rule in self.rules] + announcements(game.mods)
            hints = [(text.plain(reword(line))[:HINT_LETTERS], icon) for line, icon in lines[:4]]
        if not draw_banner(words, colour, note, world, places, hints):
            self._draw_actors_in_box(game)

    def _prepare(self, game: GameState) -> None:
        """Make whatever a new maze needs, and scroll a large one to follow Pac-Man."""
        level = game.level
        if level.maze is not self.maze:
            self.maze, self.layout = level.maze, Layout(level.maze.board)
            self.walls = Walls(level.maze.board, self.layout)
            self.box = self.layout.box()
            self.mod_view = ModView(game, self.layout, self.options.calm)
        if level.number != self.level_number:
            self.level_number, self.world = level.number, self.setup.world(level.number)
            self.rules = new_rules(game, self.setup.spec)
        if (layout := self.layout).scrolls:
            x, y = layout.of_point(game.pac.point)
            layout.look_at(x - layout.x, y - layout.y)
            self.box = layout.box()

    def _draw_maze(self, game: GameState, layer: PelletLayer, is_quiet: bool) -> None:
        if is_quiet:
            self.walls.draw(*QUIET_WALLS)
        else:
            self._draw_walls(game)
        if self.hud:
            self.hud.draw(self.layout)
        self._draw_pellets(game, layer)

    def _draw_extras(self, game: GameState) -> None:
        """Whatever else goes just under the actors. Usually that is only the fruit."""
        if fruit := game.life.fruit:
            pyxel.clip(*self.box)
            sprites.item(*self.layout.of_point(fruit.at), cart().fruit.index(fruit.name))
            pyxel.clip()

    def _draw_actors_in_box(self, game: GameState) -> None:
        pyxel.clip(*self.box)
        self._draw_actors(game)
        pyxel.clip()

    def _draw_walls(self, game: GameState) -> None:
        world, calm = self.world, self.options.calm
        flash = self.effects.walls_flash(game)
        if game.phase is CLEAR:
            beat = (game.rules.clear_ticks - game.phase_ticks) // FLASH_TICKS
            flash = beat < 2 * CLEAR_FLASHES and (calm or beat % 2 == 1)
        if flash:
            self.walls.draw(WHITE, world.fill)
        else:
            beat = 0 if calm else game.ticks // WALL_BEAT_TICKS
            self.walls.draw(world.edge, world.fill, world.tiles, beat)

    def _draw_pellets(self, game: GameState, layer: PelletLayer) -> None:
        glow = WHITE if self.options.calm else POWER_GLOW[game.ticks // 8 % 4]
        layer.draw(self.layout.x, self.layout.y, self.box, glow)

    def _draw_actors(self, game: GameState) -> None:
        life, phase = game.life, game.phase
        pac, maze = life.pac, life.level.maze
        if phase is OVER:
            return
        if phase is DYING and game.phase_ticks > CAUGHT_TICKS:
            frame = (game.phase_ticks - CAUGHT_TICKS) // DEATH_FRAME_TICKS
            sprites.dying_pac(*self.layout.of_point(pac.point), frame)
            return
        if not game.frozen:
            still = pac.halted or phase is READY
            beat = 0 if still else 3 if phase is CLEAR else pac.travelled // 2
            for x, y in self._places(maze, pac):
                sprites.pac(x, y, pac.heading, beat, self.crowned)
        if phase is not CLEAR:
            own = len(maze.starts)  # any more ghosts than this share a start, and go behind
            for ghost in life.ghosts[own:][::-1] + life.ghosts[:own]:
                dx, dy = (0, 0) if ghost.index < own else _peep(game, ghost)
                for x, y in self._places(maze, ghost):
                    self._draw_ghost(game, ghost, x + dx, y + dy)

    def _draw_ghost(self, game: GameState, ghost: Ghost, x: int, y: int) -> None:
        beat, shaped = game.ticks // 8, self.options.shapes
        if ghost.state is WAITING and not game.maze.bob and game.phase is PLAY:
            y += beat // 2 % 2
        if ghost.stunned:
            sprites.dizzy(x, y, 0 if self.options.calm else game.ticks)
            beat = 0
        if ghost.frightened:
            sprites.frightened(x, y, beat, RECOVERING if self._warns(game) else self.skin)
        elif not ghost.eaten:
            sprites.ghost(x, y, ghost.persona, ghost.heading, beat, shaped)
        elif not (game.frozen and ghost.index in game.life.just_eaten):
            if ghost.state is ENTERING and ghost.rest:  # reviving in the open: it fades in
                pyxel.dither(ghost.rest / 150)
                sprites.ghost(x, y, ghost.persona, ghost.heading, beat, shaped)
                pyxel.dither(1)
            sprites.eyes(x, y, ghost.heading)

    def _warns(self, game: GameState) -> bool:
        """Whether scared ghosts are white just now, because the fright is ending."""
        ghost_clock, flashes = game.life.ghost_clock, game.life.level.difficulty.fright_flashes
        if self.options.calm:  # one steady change of colour in place of the flashes
            return ghost_clock.fright <= (2 * flashes - 1) * FLASH_TICKS
        return ghost_clock.flashing(flashes)

    def _places(self, maze: Maze, actor: Mover) -> list[tuple[int, int]]:
        """Where to draw an actor: twice, when it is half-way through a tunnel's seam."""
        here = self.layout.of_point(actor.point)
        if actor.cell not in maze.mouths or maze.left:  # with `left`, the seam is out of sight
            return [here]
        x, y = actor.point
        across = (x < CENTRE_X) - (x > maze.across - CELL + CENTRE_X)
        down = (y < CENTRE_Y) - (y > maze.down - CELL + CENTRE_Y)
        there = self.layout.of_point((x + across * maze.across, y + down * maze.down))
        return [here, there] if across or down else [here]


def _peep(game: GameState, ghost: Ghost) -> Point:
    """How far to shift a ghost that shares a start, so that it peeps out while it waits there."""
    if ghost.state is not WAITING and game.phase is not READY:
        return 0, 0
    starts = game.maze.starts
    earlier = [starts[other.slot].point for other in game.ghosts[len(starts) : ghost.index]]
    return PEEPS[earlier.count(starts[ghost.slot].point) % len(PEEPS)]

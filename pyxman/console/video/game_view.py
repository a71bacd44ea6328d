"""Draws a game of the engine. It reads the game's state and changes none of it."""

from collections.abc import Callable

import pyxel

from ...games.cart import cart
from ...games.setup import Setup
from ...rules.game import CLEAR, DYING, OVER, PLAY, READY, Game
from ...rules.ghost import ENTERING, WAITING, Ghost
from ...rules.maze import Maze
from ...rules.modes import FLASH_TICKS
from ...rules.units import CELL, CENTRE_X, CENTRE_Y, Point
from ...storage.options import Options
from . import sprites, text
from .colours import BLACK, BROWN, NAVY, PEACH, SILVER, SLATE, WHITE
from .effects import Effects
from .hud import Hud
from .layout import Layout
from .pellet_layer import PelletLayer
from .walls import Walls

CAUGHT_TICKS = 24  # everyone stands still for a moment before the death begins
DEATH_FRAME_TICKS = 8
CLEAR_FLASHES = 4
POWER_PULSE = (WHITE, PEACH, BROWN, PEACH)
QUIET_WALLS = (SLATE, NAVY)  # so that lines in the ghosts' colours stand out


class GameView:
    def __init__(self, setup: Setup, options: Options, hud: Hud | None = None) -> None:
        self.setup, self.options, self.hud = setup, options, hud
        self.skin = sprites.GREEN_SKIN if setup.spec.green_fright else sprites.BLUE_SKIN
        self.effects = Effects(options.calm)
        self.maze: Maze | None = None

    def draw(self, game: Game, layer: PelletLayer, notes: Callable[[], None] | None = None) -> None:
        """`notes` draws over the maze and under the actors."""
        maze = game.maze
        if maze is not self.maze:
            self.maze, self.layout = maze, Layout(maze.board)
            self.walls = Walls(maze.board, self.layout)
        layout = self.layout
        if layout.scrolls:
            x, y = layout.of_point(game.pac.point)
            layout.look_at(x - layout.x, y - layout.y)
        if shake := self.effects.shake(game):
            pyxel.cls(BLACK)
            pyxel.camera(shake, 0)
        self.walls.draw(*(QUIET_WALLS if notes else self._wall_colours(game)))
        if self.hud:
            self.hud.draw(layout)
        box = layout.box()
        pulse = PEACH if self.options.calm else POWER_PULSE[game.ticks // 8 % 4]
        layer.draw(layout.x, layout.y, box, pulse)
        if notes:
            notes()
        pyxel.clip(*box)
        if fruit := game.life.fruit:
            sprites.item(*layout.of_point(fruit.at), cart().fruit.index(fruit.name))
        self._draw_actors(game)
        pyxel.clip()
        self.effects.draw(game, layout)
        pyxel.camera()

    def banner(self, game: Game, words: str, colour: int, note: str = "") -> None:
        """A plate in the upper part of the maze, clear of where Pac-Man starts."""
        _, pac_y = self.layout.of_point(game.pac.point)
        height = 19 if note else 12
        top = 28 if not 22 < pac_y < 54 else 84
        width = max(text.bold_width(words), text.small_width(note)) + 10
        left = text.MIDDLE - width // 2
        pyxel.rect(left - 1, top - 1, width + 2, height + 2, BLACK)
        pyxel.rectb(left, top, width, height, colour)
        text.bold_centred(top + 3, words, colour)
        text.small_centred(top + 11, note, SILVER)

    def _wall_colours(self, game: Game) -> tuple[int, int]:
        world, calm = self.setup.world(game.stage.number), self.options.calm
        if game.phase is CLEAR:
            beat = (game.rules.clear_ticks - game.phase_ticks) // FLASH_TICKS
            if beat < 2 * CLEAR_FLASHES and (calm or beat % 2):
                return WHITE, world.fill if calm else world.edge
        return WHITE if self.effects.walls_flash(game) else world.edge, world.fill

    def _draw_actors(self, game: Game) -> None:
        pac, phase = game.pac, game.phase
        if phase is OVER:
            return
        if phase is DYING and game.phase_ticks > CAUGHT_TICKS:
            frame = (game.phase_ticks - CAUGHT_TICKS) // DEATH_FRAME_TICKS
            sprites.dying_pac(*self.layout.of_point(pac.point), frame)
            return
        if not game.frozen:
            beat = (
                0 if pac.halted or phase is READY else 3 if phase is CLEAR else pac.travelled // 2
            )
            for x, y in self._places(game.maze, pac.point):
                sprites.pac(x, y, pac.heading, beat)
        if phase is not CLEAR:
            for ghost in game.ghosts:
                for x, y in self._places(game.maze, ghost.point):
                    self._draw_ghost(game, ghost, x, y)

    def _draw_ghost(self, game: Game, ghost: Ghost, x: int, y: int) -> None:
        beat, shaped = game.ticks // 8, self.options.shapes
        if ghost.state is WAITING and not game.maze.bob and game.phase is PLAY:
            y += beat // 2 % 2
        if ghost.blue:
            modes, flashes = game.life.modes, game.stage.level.fright_flashes
            warn = modes.flashing(flashes)
            if self.options.calm:  # one steady change of colour in place of the flashes
                warn = modes.fright <= (2 * flashes - 1) * FLASH_TICKS
            sprites.frightened(x, y, sprites.WHITE_SKIN if warn else self.skin, beat)
        elif not ghost.eaten:
            sprites.ghost(x, y, ghost.persona, ghost.heading, beat, shaped)
        elif not (game.frozen and ghost.index in game.life.just_eaten):
            if ghost.state is ENTERING and ghost.rest:  # reviving in the open: it fades in
                pyxel.dither(ghost.rest / 150)
                sprites.ghost(x, y, ghost.persona, ghost.heading, beat, shaped)
                pyxel.dither(1)
            sprites.eyes(x, y, ghost.heading)

    def _places(self, maze: Maze, point: Point) -> list[tuple[int, int]]:
        """Where to draw an actor: twice, when it is half-way through a tunnel's seam."""
        x, y = point
        if not maze.left:  # else the seam is out of sight
            x += maze.across * ((x < CENTRE_X) - (x > maze.across - CELL + CENTRE_X))
            y += maze.down * ((y < CENTRE_Y) - (y > maze.down - CELL + CENTRE_Y))
        here = self.layout.of_point(point)
        return [here] if (x, y) == point else [here, self.layout.of_point((x, y))]

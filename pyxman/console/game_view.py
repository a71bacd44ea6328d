"""Draws a game of the engine. It reads the game's state and changes none of it."""

from collections.abc import Callable
from typing import Any

import pyxel

from ..rules.game import CLEAR, DYING, OVER, PLAY, READY, Game
from ..rules.ghost import ENTERING, ROAMING, WAITING, Ghost
from ..rules.levels import FPS, FRUITS
from ..rules.maze import Maze
from ..rules.modes import FLASH_TICKS
from . import sprites, text
from .colours import BLACK, BLUE, BROWN, NAVY, PEACH, PINK, SILVER, SLATE, THEMES, WHITE, YELLOW
from .hud import Hud
from .layout import MARGIN, Layout
from .pellet_layer import PelletLayer
from .walls import Walls

CAUGHT_TICKS = 24  # everyone stands still for a moment before the death begins
DEATH_FRAME_TICKS = 8
CLEAR_FLASHES = 4
SHAKE = (2, -2, 2, -1, 1, -1, 1, 0, -1, 0)
POWER_PULSE = (WHITE, PEACH, BROWN, PEACH)
QUIET_WALLS = (SLATE, NAVY)  # so that lines in the ghosts' colours stand out
SPARKS = ((0, -3), (2, -2), (3, 0), (2, 2), (0, 3), (-2, 2), (-3, 0), (-2, -2))


class GameView:
    def __init__(
        self, options: dict[str, Any], green_fright: bool = False, hud: Hud | None = None
    ) -> None:
        self.hud = hud
        self.shaped: bool = options["shapes"]
        self.calm: bool = options["calm"]
        self.skin = sprites.GREEN_SKIN if green_fright else sprites.BLUE_SKIN
        self.maze: Maze | None = None

    def draw(self, game: Game, layer: PelletLayer, notes: Callable[[], None] | None = None) -> None:
        """`notes` draws over the board and under the actors."""
        maze = game.maze
        if maze is not self.maze:
            self.maze, self.layout = maze, Layout(maze.board)
            self.walls = Walls(maze.board, self.layout)
            self.box = self.layout.box()
        layout = self.layout
        if layout.scrolls:
            x, y = layout.of_point(game.pac.x, game.pac.y)
            layout.look_at(x - layout.x, y - layout.y)
            self.box = layout.box()
        shake = self._shake(game)
        if shake:
            pyxel.cls(BLACK)
            pyxel.camera(shake, 0)
        self.walls.update(*(QUIET_WALLS if notes else self._wall_colours(game)))
        if self.hud:
            self.hud.draw(game, layout, self.walls)
        self.walls.draw()
        pulse = PEACH if self.calm else POWER_PULSE[game.ticks >> 3 & 3]
        layer.draw(layout.x, layout.y, self.box, pulse)
        if notes:
            notes()
        pyxel.clip(*self.box)
        if game.fruit_ticks:
            sprites.item(*layout.of_point(*maze.fruit), FRUITS.index(game.level.fruit))
        self._draw_actors(game)
        pyxel.clip()
        if game.popups:
            self._draw_popups(game)
        if shake:
            pyxel.camera()

    def banner(self, game: Game, words: str, colour: int, note: str = "") -> None:
        """A plate in the upper part of the board, clear of where Pac-Man starts."""
        _, pac_y = self.layout.of_point(game.pac.x, game.pac.y)
        height = 19 if note else 12
        top = 28 if not 22 < pac_y < 54 else 84
        width = max(text.bold_width(words), text.small_width(note)) + 10
        left = text.MIDDLE - width // 2
        pyxel.rect(left - 1, top - 1, width + 2, height + 2, BLACK)
        pyxel.rectb(left, top, width, height, colour)
        text.bold_centred(top + 3, words, colour)
        text.small_centred(top + 11, note, SILVER)

    def _shake(self, game: Game) -> int:
        if self.calm:
            return 0
        if game.phase == DYING and game.phase_ticks < len(SHAKE):
            return SHAKE[game.phase_ticks]
        since = game.rules.freeze_ticks - game.freeze + 4
        return SHAKE[since] if game.freeze and since < len(SHAKE) else 0

    def _wall_colours(self, game: Game) -> tuple[int, int]:
        edge, fill = THEMES[game.maze.theme % len(THEMES)]
        if game.phase == CLEAR:
            beat = (game.phase_length - game.phase_ticks) // FLASH_TICKS
            if beat < 2 * CLEAR_FLASHES and (self.calm or beat & 1):
                return WHITE, fill if self.calm else edge
        elif game.modes.fright > game.level.fright_seconds * FPS - 4 > 0 and not (
            self.calm or game.freeze
        ):
            return WHITE, fill
        return edge, fill

    def _draw_actors(self, game: Game) -> None:
        pac, phase = game.pac, game.phase
        if phase == OVER:
            return
        if phase == DYING and game.phase_ticks > CAUGHT_TICKS:
            frame = (game.phase_ticks - CAUGHT_TICKS) // DEATH_FRAME_TICKS
            sprites.dying_pac(*self.layout.of_point(pac.x, pac.y), frame)
            return
        if not game.freeze:
            beat = (
                0 if pac.halted or phase == READY else 3 if phase == CLEAR else pac.travelled >> 1
            )
            for x, y in self._places(game.maze, pac.x, pac.y):
                sprites.pac(x, y, pac.heading, beat)
        if phase == CLEAR:
            return
        beat = game.ticks >> 3
        for ghost in game.ghosts:
            for x, y in self._places(game.maze, ghost.x, ghost.y):
                if ghost.state == ROAMING and not ghost.blue:
                    sprites.ghost(x, y, ghost.persona, ghost.heading, beat, self.shaped)
                else:
                    self._draw_harmless(game, ghost, x, y, beat)

    def _draw_harmless(self, game: Game, ghost: Ghost, x: int, y: int, beat: int) -> None:
        if ghost.state == WAITING and not game.maze.bob and game.phase == PLAY:
            y += beat >> 1 & 1
        if ghost.blue:
            flashes = game.level.fright_flashes
            warn = game.modes.flashing(flashes)
            if self.calm:  # one steady change of colour in place of the flashes
                warn = game.modes.fright <= (2 * flashes - 1) * FLASH_TICKS
            sprites.frightened(x, y, sprites.WHITE_SKIN if warn else self.skin, beat)
        elif not ghost.eaten:
            sprites.ghost(x, y, ghost.persona, ghost.heading, beat, self.shaped)
        elif not (game.freeze and ghost.index in game.just_eaten):
            if ghost.state == ENTERING and ghost.rest:  # reviving in the open: it fades in
                pyxel.dither(ghost.rest / 150)
                sprites.ghost(x, y, ghost.persona, ghost.heading, beat, self.shaped)
                pyxel.dither(1)
            sprites.eyes(x, y, ghost.heading)

    def _places(self, maze: Maze, x: int, y: int) -> tuple[tuple[int, int], ...]:
        """Where to draw an actor: twice, when it is half-way through a tunnel's seam."""
        layout = self.layout
        cell = layout.cell
        here = layout.x + MARGIN + ((x - 3) * cell >> 3), layout.y + MARGIN + ((y - 4) * cell >> 3)
        if maze.left or (3 <= x <= maze.right - 5 and 4 <= y <= maze.bottom - 4):
            return (here,)
        x += maze.right * ((x < 3) - (x > maze.right - 5))
        y += maze.bottom * ((y < 4) - (y > maze.bottom - 4))
        return here, layout.of_point(x, y)

    def _draw_popups(self, game: Game) -> None:
        stacked = 0
        for popup in game.popups:
            if game.ticks < popup.until:
                age = game.ticks - popup.since
                x, y = self.layout.of_point(popup.x, popup.y)
                for_ghost = popup.until - popup.since == game.rules.freeze_ticks
                if age < 12 and not self.calm:
                    for dx, dy in SPARKS:
                        pyxel.pset(x + dx * (age + 6) // 4, y + dy * (age + 6) // 4, YELLOW)
                y = max(y - min(age >> 2, 4) - 7 * stacked, 10 + 7 * stacked)
                text.outlined(x, y, str(popup.points), BLUE if for_ghost else PINK)
                stacked += for_ghost

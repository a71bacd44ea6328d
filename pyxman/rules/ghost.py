"""How a ghost moves: round the maze, home as a pair of eyes, and in and out of the house."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..directions import DOWN, DX, DY, LEFT, RIGHT, UP, Cell
from .levels import FULL_STEP
from .maze import CENTRE_X, CENTRE_Y, SLOW, Maze, Point
from .minds import classic, go_home

if TYPE_CHECKING:
    from .game import Game

# A ghost's life is this loop. Only the first two states can touch Pac-Man.
LEAVING, ROAMING, EYES, ENTERING, WAITING = range(5)
EATEN = (EYES, ENTERING)
REST_TICKS = 90  # at home, after being eaten


class Ghost:
    def __init__(self, maze: Maze, index: int, persona: int) -> None:
        self.index = index
        self.persona = persona
        (self.x, self.y), self.heading, berth = maze.starts[index]
        self.berth = berth or maze.berths[index]
        self.state = WAITING if berth else ROAMING
        self.blue = False
        self.plan: int | None = None  # the way out of the next cell, if chosen already
        self.must_reverse = False
        self.route: tuple[Point, ...] = ()  # the points still to pass, entering or leaving
        self.rest = 0  # ticks left to wait at home, where time decides it
        self.effort = 0  # speed saved up toward the next step
        if not berth:
            self._roam()

    @property
    def cell(self) -> Cell:
        return self.x >> 3, self.y >> 3

    @property
    def eaten(self) -> bool:
        return self.state in EATEN

    def move(self, game: Game) -> None:
        if self.state != ROAMING:
            self._move_harmless(game)
            return
        level = game.level
        if game.maze.tiles[self.y >> 3][self.x >> 3] & SLOW:
            self.effort += level.ghost_tunnel_speed
        elif self.blue:
            self.effort += level.fright_ghost_speed
        else:
            self.effort += (self.index == 0 and game.elroy_speed) or level.ghost_speed
        while self.effort >= FULL_STEP:
            if not self._step(game):
                self.effort = FULL_STEP - 1  # it waits, and asks again on the very next tick
                return
            self.effort -= FULL_STEP

    def release(self) -> None:
        self.state, self.route = LEAVING, self.berth.way_out

    def be_eaten(self, game: Game) -> None:
        self.blue = self.must_reverse = False
        if game.rules.instant_return:
            self._enter(game.maze.berths[self.index].gate, game.maze)
            self.x, self.y = (self.berth.gate, *self.route)[-1]
            self.route = ()
        elif self.state == LEAVING:
            self.state, self.route = ENTERING, self.berth.way_in
        else:
            self.state = EYES
            if not game.maze.eyes_target:
                self.plan = None

    def _step(self, game: Game) -> bool:
        """Go one unit through the maze, unless the mind would rather wait."""
        x, y = self.x, self.y
        if x & 7 == CENTRE_X and y & 7 == CENTRE_Y and not self._turn(game):
            return False
        maze = game.maze
        x, y = x + DX[self.heading], y + DY[self.heading]
        if maze.left <= x < maze.right and 0 <= y < maze.bottom:
            self.x, self.y = x, y
        else:
            self.x, self.y = maze.wrap(x, y)
        return True

    def _turn(self, game: Game) -> bool:
        """On a cell's centre, take the way out of it."""
        maze, mind, cell = game.maze, game.mind, self.cell
        eyes = self.state == EYES
        choose = go_home if eyes else mind.flee if self.blue else mind.hunt
        way = self.plan
        if self.must_reverse and maze.exits(cell) >> (self.heading ^ 2) & 1:
            way = self.heading ^ 2
        elif way is None:
            way = choose(game, self, cell, self.heading)
        self.must_reverse = False
        if way is None:
            return False
        self.heading, self.plan = way, None
        # Planning early suits only those who aim at a target.
        if game.rules.look_ahead and (maze.eyes_target if eyes else mind.hunt is classic):
            x, y = maze.wrap(self.x + 8 * DX[way], self.y + 8 * DY[way])
            self.plan = choose(game, self, (x >> 3, y >> 3), way)
        return True

    def _move_harmless(self, game: Game) -> None:
        self.effort += game.rules.eyes_speed if self.eaten else game.rules.house_speed
        if self.state == ENTERING and not self.route:
            self._revive(game)
        while self.effort >= FULL_STEP and self.state != ROAMING:
            self.effort -= FULL_STEP
            if self.state == WAITING:
                self._bob(game.maze.bob)
            elif self.route:
                self._follow_route()
            elif self.state == LEAVING:
                self._roam()
            elif self.state == EYES and (self.x, self.y) in game.maze.gates:
                self._enter((self.x, self.y), game.maze)
            elif self.state == EYES:
                self._step(game)

    def _roam(self) -> None:
        self.state, self.plan = ROAMING, None
        if self.x & 7 != CENTRE_X:  # the arcade's gate lies between two cells
            self.heading = self.plan = LEFT

    def _enter(self, gate: Point, maze: Maze) -> None:
        self.berth = maze.berth_at(gate, self.index)
        self.state, self.route = ENTERING, self.berth.way_in

    def _revive(self, game: Game) -> None:
        if self.berth.way_in:
            game.house.admit(self)
            return
        # With no house it rests in the open, still harmless: Pac-Man may be standing right here.
        self.rest += 1
        if self.rest >= REST_TICKS:
            self.rest = self.effort = 0
            self._roam()

    def _follow_route(self) -> None:
        x, y = self.route[0]
        if self.x != x:
            self.heading = RIGHT if x > self.x else LEFT
        elif self.y != y:
            self.heading = DOWN if y > self.y else UP
        if (self.x, self.y) != (x, y):
            self.x += DX[self.heading]
            self.y += DY[self.heading]
        if (self.x, self.y) == (x, y):
            self.route = self.route[1:]

    def _bob(self, reach: int) -> None:
        if reach:
            offset = self.y - self.berth.way_in[-1][1]
            if self.heading & 1 or abs(offset) >= reach:
                self.heading = DOWN if offset < 0 else UP
            self.y += DY[self.heading]

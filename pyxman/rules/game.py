"""One player's game: the order of things in a tick, the score, and the lives and levels.

The arcade's rules are from Jamey Pittman's Pac-Man Dossier. docs/ghosts.md lists where
these differ.
"""

from __future__ import annotations

from enum import IntEnum, auto
from typing import NamedTuple, TypeVar

from ..directions import Cell
from ..rng import Rng
from .ghost import ROAMING, Ghost
from .house import House
from .levels import FPS
from .minds import MINDS
from .modes import Modes
from .pacman import PacMan
from .pellets import EMPTY, POWER_DOT, BytePellets, Pellets
from .ruleset import Ruleset

T = TypeVar("T")

READY, PLAY, DYING, CLEAR, OVER = "ready", "play", "dying", "clear", "over"
TOUCH = 5  # units, across plus down: sprites overlap well before this
GHOST_POINTS = (200, 400, 800, 1600)
FRUIT_AT = (70, 170)  # pellets eaten of the arcade's 244; other boards keep the proportion
FRUIT_TICKS = 9 * FPS  # and up to a second more
FRUIT_POPUP_TICKS = 2 * FPS


class Event(IntEnum):
    PELLET = auto()
    POWER = auto()
    GHOST_EATEN = auto()
    FRUIT_EATEN = auto()
    EXTRA_LIFE = auto()
    CAUGHT = auto()
    CLEARED = auto()
    LIFE_LOST = auto()  # the death is over: the next life begins, or the game has ended
    NEW_LEVEL = auto()


class Popup(NamedTuple):
    """Points shown where they were won."""

    x: int
    y: int
    points: int
    since: int  # in Game.ticks
    until: int


class Game:
    def __init__(
        self, rules: Ruleset, level: int = 1, seed: int = 0, pellets: Pellets | None = None
    ) -> None:
        self.rules = rules
        self.mind = MINDS[rules.mind]
        self.seed = seed
        self.pellets = pellets or BytePellets()
        self.score = 0
        self.lives = rules.lives
        self.ticks = 0
        self.events: list[Event] = []  # of the latest tick
        self._start_level(level)
        self._enter(READY, rules.opening_ticks)

    def tick(self, keys: int) -> None:
        """Advance a sixtieth of a second with these directions held."""
        if self.events:
            self.events = []
        self.ticks += 1
        if self.phase_ticks == self.phase_length:
            self._end_pause()
        self.phase_ticks += 1
        if keys != self.pac.steering.keys:
            self.pac.steering.press(keys)
        if self.phase != PLAY:
            return
        if self.freeze:
            self._tick_frozen()
        else:
            self._tick_play()

    def copy(self, pellets: Pellets | None = None) -> Game:
        """An independent game in the same state, its pellets in plain bytes unless given a home."""
        twin = _shallow(self)
        twin.pac = _shallow(self.pac)
        twin.pac.steering = _shallow(self.pac.steering)
        twin.ghosts = [_shallow(ghost) for ghost in self.ghosts]
        twin.house, twin.modes = _shallow(self.house), _shallow(self.modes)
        twin.rng = _shallow(self.rng)
        twin.pellets = pellets or BytePellets()
        twin.pellets.load(self.maze.board, self.pellets.dump())
        return twin

    @property
    def alive(self) -> bool:
        return self.phase not in (DYING, OVER)

    # Levels, lives and the pauses between them

    def _start_level(self, number: int) -> None:
        self.level_number = number
        self.level = self.rules.level(number)
        self.maze = self.rules.maze_for(number, self.seed)
        self.pellets.load(self.maze.board, self.maze.pellets)
        self.total = self.left = self.pellets.count()
        self.fruit_due = tuple(self.total - self.total * eaten // 244 for eaten in FRUIT_AT)
        self.house = House(self.level, self.rules.dot_counters, len(self.maze.starts))
        self._start_life(after_death=False)

    def _start_life(self, after_death: bool) -> None:
        rules, maze = self.rules, self.maze
        self.pac = PacMan(maze, rules.steering)
        self.ghosts = [
            Ghost(maze, index, rules.cast[index % len(rules.cast)])
            for index in range(len(maze.starts))
        ]
        self.house.start_life(self.ghosts, after_death)
        self.modes = Modes(self.level.mode_frames if self.mind.has_modes else ())
        self.rng = Rng(self.seed, 0 if rules.same_luck else self.ticks)
        self.clock = 0  # ticks of this life in which everything moved
        self.last_cell: Cell | None = None
        self.chain = 0  # ghosts eaten on this power pellet
        self.freeze = 0  # ticks left of the pause for eating one
        self.just_eaten: tuple[int, ...] = ()
        self.fruit_ticks = 0
        self.popups: tuple[Popup, ...] = ()
        self._set_elroy()
        self._enter(READY, rules.ready_ticks)

    def _enter(self, phase: str, length: int = -1) -> None:
        self.phase, self.phase_ticks, self.phase_length = phase, 0, length

    def _end_pause(self) -> None:
        if self.phase == READY:
            self._enter(PLAY)
        elif self.phase == CLEAR:
            self._start_level(self.level_number + 1)
            self.events.append(Event.NEW_LEVEL)
        else:
            self.lives -= 1
            self.events.append(Event.LIFE_LOST)
            if self.lives:
                self._start_life(after_death=True)
            else:
                self._enter(OVER)

    def _end_play(self, phase: str, length: int, event: Event) -> None:
        self._end_fright()
        self.fruit_ticks = 0
        self.events.append(event)
        self._enter(phase, length)
        self.phase_ticks = 1  # this tick is the pause's first

    # A tick of play

    def _tick_play(self) -> None:
        pac, ghosts, modes = self.pac, self.ghosts, self.modes
        self.clock += 1
        if modes.fright:
            modes.fright -= 1
            if not modes.fright:
                self._end_fright()
        elif modes.advance():
            self._reverse_ghosts()
        held = self.house.elroy_held
        self.house.tick(ghosts)
        if held:
            self._set_elroy()

        pac.move(self.level.fright_pac_speed if modes.fright else self.level.pac_speed)
        cell, last_cell = (pac.x >> 3, pac.y >> 3), self.last_cell
        oncoming = None
        if cell != last_cell:
            self.last_cell = cell
            self._eat(cell)
            if not self.left:
                self._end_play(CLEAR, self.rules.clear_ticks, Event.CLEARED)
                return
            if self.rules.same_cell_hits and not self.rules.pass_through:
                oncoming = [ghost for ghost in ghosts if ghost.cell == cell]
        if self.fruit_ticks:
            self._tick_fruit()

        for ghost in ghosts:
            ghost.move(self)
        met = self._touching()
        if oncoming:
            met += [g for g in oncoming if g.cell == last_cell and g.state <= ROAMING]
        if met:
            self._meet(met)

    def _tick_frozen(self) -> None:
        self.freeze -= 1
        for ghost in self.ghosts:
            if ghost.eaten and ghost.index not in self.just_eaten:
                ghost.move(self)

    def _eat(self, cell: Cell) -> None:
        kind = self.pellets.take(*cell) if self.maze.board.contains(cell) else EMPTY
        if kind == EMPTY:  # a tick with little else to do: see if any have been rubbed out
            self.left = self.pellets.count()
            return
        rules, power = self.rules, kind == POWER_DOT
        self.left -= 1
        self.events.append(Event.POWER if power else Event.PELLET)
        self._add_points(rules.power_points if power else rules.pellet_points)
        if rules.pellet_stalls:
            self.pac.stall = 3 if power else 1
        if power:
            self._frighten()
        self.house.count_pellet(self.ghosts)
        self._set_elroy()
        if self.level.fruit and self.left in self.fruit_due:
            self.fruit_ticks = FRUIT_TICKS + Rng(self.seed, self.clock).below(FPS) + 1

    def _tick_fruit(self) -> None:
        self.fruit_ticks -= 1
        x, y = self.maze.fruit
        reach = 2 if self.rules.same_cell_hits else TOUCH
        if abs(self.pac.x - x) + abs(self.pac.y - y) < reach:
            self.fruit_ticks = 0
            self.events.append(Event.FRUIT_EATEN)
            self._award(self.level.fruit_points, x, y, FRUIT_POPUP_TICKS)

    def _touching(self) -> list[Ghost]:
        x, y, maze = self.pac.x, self.pac.y, self.maze
        met = []
        if self.rules.same_cell_hits:
            for ghost in self.ghosts:
                if ghost.x >> 3 == x >> 3 and ghost.y >> 3 == y >> 3 and ghost.state <= ROAMING:
                    met.append(ghost)
            return met
        for ghost in self.ghosts:
            dx = abs(ghost.x - x)
            if not TOUCH <= dx <= maze.right - maze.left - TOUCH and ghost.state <= ROAMING:
                dy = abs(ghost.y - y)  # either gap may be shorter through a tunnel
                if min(dx, maze.right - maze.left - dx) + min(dy, maze.bottom - dy) < TOUCH:
                    met.append(ghost)
        return met

    def _meet(self, ghosts: list[Ghost]) -> None:
        if not all(ghost.blue for ghost in ghosts):
            self._end_play(DYING, self.rules.dying_ticks, Event.CAUGHT)
            return
        self.freeze = self.rules.freeze_ticks
        self.just_eaten = tuple(ghost.index for ghost in ghosts)
        for ghost in ghosts:
            points = GHOST_POINTS[min(self.chain, len(GHOST_POINTS) - 1)]
            self.chain += 1
            self.events.append(Event.GHOST_EATEN)
            self._award(points, ghost.x, ghost.y, self.freeze)
            ghost.be_eaten(self)

    def _frighten(self) -> None:
        self._reverse_ghosts()
        self.chain = 0
        self.modes.fright = self.level.fright_seconds * FPS
        for ghost in self.ghosts:
            ghost.blue = self.modes.fright > 0 and not ghost.eaten

    def _end_fright(self) -> None:
        self.modes.fright = 0
        for ghost in self.ghosts:
            ghost.blue = False

    def _reverse_ghosts(self) -> None:
        for ghost in self.ghosts:
            ghost.must_reverse = not ghost.eaten

    def _set_elroy(self) -> None:
        """Blinky turns into "Cruise Elroy", and speeds up, when few pellets are left."""
        level = self.level
        if self.house.elroy_held or self.left > level.elroy1_dots_left:
            self.elroy_speed = 0
        elif self.left > level.elroy2_dots_left:
            self.elroy_speed = level.elroy1_speed
        else:
            self.elroy_speed = level.elroy2_speed

    def _award(self, points: int, x: int, y: int, ticks: int) -> None:
        showing = (popup for popup in self.popups if popup.until > self.ticks)
        self.popups = (*showing, Popup(x, y, points, self.ticks, self.ticks + ticks))
        self._add_points(points)

    def _add_points(self, points: int) -> None:
        if self.score < self.rules.extra_life_points <= self.score + points:
            self.lives += 1
            self.events.append(Event.EXTRA_LIFE)
        self.score += points


def _shallow(thing: T) -> T:
    """`copy.copy`, at a fifth of the cost: the bot copies a game for every cell that it tries."""
    twin = object.__new__(type(thing))
    twin.__dict__ = thing.__dict__.copy()
    return twin

"""One player's game: its score and lives, and the pauses between one spell of play and the next."""

from enum import StrEnum, auto
from typing import Protocol

from ..part import Part
from .events import Event, Kind
from .ghost import Ghost
from .life import Life
from .maze import Maze
from .pacman import PacMan
from .pellets import BytePellets
from .ruleset import Ruleset
from .stage import Stage


class Phase(StrEnum):
    READY = auto()
    PLAY = auto()
    DYING = auto()
    CLEAR = auto()
    OVER = auto()


READY, PLAY, DYING, CLEAR, OVER = Phase


class Goal(Protocol):
    """What a game is played for. It is copied with the game. See goals.py."""

    def judge(self, game: "Game", events: list[Event]) -> list[Event]:
        """Act on a tick of play, and return the events that stand."""

    def carry_on(self, game: "Game") -> list[Event]:
        """The pause for a death, or for a cleared maze, is over."""


class Game(Part):
    def __init__(self, rules: Ruleset, goal: Goal, level: int = 1, seed: int = 0) -> None:
        self.rules, self.goal, self.seed = rules, goal, seed
        self.score = 0
        self.lives = rules.lives
        self.ticks = 0
        self.frozen_until = 0  # the last tick of the pause for an eaten ghost
        self.life = self._new_life(Stage(rules, level, seed, BytePellets()), after_death=False)
        self.phase = READY
        self.phase_began = 1  # its first tick
        self.phase_ends: int | None = 1 + rules.opening_ticks  # the first tick after it

    def tick(self, keys: int) -> list[Event]:
        """Advance a sixtieth of a second with these directions held, and say what happened."""
        frozen, events = self.frozen, []
        self.ticks += 1
        if self.ticks == self.phase_ends:
            if self.phase is READY:
                self.enter(PLAY)
            else:
                events += self.goal.carry_on(self)
        self.life.pac.steering.press(keys)
        if frozen:
            self.life.tick_frozen()
        elif self.phase is PLAY:
            events += self.goal.judge(self, self.life.tick())
        return events + self._count(events) if events else events

    # What a goal may do

    def enter(self, phase: Phase, length: int | None = None) -> None:
        self.phase, self.phase_began = phase, self.ticks
        self.phase_ends = None if length is None else self.ticks + length
        if phase is not PLAY:
            self.life.end_fright()
            self.life.fruit = None

    def next_life(self) -> None:
        self.life = self._new_life(self.stage, after_death=True)
        self.enter(READY, self.rules.ready_ticks)

    def next_level(self) -> None:
        stage = Stage(self.rules, self.stage.number + 1, self.seed, self.stage.pellets)
        self.life = self._new_life(stage, after_death=False)
        self.enter(READY, self.rules.ready_ticks)

    # What others ask most

    @property
    def stage(self) -> Stage:
        return self.life.stage

    @property
    def maze(self) -> Maze:
        return self.life.stage.maze

    @property
    def pac(self) -> PacMan:
        return self.life.pac

    @property
    def ghosts(self) -> list[Ghost]:
        return self.life.ghosts

    @property
    def alive(self) -> bool:
        return self.phase not in (DYING, OVER)

    @property
    def frozen(self) -> bool:
        return self.ticks < self.frozen_until

    @property
    def phase_ticks(self) -> int:
        """How many ticks this phase has had."""
        return self.ticks - self.phase_began + 1

    def _new_life(self, stage: Stage, after_death: bool) -> Life:
        life = Life(self.rules, stage, self.seed, 0 if self.rules.same_luck else self.ticks)
        stage.house.start_life(life.ghosts, after_death)
        return life

    def _count(self, events: list[Event]) -> list[Event]:
        """Add up a tick's points, which may win the extra life."""
        before = self.score
        self.score += sum(event.points for event in events)
        if before < self.rules.extra_life_points <= self.score:
            self.lives += 1
            return [Event(Kind.EXTRA_LIFE, self.pac.point)]
        return []

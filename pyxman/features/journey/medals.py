"""A journey's medals: what a player did in each maze, and the marks that this earns in the save.

All of this listens to events. The rules know nothing of it.
"""

from collections.abc import Collection
from dataclasses import dataclass
from enum import IntEnum

from ...games.cart import GameSpec, cart
from ...games.catalogue import mode_of
from ...games.setup import Setup
from ...rules.events import Event, Kind
from ...rules.game import Game
from ...rules.units import FPS
from .rules import pars_of

CLEARED = "cleared"  # a cleared world gets this mark, as well as one for each medal


class Medal(IntEnum):
    """The values follow the sprites' order. The names, in small letters, are stored in saves."""

    LIFE = 0  # no life was lost
    TIME = 1  # the maze was cleared in less than its par
    GHOSTS = 2  # every ghost was eaten on one power pellet


@dataclass
class MazeStats:
    """What one player has done in one maze, over all the lives that it took."""

    level: int
    cast: int  # how many ghosts the maze has
    ticks: int = 0  # only the time in which Pac-Man could move counts
    lives_lost: int = 0
    ghosts: int = 0  # how many were eaten
    best_chain: int = 0

    def medals(self, par: int) -> list[Medal]:
        won = (not self.lives_lost, self.ticks < par * FPS, self.best_chain >= self.cast)
        return [medal for medal in Medal if won[medal]]


class StatsTracker:
    """Hears every tick of a run, live or replayed, and keeps each player's stats."""

    def __init__(self) -> None:
        self._stats: dict[int, MazeStats] = {}  # the key is the id() of a player's game

    def hear(self, game: Game, events: list[Event]) -> MazeStats | None:
        """`game` is the one that has just ticked. Returns its stats if that cleared the maze."""
        for event in events:
            if event.kind is Kind.GHOST_EATEN:
                stats = self._stats_of(game)
                stats.ghosts += 1
                stats.best_chain = max(stats.best_chain, event.chain)
            elif event.kind is Kind.CAUGHT:
                stats = self._stats_of(game)
                stats.ticks += game.life.clock
                stats.lives_lost += 1
            elif event.kind is Kind.CLEARED:
                self._stats_of(game).ticks += game.life.clock
                return self._stats.pop(id(game))
        return None

    def _stats_of(self, game: Game) -> MazeStats:
        return self._stats.setdefault(id(game), MazeStats(game.stage.number, len(game.ghosts)))


def wins_medals(setup: Setup) -> bool:
    """Whether a run can win medals: it is a journey, with its own mazes and ghosts."""
    return bool(pars_of(setup.spec)) and not setup.board and setup.has_own_mind


class JourneyProgress:
    """How far a journey has got, by the marks in a save. Its worlds count from 1."""

    def __init__(self, spec: GameSpec, marks: Collection[str]) -> None:
        self.spec, self.marks = spec, frozenset(marks)
        self.worlds = range(1, len(pars_of(spec)) + 1)
        self.won = sum(len(self.medals(world)) for world in self.worlds)
        self.possible = len(Medal) * len(self.worlds)
        self.crowned = 0 < self.won == self.possible
        # The last world that the map will start from.
        self.furthest = min(max(filter(self.cleared, self.worlds), default=0) + 1, len(self.worlds))

    def world_of(self, level: int) -> int:
        return (level - 1) % len(self.worlds) + 1

    def par(self, level: int) -> int:
        return pars_of(self.spec)[self.world_of(level) - 1]

    def cast(self, world: int) -> int:
        """How many ghosts a world has."""
        return len(mode_of(self.spec.name).rules.mazes.maze(world, 0).starts)

    def cleared(self, world: int) -> bool:
        return self._mark(world, CLEARED) in self.marks

    def medals(self, world: int) -> list[Medal]:
        return [medal for medal in Medal if self._mark(world, medal.name) in self.marks]

    def marks_for(self, stats: MazeStats) -> list[str]:
        """What clearing a maze like this earns."""
        names = [CLEARED, *(medal.name for medal in stats.medals(self.par(stats.level)))]
        return [self._mark(self.world_of(stats.level), name) for name in names]

    def next_to_win(self, level: int = 1) -> str:
        """A line for the results: how to open the next world, or else the nearest medal to win."""
        if not self.worlds:
            return ""
        if not self.cleared(self.furthest):
            last = self.furthest == self.worlds[-1]
            prize = "the ending" if last else self._name(self.furthest + 1)
            return f"Clear {self._name(self.furthest)} for {prize}"
        here = self.world_of(level)
        for world in sorted(self.worlds, key=lambda world: (world - here) % len(self.worlds)):
            par, cast = self.par(world), self.cast(world)
            tasks = ("with no death", f"under {par} sec", f"for {cast} ghosts")
            for medal in Medal:
                if medal not in self.medals(world):
                    return f"Try {self._name(world)} {tasks[medal]}"
        return "Every medal is yours"

    def _name(self, world: int) -> str:
        return self.spec.world(world).title[:9]

    def _mark(self, world: int, name: str) -> str:
        return f"{self.spec.name}/{world}/{name.lower()}"


def has_crown(marks: Collection[str]) -> bool:
    return any(JourneyProgress(spec, marks).crowned for spec in cart().games.values())

"""A journey's medals: what a player did in each maze, and the marks that this earns in the save.

All of this listens to events. The rules know nothing of it.
"""

from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from enum import IntEnum
from functools import cached_property
from itertools import islice
from typing import NamedTuple

from ...encoding import plain
from ...games.cart import GameSpec, World
from ...games.setup import Setup
from ...games.words import reword
from ...games.world_names import named_world, shortened
from ...rules.events import Kind, TickEvent
from ...rules.game import GameState
from ...rules.units import FPS
from .company import personas_in, rule_icons
from .editions import Won, edition_of, marks_of, new_numbers, wins_in
from .rules import Feat, Icon, Lock, feats_of, journeys, lock_of, pars_of

CLEARED = "cleared"  # a cleared world gets this mark, as well as one for each medal


class Medal(IntEnum):
    """The values follow the sprites' order. The names, in small letters, are stored in saves."""

    LIFE = 0  # no life was lost
    TIME = 1  # the maze was cleared in less than its par
    GHOSTS = 2  # every ghost was eaten on one power pellet, or else the maze's own feat was done


class Task(NamedTuple):
    """What one medal of one maze asks for, in the words and the picture of each screen."""

    medal: Medal
    name: str  # in the guide
    how: str  # in the guide, after "Clear this maze..."
    card: str  # on the map
    goal: str  # on the results, after "Try" and the maze's name
    face: int | Icon | None = None  # a third medal shows a count of ghosts, an icon or else a star


@dataclass
class MazeStats:
    """What one player has done in one maze, over all the lives that it took."""

    level: int
    cast: int  # how many ghosts the maze has
    ticks: int = 0  # only the time in which Pac-Man could move counts
    lives_lost: int = 0
    ghosts: int = 0  # how many were eaten
    best_chain: int = 0
    bonuses: Counter[str] = field(default_factory=Counter)  # from mods, by their words

    def medals(self, par: int, feat: Feat | None = None) -> list[Medal]:
        third = self.bonuses[feat.bonus] >= feat.times if feat else self.best_chain >= self.cast
        won = (not self.lives_lost, self.ticks < par * FPS, third)
        return [medal for medal in Medal if won[medal]]


class StatsTracker:
    """Hears every tick of a run, live or replayed, and keeps each player's stats."""

    def __init__(self) -> None:
        self._stats: dict[int, MazeStats] = {}  # the key is the id() of a player's game
        self._cleared: dict[int, int] = {}  # the last level that each has cleared

    def hear(self, game: GameState, events: list[TickEvent]) -> MazeStats | None:
        """`game` is the one that has just ticked. Returns its stats if that cleared the maze."""
        cleared = False
        for event in events:
            if event.kind is Kind.BONUS:
                self._stats_of(game).bonuses[plain(event.words)] += 1
            elif event.kind is Kind.GHOST_EATEN:
                stats = self._stats_of(game)
                stats.ghosts += 1
                stats.best_chain = max(stats.best_chain, event.nth)
            elif event.kind is Kind.CAUGHT:
                stats = self._stats_of(game)
                stats.ticks += game.life.clock
                stats.lives_lost += 1
            elif event.kind is Kind.CLEARED or (event.kind is Kind.WON and game.life.clock):
                cleared = self._cleared.get(id(game)) != game.level.number  # a win may follow it
        if not cleared:
            return None
        self._cleared[id(game)] = game.level.number
        self._stats_of(game).ticks += game.life.clock
        return self._stats.pop(id(game))

    def memory(self, game: GameState) -> list[int]:
        """For a checkpoint. A game with mods has none, so bonuses are left out."""
        stats = self._stats_of(game)
        return [stats.ticks, stats.lives_lost, stats.ghosts, stats.best_chain]

    def recall(self, game: GameState, numbers: Iterator[int]) -> None:
        stats = self._stats_of(game)
        stats.ticks, stats.lives_lost, stats.ghosts, stats.best_chain = islice(numbers, 4)

    def _stats_of(self, game: GameState) -> MazeStats:
        stats = self._stats.get(id(game))
        if not stats or stats.level != game.level.number:  # a bonus may come after the clear
            stats = self._stats[id(game)] = MazeStats(game.level.number, len(game.ghosts))
        return stats


def wins_medals(setup: Setup) -> bool:
    """Whether a run can win medals: it is a journey, with its own mazes and ghosts."""
    return bool(pars_of(setup.spec)) and not setup.board and setup.has_own_mind


class JourneyProgress:
    """How far a journey has got, by the marks in a save. Its worlds count from 1."""

    def __init__(self, spec: GameSpec, marks: Collection[str]) -> None:
        self.spec, self.marks = spec, frozenset(marks)
        self.worlds = range(1, len(pars_of(spec)) + 1)
        self._editions = wins_in(spec, marks) if self.worlds else {}
        self._wins: Won = set()  # by the numbers that the mazes have now
        self.furthest = 1  # the last world that the map will start from, once the journey is open
        self.crowned = f"{spec.name}@crown" in self.marks
        for edition, won in self._editions.items():
            now, was_open = new_numbers(edition, edition_of(spec)), _last_open(won)
            self._wins |= {(now[number], what) for number, what in won if number in now}
            self.furthest = max([self.furthest, *(now[n] for n in now if n <= was_open)])
            self.crowned |= _has_every_medal(won, len(edition))
        self.furthest = min(max(self.furthest, _last_open(self._wins)), len(self.worlds))
        self.crowned |= _has_every_medal(self._wins, len(self.worlds))
        self.won = sum(len(self.medals(world)) for world in self.worlds)
        self.possible = len(Medal) * len(self.worlds)
        self.lock = lock = lock_of(spec)
        is_begun = any(self._editions.values())
        self.is_open = not lock or is_begun or self._has_key(lock)
        self.is_new = bool(lock) and self.is_open and not is_begun

    @cached_property
    def feats(self) -> list[Feat | None]:
        return feats_of(self.spec)

    @cached_property
    def icons(self) -> dict[int, Icon]:
        """The icon of each world that has one: its feat's, or else its newest rule's."""
        own = {n: feat.icon for n, feat in enumerate(self.feats, 1) if feat and feat.icon}
        return rule_icons(self.spec) | own

    def world(self, level: int) -> World:
        return named_world(self.spec, level)

    def world_of(self, level: int) -> int:
        return self.spec.maze_number(level)

    def par(self, level: int) -> int:
        return pars_of(self.spec)[self.world_of(level) - 1]

    def feat(self, level: int) -> Feat | None:
        return self.feats[self.world_of(level) - 1]

    def tasks(self, level: int) -> list[Task]:
        par, cast = self.par(level), len(personas_in(self.spec, level))
        if feat := self.feat(level):
            name, icon = feat.name.upper(), self.icons.get(self.world_of(level))
            third = Task(Medal.GHOSTS, name, feat.how, name, f"for {feat.name}", icon)
        else:
            name = reword(f"{cast} GHOSTS" if cast > 1 else "1 GHOST")
            whom = {1: "the ghost", 2: "both"}.get(cast, f"all {cast}")
            how = reword(f"after eating {whom} on one power pellet.")
            card = f"EAT {name}" if len(name.split()[-1]) <= 6 else f"EAT ALL {cast}"
            third = Task(Medal.GHOSTS, name, how, card, f"for {name.lower()}", cast)
        in_time = f"in under {par} seconds, adding up every life."
        return [
            Task(
                Medal.LIFE, "NO DEATH", "without losing a single life.", "NO DEATH", "with no death"
            ),
            Task(Medal.TIME, "UNDER PAR", in_time, f"UNDER {par}s", f"under {par} sec"),
            third,
        ]

    def cleared(self, world: int) -> bool:
        return (world, CLEARED) in self._wins

    def medals(self, world: int) -> list[Medal]:
        return [medal for medal in Medal if (world, medal.name.lower()) in self._wins]

    def medals_for(self, stats: MazeStats) -> list[Medal]:
        return stats.medals(self.par(stats.level), self.feat(stats.level))

    def marks_for(self, stats: MazeStats) -> set[str]:
        """What clearing a maze like this earns."""
        names = [CLEARED, *(medal.name.lower() for medal in self.medals_for(stats))]
        won = {(self.world_of(stats.level), name) for name in names}
        return marks_of(self.spec.name, edition_of(self.spec), won)

    def marks_to_keep(self) -> set[str]:
        """The same progress, as marks that no later change to the mazes can undo."""
        game = self.spec.name
        marks = {f"{game}@crown"} if self.crowned else set()
        return marks.union(*(marks_of(game, *wins) for wins in self._editions.items()))

    def next_to_win(self, level: int = 1) -> str:
        """A line for the results: how to open the next world, or else the nearest medal to win."""
        if not self.worlds:
            return ""
        if not self.cleared(self.furthest):
            last = self.furthest == self.worlds[-1]
            prize = "the ending" if last else self._name(self.furthest + 1)
            return f"Clear {self._name(self.furthest)} for {prize}"
        if new := new_journeys(self.marks):
            return f"New on the map: {new[0].title.title()}"
        here = self.world_of(level)
        for world in sorted(self.worlds, key=lambda world: (world - here) % len(self.worlds)):
            for task in self.tasks(world):
                if task.medal not in self.medals(world):
                    return f"Try {self._name(world)} {task.goal}"
        return "Every medal is yours"

    def _name(self, world: int) -> str:
        return shortened(self.world(world).title, 9)

    def _has_key(self, lock: Lock) -> bool:
        """The maze that had that number in an earlier edition opened this journey for good."""
        was_earned = f"{lock.game.name}/{lock.maze}/{CLEARED}" in self.marks
        return was_earned or JourneyProgress(lock.game, self.marks).cleared(lock.maze)


def _last_open(won: Won) -> int:
    return max((number for number, what in won if what == CLEARED), default=0) + 1


def _has_every_medal(won: Won, mazes: int) -> bool:
    return mazes > 0 and won >= {(n + 1, m.name.lower()) for n in range(mazes) for m in Medal}


def has_crown(marks: Collection[str]) -> bool:
    return any(JourneyProgress(spec, marks).crowned for spec in journeys())


def new_journeys(marks: Collection[str]) -> list[GameSpec]:
    """Those that the player has opened, and has yet to clear a maze of."""
    return [spec for spec in journeys() if JourneyProgress(spec, marks).is_new]

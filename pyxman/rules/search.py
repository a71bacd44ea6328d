"""Look for a safe route by playing copies of the game: the bot's and the coach's way to see ahead.

The rules are deterministic, so a route that worked on a copy will work in the game. The search is
depth first, one cell a move. It is bounded by a count of ticks, never by a clock.
"""

from collections.abc import Callable
from dataclasses import dataclass

from .game import PLAY, Game

Rank = Callable[[Game], list[int]]  # the directions worth trying from here, the best first
WAIT_TICKS = 8  # how long a move lasts if it leads nowhere
TIME_GRAIN = 6  # being in one cell at two times this close counts as the same try


@dataclass(eq=False)
class Node:
    game: Game
    keys: int  # held all the way from the node before
    untried: list[int]


class Search:
    def __init__(self, game: Game, rank: Rank) -> None:
        self.rank = rank
        self.path = [self._node(game.copy(), 0)]  # empty once every route has failed
        self.fixed = 1  # how many nodes of the path have been played, and cannot be taken back
        self.failed: set[tuple[int, int, int, bool]] = set()
        self.longest = list(self.path)

    @property
    def stuck(self) -> bool:
        return len(self.path) < self.fixed

    def run(self, until: int, budget: int) -> int:
        """Extend the path to that tick, playing about `budget` ticks. Returns how many are left."""
        while budget > 0 and not self.stuck and not self.reaches(until):
            node = self.path[-1]
            if not node.untried:
                self.failed.add(_mark(self.path.pop().game))
                continue
            keys = 1 << node.untried.pop(0)
            game = node.game.copy()
            _play_move(game, keys)
            budget -= game.ticks - node.game.ticks + 4  # copying and ranking cost about that
            if game.alive and _mark(game) not in self.failed:
                self.path.append(self._node(game, keys))
                if game.ticks > self.longest[-1].game.ticks:
                    self.longest = list(self.path)
        return budget

    def reaches(self, tick: int) -> bool:
        """Whether the path is safe up to that tick, or clears the level before it."""
        if self.stuck:
            return False
        end = self.path[-1].game
        return end.ticks >= tick or end.phase != PLAY

    def _node(self, game: Game, keys: int) -> Node:
        return Node(game, keys, self.rank(game) if game.phase == PLAY else [])


def keys_along(path: list[Node]) -> list[int]:
    """The keys to hold, tick by tick, from a path's first node to its last."""
    keys: list[int] = []
    for node in path[1:]:
        keys += [node.keys] * (node.game.ticks - path[0].game.ticks - len(keys))
    return keys


def _play_move(game: Game, keys: int) -> None:
    """Hold the keys until Pac-Man is in another cell, or has stood still for a moment."""
    pac = game.pac
    column, row, still = pac.x >> 3, pac.y >> 3, 0
    while pac.x >> 3 == column and pac.y >> 3 == row and still < WAIT_TICKS:
        game.tick(keys)
        if game.phase != PLAY:
            return
        still += pac.halted and not game.freeze


def _mark(game: Game) -> tuple[int, int, int, bool]:
    return game.clock // TIME_GRAIN, *game.pac.cell, game.modes.fright > 0

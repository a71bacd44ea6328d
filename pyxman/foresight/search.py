"""Look for a safe route by playing copies of the game: the bot's way to see ahead.

The rules are deterministic, so a route that worked on a copy will work in the game. The search is
depth first, one cell a move. It is bounded by a count of ticks, never by a clock.
"""

from collections.abc import Callable
from dataclasses import dataclass

from ..directions import Cell, Direction
from ..rules.game import DYING, PLAY, GameState

Rank = Callable[
    [GameState], list[Direction]
]  # the directions worth trying from here, the best first
WAIT_TICKS = 8  # how long a move lasts if it leads nowhere
LONGEST_MOVE = 300  # ticks; a mod can hold him still for ever
TIME_GRAIN = 6  # being in one cell at two times this close counts as the same try


@dataclass(eq=False)
class Node:
    game: GameState
    keys: int  # these were held all the way from the node before
    untried: list[Direction]


class Search:
    def __init__(self, game: GameState, rank: Rank) -> None:
        self.rank = rank
        self.path = [self._node(game.copy(), 0)]  # empty once every route has failed
        self.failed: set[tuple[int, Cell, bool]] = set()
        self.longest = list(self.path)

    @property
    def stuck(self) -> bool:
        return not self.path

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
            if game.phase is not DYING and _mark(game) not in self.failed:
                self.path.append(self._node(game, keys))
                if game.ticks > self.longest[-1].game.ticks:
                    self.longest = list(self.path)
        return budget

    def reaches(self, tick: int) -> bool:
        """Whether the path is safe up to that tick, or clears the level before it."""
        if self.stuck:
            return False
        end = self.path[-1].game
        return end.ticks >= tick or end.phase is not PLAY

    def _node(self, game: GameState, keys: int) -> Node:
        return Node(game, keys, self.rank(game) if game.phase is PLAY else [])


def _play_move(game: GameState, keys: int) -> None:
    """Hold the keys until Pac-Man is in another cell, or has stood still for a moment."""
    pac = game.pac
    cell, still, limit = pac.cell, 0, game.ticks + LONGEST_MOVE
    while pac.cell == cell and still < WAIT_TICKS and game.phase is PLAY and game.ticks < limit:
        game.tick(keys)
        if pac.halted and not game.frozen:
            still += 1


def _mark(game: GameState) -> tuple[int, Cell, bool]:
    return game.life.clock // TIME_GRAIN, game.pac.cell, game.life.ghost_clock.fright > 0

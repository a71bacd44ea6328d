"""Look for a safe route by playing copies of the game: the bot's way to see ahead.

The rules are deterministic, so a route that worked on a copy will work in the game. The search is
depth first, one cell a move. It is bounded by a count of ticks, never by a clock.
"""

from collections.abc import Callable
from dataclasses import dataclass

from ..directions import Cell
from ..rules.game import DYING, GameState

Rank = Callable[[GameState], list[int]]  # the keys worth holding from here, the best first
WAIT_TICKS = 8  # how long a move lasts if it leads nowhere
LONGEST_MOVE = 300  # ticks; a mod can hold him still for ever
TIME_GRAIN = 6  # being in one cell at two times this close counts as the same try
PRESS_GRAIN = 30  # and so does having last pressed the button at two times this close
Mark = tuple[int, Cell, bool, int | None]


@dataclass(eq=False)
class Node:
    game: GameState
    keys: int  # these were held all the way from the node before
    untried: list[int]


class Search:
    def __init__(self, game: GameState, rank: Rank) -> None:
        self.rank = rank
        self.path = [self._node(game.copy(), 0)]  # empty once every route has failed
        self.failed: set[Mark] = set()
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
            keys = node.untried.pop(0)
            game = node.game.copy()
            _play_move(game, keys)
            budget -= game.ticks - node.game.ticks + 4  # copying and ranking cost about that
            if game.phase is not DYING and _mark(game) not in self.failed:
                self.path.append(self._node(game, keys))
                if game.ticks > self.longest[-1].game.ticks:
                    self.longest = list(self.path)
        return budget

    def reaches(self, tick: int) -> bool:
        """Whether the path is safe up to that tick, or to a cleared maze or a choice."""
        if self.stuck:
            return False
        end = self.path[-1].game
        return end.ticks >= tick or not end.is_moving

    def _node(self, game: GameState, keys: int) -> Node:
        return Node(game, keys, self.rank(game) if game.is_moving else [])


def _play_move(game: GameState, keys: int) -> None:
    """Hold the keys until Pac-Man is in another cell, or has stood still for a moment."""
    pac = game.pac
    cell, still, limit = pac.cell, 0, game.ticks + LONGEST_MOVE
    while pac.cell == cell and still < WAIT_TICKS and game.is_moving and game.ticks < limit:
        game.tick(keys)
        if pac.halted and not game.frozen:
            still += 1


def _mark(game: GameState) -> Mark:
    life = game.life
    press = None if life.pressed_at is None else life.pressed_at // PRESS_GRAIN
    return life.clock // TIME_GRAIN, life.pac.cell, life.ghost_clock.fright > 0, press

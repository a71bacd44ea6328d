"""A bot that plays only by keys. It heads for pellets or goals, by routes that it has tried."""

from collections.abc import Iterator

from ..directions import BUTTON, OPPOSITE, PICK_SHIFT
from ..rng import Rng
from ..rules.game import GameState
from .aims import Aims
from .search import TIME_GRAIN, Node, Search

HORIZON = 360  # ticks ahead that it tries to keep safe
BUDGET = 150  # ticks that it may play in its head for each real one
SAVINGS = 40 * BUDGET  # how much unused budget it may keep for a tight spot
BURST = 4 * BUDGET  # the most budget that it spends in one tick


class Bot(Iterator[int]):
    """Yields the keys for each tick of a game, which must be played with exactly those."""

    def __init__(self, game: GameState) -> None:
        self.game, self.guide = game, game.rules.bot_guide
        self.rng = Rng(game.seed, 1)
        self.search: Search | None = None
        self.move: Node | None = None  # the move that is being played
        self.budget = 0

    def __next__(self) -> int:
        game = self.game
        self.budget = min(self.budget + BUDGET, SAVINGS)
        if not game.is_moving:
            self.search = self.move = None
            return self.rng.below(len(game.offers[0].options)) << PICK_SHIFT if game.offers else 0
        search = self.search = self.search or Search(game, self.rank)
        spend = min(self.budget, BURST)
        self.budget -= spend - search.run(game.ticks + HORIZON, spend)
        if not self.move or self.move.game.ticks <= game.ticks:
            self.move = self._commit(search)
        return self.move.keys if self.move else 0

    def _commit(self, search: Search) -> Node | None:
        """Take the next move of the safe path or, failing that, of the one that lived longest."""
        if search.stuck or len(search.path) < 2:
            self.search = None
            later = (node for node in search.longest if node.game.ticks > self.game.ticks)
            move = next(later, None)
            if move:
                self.search = Search(move.game, self.rank)
            return move
        del search.path[0]
        if search.path[0] not in search.longest[:2]:
            search.longest = list(search.path)
        else:
            del search.longest[0]
        now = self.game.life.clock
        if len(search.failed) > 2000:
            search.failed = {mark for mark in search.failed if mark[0] * TIME_GRAIN >= now}
        return search.path[0]

    def rank(self, game: GameState) -> list[int]:
        """Toward the nearest aim first, turning back last; the seed breaks ties.

        Each way is tried with the button too, as a last resort unless there is a reason for it.
        """
        pac, wants_press = game.pac, False
        ways = self.rng.shuffled(game.maze.exits(pac.cell))
        ways.sort(key=lambda way: way is OPPOSITE[pac.heading])
        if self.guide:
            ways = self.guide(game, ways)
        else:
            best, wants_press = Aims(game).plan(ways)
            ways.sort(key=lambda way: way != best)
            ways += [] if pac.heading in ways else [pac.heading]
        plain = [1 << way for way in ways]
        if not game.rules.has_button or game.keys & BUTTON:  # it must come up before another press
            return plain
        pressed = [keys | BUTTON for keys in plain]
        return [*pressed[:wants_press], *plain, *pressed[wants_press:]]

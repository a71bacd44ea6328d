"""A bot with a player's weaknesses, for measuring how hard a game is.

It knows no game's rules. Like the game's own bot it tries moves on copies of the game, in the order
that the rules' guide suggests. But it looks only a moment ahead, and it misses some of its turns.
"""

from collections.abc import Callable, Iterator
from itertools import repeat, takewhile

from ..directions import Direction
from ..foresight.bot import Bot
from ..foresight.search import Search
from ..rng import Rng
from ..rules.game import GameState

FORESIGHT_TICKS = 15  # a quarter of a second
THINKING_TICKS = 300  # the most that it plays on copies for one move
MISSED_TURNS = 10  # percent
REACTION_TICKS = 15  # after a missed turn, it presses nothing for this long

Surroundings = Callable[[GameState, list[Direction]], list[Direction]]


def handicapped(game: GameState, guide: Surroundings | None = None) -> Iterator[int]:
    """The keys for each tick of the game. A `guide` takes the place of the rules' own."""
    bot, rng = Bot(game), Rng(game.seed, 2)
    bot.guide = guide or bot.guide
    while True:
        if game.offers:
            yield next(bot)
            continue
        search = Search(game, bot.rank)
        search.run(game.ticks + FORESIGHT_TICKS, THINKING_TICKS)
        _, *moves = search.path or search.longest
        if not moves:  # play is paused, or nothing can save him
            yield 0
        elif moves[0].keys != 1 << game.pac.heading and rng.below(100) < MISSED_TURNS:
            yield from takewhile(lambda _: not game.offers, repeat(0, REACTION_TICKS))
        else:
            yield from repeat(moves[0].keys, moves[0].game.ticks - game.ticks)

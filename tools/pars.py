"""Suggest each world's par, from the times of the handicapped bot.

python tools/pars.py [GAMES_PER_WORLD]
"""

import sys
from math import ceil
from statistics import quantiles

from difficulty import one_life

from pyxman.games.cart import cart
from pyxman.rules.game import CLEAR
from pyxman.rules.units import FPS


def clear_times(level: int, games: int) -> list[float]:
    """In seconds, of those games that it clears on one life."""
    ends = (one_life(level, seed) for seed in range(games))
    return [game.life.clock / FPS for game in ends if game.phase is CLEAR]


if __name__ == "__main__":
    count, spec = int(sys.argv[1]) if len(sys.argv) > 1 else 100, cart().main_game
    pars = []
    print("| World | Clears | Median | Upper quartile | Suggested par |\n|---|---|---|---|---|")
    for level in range(1, max(len(spec.mazes), len(spec.worlds)) + 1):
        times = clear_times(level, count)
        if len(times) < 2:
            sys.exit(f"The bot cleared level {level} in only {len(times)} of {count} games.")
        _, median, slow = quantiles(times)
        pars.append(ceil(slow))
        world = spec.world(level).title
        print(f"| {world} | {len(times)} | {median:.1f} s | {slow:.1f} s | {pars[-1]} s |")
    print(f"pars = {pars}")

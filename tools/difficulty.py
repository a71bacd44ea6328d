"""Print how often the handicapped bot clears each level of a game on one life.

python tools/difficulty.py [--game NAME] [--games PER_LEVEL]
"""

import argparse

from pyxman.games.catalogue import flexible_games
from pyxman.making.pars import one_life
from pyxman.rules.game import CLEAR

LEVELS = range(1, 14)


def clear_rate(level: int, games: int, name: str | None = None) -> float:
    """As a percentage."""
    return 100 * sum(one_life(level, seed, name).phase is CLEAR for seed in range(games)) / games


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", choices=[spec.name for spec in flexible_games()])
    parser.add_argument("--games", type=int, default=100, help="for each level")
    args = parser.parse_args()
    print("| Level | " + " | ".join(map(str, LEVELS)) + " |\n|" + "---|" * (len(LEVELS) + 1))
    rates = (f"{clear_rate(level, args.games, args.game):.0f}%" for level in LEVELS)
    print("| Cleared | " + " | ".join(rates) + " |")


if __name__ == "__main__":
    main()

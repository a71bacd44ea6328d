"""Haunt's figures, as docs/haunt.md gives them. The handicapped bot plays, and picks by chance.

python tools/haunt_figures.py runs|no_button|no_staying|charms|full COUNT
"""

import argparse
from collections.abc import Callable, Iterator
from statistics import mean, median
from typing import NamedTuple

from pyxman.directions import BUTTON
from pyxman.foresight.bot import Bot
from pyxman.games.mod_files import load
from pyxman.games.run import Run
from pyxman.games.setup import Setup
from pyxman.making.handicapped_bot import handicapped
from pyxman.rules.api import Game
from pyxman.rules.game import GameState
from pyxman.rules.units import FPS

POWERS, CHARMS = list(load("haunt_powers").POWERS), list(load("haunt_charms").all_charms())
STUCK_TICKS = 20 * 60 * FPS
CHARM_FLOOR = 6

Player = Callable[[GameState], Iterator[int]]


class Result(NamedTuple):
    won: bool
    floor: int
    ticks: int
    score: int
    deaths: tuple[int, ...]  # the floor of each


def begin(seed: int, power: str, floor: int = 1) -> GameState:
    """That power takes the place of the one that was picked."""
    state = Run(Setup.of("haunt", seed=seed, level=floor), rewinds=False).game
    state.tick(0)
    Game(state).mod("haunt_powers").chosen(Game(state), power)
    return state


def play(state: GameState, player: Player = handicapped, last_floor: int = 9) -> Result:
    deaths = []
    for keys in player(state):
        if state.over or state.ticks >= STUCK_TICKS or state.level.number > last_floor:
            break
        if any(event.kind.name == "CAUGHT" for event in state.tick(keys)):
            deaths.append(state.level.number)
    return Result(state.won, state.level.number, state.ticks, state.score, tuple(deaths))


def never_pressing(state: GameState) -> Iterator[int]:
    """The button is taken out of its rules, so that it does not count on one either."""
    state.rules = state.rules._replace(has_button=False)
    return (keys & ~BUTTON for keys in handicapped(state))


def summary(label: str, results: list[Result]) -> str:
    wins = [result.ticks / FPS / 60 for result in results if result.won]
    line = f"{label}: won {len(wins)} of {len(results)}"
    line += f", reached the finale in {sum(result.floor == 9 for result in results)}"
    line += f", floor {mean(result.floor for result in results):.1f} on average"
    line += f", past floor 1 in {sum(result.floor > 1 for result in results)}"
    line += f", stuck in {sum(result.ticks >= STUCK_TICKS for result in results)}"
    if wins:
        line += f"; a win takes {min(wins):.1f} to {max(wins):.1f} min, median {median(wins):.1f}"
    return line


def runs(seeds: range) -> Iterator[str]:
    """The powers take turns."""
    results = [play(begin(seed, POWERS[n % len(POWERS)])) for n, seed in enumerate(seeds)]
    yield summary("All", results)
    for place, power in enumerate(POWERS):
        yield summary(power, results[place :: len(POWERS)])
    deaths = [floor for result in results for floor in result.deaths]
    yield f"Deaths on each floor: {[deaths.count(floor) for floor in range(1, 10)]}"


def no_button(seeds: range) -> Iterator[str]:
    yield summary("Never pressing", [play(begin(seed, "Dash"), never_pressing) for seed in seeds])


def no_staying(seeds: range) -> Iterator[str]:
    vars(load("haunt_stairs")).update(BOT_STAYS=0)
    results = [play(begin(seed, POWERS[seed % len(POWERS)])) for seed in seeds]
    yield summary("Leaving at once", results)


def charms(seeds: range) -> Iterator[str]:
    """One floor with that charm alone, against the same seed and power with none."""

    def one_floor(seed: int, charm: str | None) -> Result:
        state = begin(seed, POWERS[seed % len(POWERS)], CHARM_FLOOR)
        game, state.offers = Game(state), ()
        game.mod("haunt_charms").picks = CHARM_FLOOR  # so that no more are owed
        if charm:
            game.mod("haunt_charms").chosen(game, charm)
        return play(state, last_floor=CHARM_FLOOR)

    plain = [one_floor(seed, None) for seed in seeds]
    for charm in (None, *CHARMS):
        results = [one_floor(seed, charm) for seed in seeds] if charm else plain
        changed = sum(ours != theirs for ours, theirs in zip(results, plain, strict=True))
        deaths = sum(len(result.deaths) for result in results)
        seconds = mean(result.ticks for result in results) / FPS
        yield f"{charm}: changed {changed} of {len(seeds)}, {deaths} deaths, {seconds:.0f} s"


def full(seeds: range) -> Iterator[str]:
    results = [play(begin(seed, POWERS[seed % len(POWERS)]), Bot) for seed in seeds]
    yield summary("The full bot", results)


def main() -> None:
    tables = {table.__name__: table for table in (runs, no_button, no_staying, charms, full)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("table", choices=tables)
    parser.add_argument("count", type=int)
    parser.add_argument("--first-seed", type=int, default=1000)
    parser.add_argument("--charms", nargs="+", choices=CHARMS, default=CHARMS)
    args = parser.parse_args()
    CHARMS[:] = args.charms
    for line in tables[args.table](range(args.first_seed, args.first_seed + args.count)):
        print(line, flush=True)


if __name__ == "__main__":
    main()

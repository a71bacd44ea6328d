"""Measure the coach over deaths from random steering: how often it offers a way out, and whether
that still works when followed late.

The check here shares nothing with the coach's own. It replays the run with the presses moved.
"""

import argparse
import random
import statistics
from collections.abc import Iterator, Sequence
from itertools import pairwise

from soak import random_keys

from pyxman.features.practice.advice import Advice, AdviceSearch
from pyxman.games.catalogue import flexible_games
from pyxman.games.run import Run
from pyxman.games.setup import Setup
from pyxman.rng import Rng
from pyxman.rules.game import PLAY, GameState

LATE = 9  # ticks: 150 ms
MIXTURES = 20


def play_to_death(setup: Setup) -> Run:
    run, keys = Run(setup), random_keys(Rng(setup.seed))
    while run.game.alive:
        run.tick(next(keys))
    return run


def ask(run: Run, speed: int = 100) -> tuple[Advice | None, int]:
    """The coach's advice, and the frames that it took."""
    search, frames = AdviceSearch(run, speed=speed), 0
    while not search.done:
        search.work()
        frames += 1
    return search.advice, frames


def late_versions(held: int, keys: Sequence[int], late: int = LATE) -> Iterator[list[int]]:
    """The keys with every press late by each delay, with each late alone, and with mixtures."""
    presses = [tick for tick, (old, new) in enumerate(pairwise([held, *keys])) if old != new]
    chance = random.Random(len(keys))
    plans = [[delay] * len(presses) for delay in range(late + 1)]
    plans += [[late * (press == alone) for press in presses] for alone in presses]
    plans += [[chance.randint(0, late) for _ in presses] for _ in range(MIXTURES)]
    for delays in plans:
        version = [held] * len(keys)
        for press, delay in zip(presses, delays, strict=True):
            version[press + delay :] = [keys[press]] * (len(keys) - press - delay)
        yield version


def gets_away(start: GameState, keys: Sequence[int]) -> bool:
    """Whether he lives, and never swaps cells with a ghost."""
    game = start.copy()
    for held in keys:
        was, ghosts_were = game.pac.cell, [ghost.cell for ghost in game.ghosts]
        game.tick(held)
        if game.phase is not PLAY:
            break
        for ghost, ghost_was in zip(game.ghosts, ghosts_were, strict=True):
            if ghost.solid and ghost.cell == was != ghost_was == game.pac.cell:
                return False
    return game.alive


def forgives(run: Run, advice: Advice, late: int = LATE) -> bool:
    start, held = run.game_at(advice.start), run.keys[advice.start - 1]
    return all(gets_away(start, keys) for keys in late_versions(held, advice.keys, late))


def main() -> None:
    games = [spec.name for spec in flexible_games()]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=games)
    parser.add_argument("--deaths", type=int, default=100, help="for each game")
    args = parser.parse_args()
    print("| Game | Offers | Offers that work when late | Lead | Median search | Longest search |")
    print("|---|---|---|---|---|---|")
    for game in args.games:
        leads, waits, working = [], [], 0
        for seed in range(args.deaths):
            run = play_to_death(Setup.of(game, seed=seed, level=1 + seed % 10))
            advice, frames = ask(run)
            waits.append(frames)
            if advice:
                leads.append(run.ticks - advice.start)
                working += forgives(run, advice)
        lead, wait = statistics.median_low(leads or [0]), statistics.median_low(waits)
        print(f"| {game} | {len(leads)} | {working} | {lead} | {wait} | {max(waits)} |", flush=True)


if __name__ == "__main__":
    main()

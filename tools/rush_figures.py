"""Measure Rush with the bots, and print the figures for docs/measurements.md.

python tools/rush_figures.py [SEEDS]
"""

import sys
from collections.abc import Callable, Iterator
from functools import partial
from statistics import mean, median
from typing import NamedTuple

from soak import random_keys

from pyxman.directions import DIRECTIONS
from pyxman.features.rush.goal import rush_of
from pyxman.features.rush.routes import rank_ways
from pyxman.features.rush.rules import RushGameType
from pyxman.foresight.bot import Bot
from pyxman.games.cart import cart
from pyxman.games.catalogue import type_of
from pyxman.games.run import Run
from pyxman.games.setup import Setup
from pyxman.making.handicapped_bot import handicapped
from pyxman.rng import Rng
from pyxman.rules.events import Kind, kinds
from pyxman.rules.game import DYING, PLAY, GameState
from pyxman.rules.units import FPS

GAME = next(game for game in cart().games if isinstance(type_of(game), RushGameType))
# A hit is avoidable if other keys, from WARNING ticks before it, leave him unhurt SAFE_AFTER later.
WARNING = SAFE_AFTER = FPS // 2
IMPATIENT = partial(rank_ways, patient=False)  # a guide that takes each power pellet as it comes


class Result(NamedTuple):
    run: Run
    score: int
    halves: int
    chain: int  # the longest
    drought: float  # the most seconds without scoring
    hits: list[int]  # ticks


def play(player: Callable[[GameState], Iterator[int]], seed: int = 0) -> Result:
    run = Run(Setup.of(GAME, seed=seed))
    game, keys = run.game, player(run.game)
    chain, drought, scored, hits = 0, 0, game.rules.opening_ticks, []
    while not run.over:
        events = run.tick(next(keys))
        chain, drought = max(chain, game.life.chain), max(drought, game.ticks - scored)
        if any(event.points for event in events):
            scored = game.ticks
        if Kind.CAUGHT in kinds(events):
            hits.append(game.ticks)
    return Result(run, game.score, rush_of(game).halves, chain, drought / FPS, hits)


def impatient_bot(game: GameState) -> Bot:
    bot = Bot(game)
    bot.guide = IMPATIENT
    return bot


def avoidable(run: Run, hit: int) -> bool:
    """Try every direction every third tick, from half a second before the hit."""
    games, tried = [run.game_at(hit - WARNING)], set()
    while games:
        start = games.pop()
        if start.ticks >= hit + SAFE_AFTER or start.phase is not PLAY:
            return True
        for way in DIRECTIONS:
            game = start.copy()
            for _ in range(3):
                game.tick(1 << way)
            mark = game.ticks, game.pac.point, game.pac.heading
            if game.phase is not DYING and mark not in tried:
                tried.add(mark)
                games.append(game)
    return False


def report(seeds: int) -> Iterator[tuple[str, str]]:
    few = range(max(seeds // 6, 1))
    best = [play(Bot, seed) for seed in few]
    hasty = mean(play(impatient_bot, seed).score for seed in few)
    top = mean(result.score for result in best)
    yield f"The bot, over {len(few)} seeds: mean score", f"{top:,.0f}"
    yield "Its fewest halves", str(min(result.halves for result in best))
    yield "Its longest chain, in its worst game", str(min(result.chain for result in best))
    yield "Its longest time without scoring", f"{max(r.drought for r in best):.1f} s"
    yield (
        "Eating each power pellet at once",
        f"{hasty:,.0f}; saving it gives {top / hasty:.2f} times that",
    )

    lucky = mean(play(lambda game: random_keys(Rng(game.seed)), n).score for n in range(seeds))
    yield (
        f"Random keys, over {seeds} seeds",
        f"{lucky:,.0f}; the bot gets {top / lucky:.0f} times that",
    )

    games = [play(partial(handicapped, guide=IMPATIENT), seed) for seed in range(seeds)]
    scores, bronze = [game.score for game in games], rush_of(games[0].run.game).plan.trophies[0]
    yield f"The handicapped bot, over {seeds} seeds: median score", f"{median(scores):,.0f}"
    yield f"Its games that win bronze ({bronze:,})", str(sum(s >= bronze for s in scores))
    yield "Its halves a game", f"{mean(game.halves for game in games):.1f}"
    yield "Its hits a game", f"{mean(len(game.hits) for game in games):.1f}"
    yield "Its games with a chain of 8", str(sum(game.chain >= 8 for game in games))
    fair = [avoidable(game.run, hit) for game in games for hit in game.hits]
    yield "Its hits that no keys half a second earlier avoid", f"{fair.count(False)} of {len(fair)}"


if __name__ == "__main__":
    print("| Measure | Figure |\n|---|---|")
    for measure, figure in report(int(sys.argv[1]) if len(sys.argv) > 1 else 30):
        print(f"| {measure} | {figure} |", flush=True)

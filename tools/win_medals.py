"""Search for keys that win every medal of a journey, for the tests to replay.

    python tools/win_medals.py > tests/data/medals.jsonl
    python tools/win_medals.py --game twist > tests/data/twist_medals.jsonl

The game's bot clears the maze. At each power pellet, a beam search tries to catch every ghost. For
a feat, the bot first takes short random walks on copies, and keeps those that earn the bonus.
"""

import argparse
import json
import sys
from collections.abc import Iterator
from itertools import groupby

from pyxman.features.journey.medals import MazeStats, Medal, StatsTracker
from pyxman.features.journey.rules import Feat, feats_of, journeys, pars_of
from pyxman.foresight.bot import Bot
from pyxman.games.cart import GameSpec, cart
from pyxman.games.run import Run
from pyxman.games.setup import Setup
from pyxman.rng import Rng
from pyxman.rules.events import Kind, kinds
from pyxman.rules.game import PLAY, GameState

SEEDS = range(200)
BEAM = 24
MOVE_TICKS = 8
WALKS, WALK_TICKS = 8, 360
PATIENCE_TICKS = 3600
SAFE_TICKS = 60  # a walk must live this long after its bonus


def hunt(start: GameState) -> list[int]:
    """Keys that eat every ghost before the fright ends; none if the search finds none."""
    beam: list[tuple[GameState, list[int]]] = [(start, [])]
    while beam:
        found = {}
        for game, keys in beam:
            for way in game.maze.exits(game.pac.cell):
                after, more = game.copy(), list(keys)
                while after.frozen or len(more) < len(keys) + MOVE_TICKS:
                    more.append(1 << way)
                    after.tick(1 << way)
                chain, scared = after.life.chain, sum(ghost.frightened for ghost in after.ghosts)
                if after.phase is PLAY and chain + scared == len(after.ghosts):
                    if not scared:
                        return more
                    found[after.pac.point, chain] = after, more
        beam = sorted(found.values(), key=lambda entry: _work_left(entry[0]))[:BEAM]
    return []


def _work_left(game: GameState) -> tuple[int, int]:
    x, y = game.pac.point
    gaps = [abs(g.point[0] - x) + abs(g.point[1] - y) for g in game.ghosts if g.frightened]
    return len(gaps), min(gaps)


def walk_to_bonus(start: GameState, bonus: str, rng: Rng) -> list[int]:
    """Keys that soon earn a mod's bonus, or else that pass the time and leave the most pellets."""
    best: tuple[int, list[int]] = 0, []
    for _ in range(WALKS):
        game, earned_at = start.copy(), 0
        keys: list[int] = []
        bot = Bot(game)
        bot.rng = Rng(rng.below(1 << 30))
        bot.guide = lambda _, ways: ways  # which come shuffled, with turning back last
        while game.alive and len(keys) < (earned_at + SAFE_TICKS if earned_at else WALK_TICKS):
            keys.append(next(bot))
            if any(event.words == bonus for event in game.tick(keys[-1])):
                earned_at = earned_at or len(keys)
        if earned_at and game.alive:
            return keys[:earned_at]
        if game.alive:
            best = max(best, (game.level.left, keys[:-SAFE_TICKS]))
    return best[1]


def attempt(setup: Setup, feat: Feat | None, bonuses: int) -> tuple[Run, MazeStats | None]:
    """One life in a world, seeking so many of the feat's bonus. It has no stats if it fails."""
    run, tracker, rng = Run(setup), StatsTracker(), Rng(setup.seed)
    game, bot = run.game, Bot(run.game)
    planned: list[int] = []
    stats, chained = None, bool(feat)
    while game.alive and not stats:
        if feat and bonuses > 0 and not planned and game.phase is PLAY:
            planned, bot = walk_to_bonus(game, feat.bonus, rng), Bot(game)
            if not planned or game.ticks > PATIENCE_TICKS:
                break
        events = run.tick(planned.pop(0) if planned else next(bot))
        stats = tracker.hear(game, events)
        bonuses -= sum(event.words == feat.bonus for event in events) if feat else 0
        if not chained and Kind.POWER in kinds(events) and (planned := hunt(game)):
            bot, chained = Bot(game), True
    return run, stats


def winning_runs(spec: GameSpec, world: int) -> Iterator[Run]:
    """One run that wins all three medals. A feat may take too long for that, and get its own."""
    par, feat, wanted = pars_of(spec)[world - 1], feats_of(spec)[world - 1], set(Medal)
    for seed in SEEDS:
        bonuses = feat.times if feat and Medal.GHOSTS in wanted else 0
        run, stats = attempt(Setup.of(spec.name, level=world, seed=seed), feat, bonuses)
        won = wanted & set(stats.medals(par, feat) if stats else ())
        if won == wanted or (feat and Medal.GHOSTS in won):
            yield run
            if not (wanted := wanted - won):
                return
    sys.exit(f"No keys were found for world {world}.")


def main() -> None:
    parser = argparse.ArgumentParser(description="Search for keys that win a journey's medals.")
    names = [spec.name for spec in journeys()]
    parser.add_argument("--game", choices=names, default=names[0])
    spec = cart().games[parser.parse_args().game]
    for world in range(1, len(pars_of(spec)) + 1):
        for run in winning_runs(spec, world):
            holds = [[keys, len(list(ticks))] for keys, ticks in groupby(run.keys)]
            row = {"world": world, "seed": run.setup.seed, "holds": holds}
            print(json.dumps(row, separators=(",", ":")), flush=True)


if __name__ == "__main__":
    main()

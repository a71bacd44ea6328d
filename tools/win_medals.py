"""Search for keys that win all three medals in each world, for tests/journey/ to replay.

    python tools/win_medals.py > tests/data/medals.jsonl

The game's bot clears the maze. At each power pellet, a beam search tries to catch every ghost.
"""

import json
import sys
from itertools import groupby

from pyxman.features.journey.medals import MazeStats, Medal, StatsTracker
from pyxman.features.journey.rules import pars_of
from pyxman.foresight.bot import Bot
from pyxman.games.cart import cart
from pyxman.games.run import Run
from pyxman.games.setup import Setup
from pyxman.rules.events import Kind, kinds
from pyxman.rules.game import PLAY, Game

SEEDS = range(200)
BEAM = 24
MOVE_TICKS = 8


def hunt(start: Game) -> list[int]:
    """Keys that eat every ghost before the fright ends; none if the search finds none."""
    beam: list[tuple[Game, list[int]]] = [(start, [])]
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


def _work_left(game: Game) -> tuple[int, int]:
    x, y = game.pac.point
    gaps = [abs(g.point[0] - x) + abs(g.point[1] - y) for g in game.ghosts if g.frightened]
    return len(gaps), min(gaps)


def attempt(level: int, seed: int) -> tuple[Run, MazeStats | None]:
    """One life in a world. It has no stats if it ends in a death."""
    run, tracker = Run(Setup.of(level=level, seed=seed)), StatsTracker()
    game, bot = run.game, Bot(run.game)
    planned: list[int] = []
    stats, chained = None, False
    while game.alive and not stats:
        events = run.tick(planned.pop(0) if planned else next(bot))
        stats = tracker.hear(game, events)
        if not chained and Kind.POWER in kinds(events) and (planned := hunt(game)):
            bot, chained = Bot(game), True
    return run, stats


if __name__ == "__main__":
    for world, par in enumerate(pars_of(cart().main_game), 1):
        for seed in SEEDS:
            run, stats = attempt(world, seed)
            if stats and stats.medals(par) == list(Medal):
                holds = [[keys, len(list(ticks))] for keys, ticks in groupby(run.keys)]
                row = {"world": world, "seed": seed, "holds": holds}
                print(json.dumps(row, separators=(",", ":")), flush=True)
                break
        else:
            sys.exit(f"No keys were found for world {world}.")

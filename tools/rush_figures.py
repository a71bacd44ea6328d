"""Measure Rush with the bots, and print the table in docs/rush.md.

    python tools/rush_figures.py [SEEDS]

The handicapped bot is difficulty.py's: it sees the hunters a quarter of a second late and misses
one turn in ten. It gets no help from the slow-down, and takes a power pellet as soon as it can.
"""

import heapq
import sys
from collections import deque
from collections.abc import Callable, Iterator
from statistics import mean, median
from typing import NamedTuple

from difficulty import LATE_TICKS, MISSED_TURNS, danger_from
from soak import random_keys

from pyxman.directions import DIRECTIONS, OPPOSITE, Cell, Direction
from pyxman.features.rush import routes as racing
from pyxman.features.rush.goal import rush_of
from pyxman.features.rush.rules import race_plan
from pyxman.foresight.bot import Bot
from pyxman.games.cart import cart
from pyxman.games.run import Run
from pyxman.games.setup import Setup
from pyxman.rng import Rng
from pyxman.rules.events import Kind, kinds
from pyxman.rules.game import DYING, PLAY, Game
from pyxman.rules.maze import Maze
from pyxman.rules.units import FPS, cell_of

GAME = next(game.name for game in cart().games.values() if game.is_race)
WARNING = FPS // 2  # a hit is fair if other keys from this long before it
SAFE_AFTER = FPS // 2  # would have left him unhurt for this long after it
TRAIN_COST = 200


class Result(NamedTuple):
    run: Run
    score: int
    halves: int
    chain: int  # the longest
    drought: float  # the most seconds without scoring
    hits: list[int]  # ticks


def play(player: Callable[[Game], Iterator[int]], seed: int = 0) -> Result:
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


def handicapped(game: Game) -> Iterator[int]:
    rng, keys, decided_in = Rng(game.seed, 2), 0, None
    seen: deque[list[tuple[Cell, Direction]]] = deque(maxlen=LATE_TICKS + 1)
    while True:
        safe, pac = game.life.modes.fright > FPS, game.pac
        seen.append([(g.cell, g.heading) for g in game.ghosts if g.solid and not (g.blue and safe)])
        if pac.cell != decided_in or (pac.halted and game.ticks % LATE_TICKS == 0):
            decided_in = pac.cell
            way = _choose(game, seen[0])
            missed = way != pac.heading and rng.below(100) < MISSED_TURNS
            keys = 0 if missed else 1 << way
        yield keys


def _choose(game: Game, hunters: list[tuple[Cell, Direction]]) -> Direction:
    """The first step of the cheapest way to an aim, where the hunters and the train cost more."""
    rush, maze, pac = rush_of(game), game.maze, game.pac
    wanted, _ = racing.aims(game, rush, patient=False)
    danger, ways = danger_from(maze, hunters), maze.exits(pac.cell)
    tail = list(map(cell_of, rush.train.places)) if rush.train.following else []
    if tail:
        ways = tuple(way for way in ways if way is not OPPOSITE[pac.heading])
    queue = []
    for way in ways:
        # With a train behind there is no turning back, so all of the corridor counts.
        risk = sum(danger.get(cell, 0) for cell in _corridor(maze, pac.cell, way)) if tail else 0
        queue.append((risk + 2 * (way is OPPOSITE[pac.heading]), 0, pac.cell, way, way))
    heapq.heapify(queue)
    done, best = {pac.cell}, (10**6, pac.heading)
    while queue and queue[0][0] < best[0]:
        cost, steps, cell, way, first = heapq.heappop(queue)
        cell = maze.board.step(cell, way)
        if cell not in done:
            done.add(cell)
            # By the time that he gets there, the end of the train will have moved on.
            blocked = cell in tail[: max(len(tail) - 2 * steps, 0)]
            cost += 1 + danger.get(cell, 0) + TRAIN_COST * blocked
            if cell in wanted:
                best = min(best, (cost, first))
            for onward in maze.exits(cell):
                heapq.heappush(queue, (cost, steps + 1, cell, onward, first))
    return best[1]


def _corridor(maze: Maze, cell: Cell, way: Direction) -> Iterator[Cell]:
    """The cells that way, up to the next junction."""
    ways = [way]
    while len(ways) == 1:
        cell = maze.board.step(cell, ways[0])
        yield cell
        ways = [onward for onward in maze.exits(cell) if onward is not OPPOSITE[ways[0]]]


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
    hasty = mean(play(lambda game: Bot(game, patient=False), seed).score for seed in few)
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

    games = [play(handicapped, seed) for seed in range(seeds)]
    scores, bronze = [game.score for game in games], race_plan(GAME).trophies[0]
    yield f"The handicapped bot, over {seeds} seeds: median score", f"{median(scores):,.0f}"
    yield f"Its games that win bronze ({bronze:,})", str(sum(s >= bronze for s in scores))
    yield "Its halves a game", f"{mean(game.halves for game in games):.1f}"
    yield "Its hits a game", f"{mean(len(game.hits) for game in games):.1f}"
    yield "Its games with a chain of 8", str(sum(game.chain >= 8 for game in games))
    fair = [avoidable(game.run, hit) for game in games for hit in game.hits]
    yield "Its hits that no keys half a second earlier avoid", f"{fair.count(False)} of {len(fair)}"


if __name__ == "__main__":
    for measure, figure in report(int(sys.argv[1]) if len(sys.argv) > 1 else 30):
        print(f"| {measure} | {figure} |", flush=True)

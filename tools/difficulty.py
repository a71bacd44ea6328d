"""Measure Pocket's difficulty with a handicapped bot, and draw the chart for the docs.

    python tools/difficulty.py [GAMES_PER_LEVEL]

Unlike the game's own bot, this one cannot play the rules in its head. It sees the ghosts as they
were a quarter of a second ago, and it misses some of the turns that it means to take.
"""

import heapq
import sys
from collections import deque
from concurrent.futures import ProcessPoolExecutor
from itertools import repeat
from pathlib import Path

from pyxman.directions import DX, DY, OPPOSITE, Cell, Direction
from pyxman.games.run import Run
from pyxman.games.setup import Setup
from pyxman.rng import Rng
from pyxman.rules.game import CLEAR, PLAY, READY, Game
from pyxman.rules.maze import Maze

LATE_TICKS = 15  # 250 ms
MISSED_TURNS = 10  # percent
WARY_CELLS = 5
PATIENCE = 3 * 60 * 60
LEVELS = range(1, 14)
CHART = Path(__file__).resolve().parent.parent / "docs" / "images" / "difficulty.png"

# The dangerous ghosts with their headings, and the pellets.
Sighting = tuple[list[tuple[Cell, Direction]], bytes]


def one_life(level: int, seed: int) -> Game:
    """The game as it stands when the bot has cleared this level, or has failed to."""
    run = Run(Setup.of(level=level, seed=seed))
    game, rng = run.game, Rng(seed, level)
    seen: deque[Sighting] = deque(maxlen=LATE_TICKS + 1)
    keys, decided_in = 0, None
    while game.phase in (READY, PLAY) and game.ticks < PATIENCE:
        safe = game.life.modes.fright > 60  # it stops trusting the blue a second early
        ghosts = [g for g in game.ghosts if g.solid and not (g.blue and safe)]
        seen.append(([(g.cell, g.heading) for g in ghosts], game.stage.pellets.dump()))
        pac = game.pac
        if pac.cell != decided_in or (pac.halted and game.ticks % LATE_TICKS == 0):
            decided_in = pac.cell
            way = choose(game, seen[0], rng)
            missed = way != pac.heading and rng.below(100) < MISSED_TURNS
            keys = 0 if missed else 1 << way
        run.tick(keys)
    return game


def choose(game: Game, sighting: Sighting, rng: Rng) -> Direction:
    """The first step of the cheapest way to a pellet, where cells in front of ghosts cost more."""
    board, (ghosts, pellets) = game.maze.board, sighting
    danger = danger_from(game.maze, ghosts)
    here, heading = game.pac.cell, game.pac.heading
    behind = here[0] - DX[heading], here[1] - DY[heading]  # it knows that it has just eaten there
    queue = [
        (2 * (way == OPPOSITE[heading]) + danger.get(cell, 0), rng.below(99), cell, way)
        for way in game.maze.exits(here)
        for cell in [board.step(here, way)]
    ]
    heapq.heapify(queue)
    done = {here}
    while queue:
        cost, luck, cell, first = heapq.heappop(queue)
        if cell not in done:
            done.add(cell)
            if pellets[board.index(cell)] and cell != behind:
                return first
            for way in game.maze.exits(cell):
                onward = board.step(cell, way)
                heapq.heappush(queue, (cost + 1 + danger.get(onward, 0), luck, onward, first))
    return heading


def danger_from(maze: Maze, ghosts: list[tuple[Cell, Direction]]) -> dict[Cell, int]:
    """A cost for each cell that a ghost could soon reach: the sooner, the higher."""
    danger: dict[Cell, int] = {}
    for start, heading in ghosts:
        ahead = [(start, heading, 0)]
        for cell, way, steps in ahead:
            danger[cell] = max(danger.get(cell, 0), 3 ** (WARY_CELLS - steps))
            if steps < WARY_CELLS:
                ways = (w for w in maze.exits(cell) if w != OPPOSITE[way])
                ahead += [(maze.board.step(cell, w), w, steps + 1) for w in ways]
    return danger


def clear_rate(level: int, games: int) -> float:
    return 100 * sum(one_life(level, seed).phase is CLEAR for seed in range(games)) / games


def draw_chart(rates: list[float], games: int) -> None:
    from matplotlib.figure import Figure

    figure = Figure(figsize=(7, 3), layout="constrained")
    axes = figure.subplots()
    axes.bar_label(axes.bar(LEVELS, rates, color="#29adff"), fmt="%.0f")
    axes.set(xlabel="Pocket level", ylabel="Cleared on one life (%)", xticks=LEVELS, ylim=(0, 108))
    axes.set_title(f"The handicapped bot, {games} games a level")
    axes.spines[["top", "right"]].set_visible(False)
    figure.savefig(CHART, dpi=100)


if __name__ == "__main__":
    count = int(sys.argv[1]) if len(sys.argv) > 1 else 400
    with ProcessPoolExecutor() as pool:
        results = list(pool.map(clear_rate, LEVELS, repeat(count)))
    for number, rate in zip(LEVELS, results, strict=True):
        print(f"level {number:2}: {rate:3.0f}%")
    draw_chart(results, count)

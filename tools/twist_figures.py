"""Measure Twist with the bots, and print the figures for docs/measurements.md.

python tools/twist_figures.py [TABLE ...] [--mazes N ...]
"""

import argparse
from collections.abc import Iterator, Sequence
from math import sqrt
from statistics import mean, median, stdev
from typing import NamedTuple

from pyxman import Game
from pyxman.directions import Cell
from pyxman.features.journey.company import mazes_by_mod
from pyxman.foresight.bot import Bot
from pyxman.games.cart import cart
from pyxman.games.setup import Setup
from pyxman.games.world_names import named_world
from pyxman.making.handicapped_bot import handicapped
from pyxman.making.pars import PATIENCE_TICKS, par_for
from pyxman.rng import Rng
from pyxman.rules.game import CLEAR, OVER, PLAY, READY, GameState
from pyxman.rules.goals import ClearMazes
from pyxman.rules.mod import Mod
from pyxman.rules.ruleset import Ruleset
from pyxman.rules.units import FPS

TWIST = cart().games["twist"]
RULES = Setup.of("twist").rules()
BOT_GAMES, HANDICAPPED_GAMES, RANDOM_GAMES = 10, 40, 200
FEWEST_PAIRS = 10  # with fewer, a mean says too little
RANDOM_TICKS = 10 * FPS
STUCK_TICKS = 5 * FPS  # longer than any stun, or any wait for a charge
STILL_TICKS = 2 * 60 * FPS


def begin(level: int, seed: int) -> GameState:
    return GameState(RULES, ClearMazes(), level, seed)


def clears(levels: Sequence[int]) -> Iterator[str]:
    yield f"| Maze | Cleared, of {BOT_GAMES} |\n|---|---|"
    for level in levels:
        games = [begin(level, seed) for seed in range(BOT_GAMES)]
        for game in games:
            bot = Bot(game)
            while game.phase not in (CLEAR, OVER) and game.ticks < PATIENCE_TICKS:
                game.tick(next(bot))
        yield f"| {title(level)} | {sum(game.phase is CLEAR for game in games)} |"


class Trace(NamedTuple):
    """One life of the handicapped bot."""

    figures: tuple[float, ...]  # lost (0 or 100), score, stuns, and ghosts sent home
    seconds: float | None  # if it cleared the maze
    player: list[object]  # his cell at each tick of play
    ghosts: list[object]  # and their cells


def trace(rules: Ruleset, level: int, seed: int) -> Trace:
    game = GameState(rules, ClearMazes(), level, seed)
    keys, view = handicapped(game), Game(game)
    player: list[object] = []
    ghosts: list[object] = []
    stuns = sent_home = 0
    before = view.ghosts
    while game.phase in (READY, PLAY) and game.ticks < PATIENCE_TICKS:
        game.tick(next(keys))
        if game.phase is PLAY:
            after = view.ghosts
            for was, now in zip(before, after, strict=True):
                stuns += bool(now.stunned and not was.stunned)
                sent_home += now.state == "eyes" and was.state != "eyes"
            player.append(game.pac.cell)
            ghosts.append([ghost.cell for ghost in after])
            before = after
    seconds = game.life.clock / FPS if game.phase is CLEAR else None
    return Trace((0 if seconds else 100, game.score, stuns, sent_home), seconds, player, ghosts)


def summary(rules: Ruleset, level: int) -> str:
    traces = (trace(rules, level, seed) for seed in range(HANDICAPPED_GAMES))
    times = [each.seconds for each in traces if each.seconds]
    lost = f"{1 - len(times) / HANDICAPPED_GAMES:.0%}"
    return f"{lost} | {median(times):.1f} s | {par_for(times)} s" if times else f"{lost} | | "


def losses(levels: Sequence[int]) -> Iterator[str]:
    yield "| Maze | Lost | Median | Suggested par |\n|---|---|---|---|"
    for level in levels:
        yield f"| {title(level)} | {summary(RULES, level)} |"


def pocket_losses(levels: Sequence[int]) -> Iterator[str]:
    yield "| Maze | Lost | Median | Suggested par |\n|---|---|---|---|"
    for level in levels[:6]:
        yield f"| Pocket {level} | {summary(Setup.of('pocket').rules(), level)} |"


def rule_off(levels: Sequence[int]) -> Iterator[str]:
    """Each rule's second maze, or its only one, against the same with its symbols as bare floor."""
    yield "| Maze | Mod | Lost, % | Score | Stuns | Sent home | Seconds | He parts | Ghosts part |"
    yield "|---" * 9 + "|"
    for mod, mazes in mazes_by_mod(TWIST).items():
        level = mazes[:2][-1]
        if level not in levels or mod.links is not Mod.links:  # its links may join the maze up
            continue
        idle = type("Idle", (Mod,), {"symbols": mod.symbols})
        without = RULES._replace(mods=tuple(idle if each is mod else each for each in RULES.mods))
        seeds = range(HANDICAPPED_GAMES)
        pairs = [(trace(RULES, level, seed), trace(without, level, seed)) for seed in seeds]
        cells = [
            compared([(on.figures[n], off.figures[n]) for on, off in pairs], places)
            for n, places in enumerate((0, 0, 1, 1))
        ]
        cells += [
            compared(
                [(on.seconds, off.seconds) for on, off in pairs if on.seconds and off.seconds]
            ),
            parting([(on.player, off.player) for on, off in pairs]),
            parting([(on.ghosts, off.ghosts) for on, off in pairs]),
        ]
        yield f"| {title(level)} | {mod.__name__} | {' | '.join(cells)} |"


def compared(pairs: list[tuple[float, float]], places: int = 1) -> str:
    """The means, on and off; in bold if they differ by over three standard errors."""
    if len(pairs) < FEWEST_PAIRS:
        return "too few"
    ons, offs = zip(*pairs, strict=True)
    gains = [on - off for on, off in pairs]
    means = f"{mean(ons):.{places}f} / {mean(offs):.{places}f}"
    return f"**{means}**" if abs(mean(gains)) > 3 * stdev(gains) / sqrt(len(gains)) else means


def parting(pairs: list[tuple[list[object], list[object]]]) -> str:
    """How many pairs of routes ever differ, and the median time at which those first do.

    That shows when a rule first matters, and not how much, since any small change grows.
    """
    ticks = []
    for on, off in pairs:
        apart = [here != there for here, there in zip(on, off, strict=False)]
        if any(apart):
            ticks.append(apart.index(True))
    return f"{len(ticks) / len(pairs):.0%}, at {median(ticks) / FPS:.1f} s" if ticks else "never"


def random_keys(levels: Sequence[int]) -> Iterator[str]:
    yield f"| Maze | Faults in {RANDOM_GAMES} games |\n|---|---|"
    for level in levels:
        faults = [fault for seed in range(RANDOM_GAMES) if (fault := first_fault(level, seed))]
        yield f"| {title(level)} | {'; '.join(faults) or 'none'} |"


def first_fault(level: int, seed: int) -> str:
    """Play random keys, and say if anyone is in a wall or is stuck."""
    game, rng, keys = begin(level, seed), Rng(seed, 3), 0
    rests: dict[int, tuple[Cell, int]] = {}  # each actor's cell, and when it came there
    for tick in range(game.rules.opening_ticks + RANDOM_TICKS):
        keys = rng.below(16) if rng.below(12) == 0 else keys
        game.tick(keys)
        if game.phase is not PLAY:
            rests.clear()
        elif tick % 4 == 0:  # nobody crosses a cell in less time
            view = Game(game)
            for actor in (view.player, *view.ghosts):
                if actor.state in ("house", "eyes"):
                    rests.pop(actor.number, None)
                elif game.maze.board.rows[actor.cell[1]][actor.cell[0]] == "#":
                    return f"seed {seed}: {actor.name} is in a wall"
                elif rests.get(actor.number, (None,))[0] != actor.cell:
                    rests[actor.number] = actor.cell, tick
                elif tick - rests[actor.number][1] > STUCK_TICKS:
                    if not actor.is_player or not can_leave(game):
                        return f"seed {seed}: {actor.name} is stuck at {actor.cell}"
                    del rests[actor.number]
    return ""


def can_leave(game: GameState) -> bool:
    for way in range(4):
        trial = game.copy()
        for _ in range(FPS):
            trial.tick(1 << way)
            if trial.pac.cell != game.pac.cell:
                return True
    return False


def standing_still(levels: Sequence[int]) -> Iterator[str]:
    yield "| Maze | Cells tried | Longest wait, seconds | Never caught at |\n|---|---|---|---|"
    for level in levels:
        waits: dict[Cell, int] = {}
        for seed in range(BOT_GAMES):
            game = begin(level, seed)
            bot = Bot(game)
            while game.phase not in (CLEAR, OVER) and game.ticks < PATIENCE_TICKS:
                game.tick(next(bot))
                if game.phase is PLAY and game.pac.cell not in waits:
                    waits[game.pac.cell] = ticks_until_caught(game.copy())
        safe = " ".join(f"{x},{y}" for (x, y), wait in waits.items() if wait == STILL_TICKS)
        yield f"| {title(level)} | {len(waits)} | {max(waits.values()) / FPS:.0f} | {safe} |"


def ticks_until_caught(game: GameState) -> int:
    """Hold him at the centre of his cell, even where a player could not stop."""
    view = Game(game)
    view.move(view.player, view.player.cell)
    view.stun(view.player, STILL_TICKS)
    for tick in range(STILL_TICKS):
        game.tick(0)
        if game.phase is not PLAY:
            return tick
    return STILL_TICKS


def title(level: int) -> str:
    return named_world(TWIST, level).title.title()


def main() -> None:
    makers = (clears, losses, pocket_losses, rule_off, random_keys, standing_still)
    tables = {maker.__name__: maker for maker in makers}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tables", nargs="*", help=f"any of {', '.join(tables)}; all by default")
    parser.add_argument("--mazes", nargs="+", type=int, default=range(1, len(TWIST.mazes) + 1))
    args = parser.parse_args()
    if unknown := set(args.tables) - set(tables):
        parser.error(f"there is no table called {min(unknown)}")
    for name in args.tables or tables:
        for line in tables[name](args.mazes):
            print(line, flush=True)
        print()


if __name__ == "__main__":
    main()

"""A bot plays each of the cart's mazes, to see that it can be cleared and to suggest a par."""

from collections.abc import Callable, Iterator
from math import ceil
from statistics import median, quantiles

from ..foresight.bot import Bot
from ..games.cart import GameSpec
from ..games.catalogue import flexible_games
from ..games.maze_sources import maze_label
from ..games.run import Run
from ..games.setup import Setup
from ..rules.game import CLEAR, PLAY, READY, GameState
from ..rules.units import FPS
from .handicapped_bot import handicapped

PATIENCE_TICKS = 3 * 60 * FPS
QUICK_TRIES = 3


def one_life(
    level: int,
    seed: int,
    name: str | None = None,
    bot: Callable[[GameState], Iterator[int]] = handicapped,
) -> GameState:
    """The game as it stands when the bot has cleared this level, or has failed to."""
    game = Run(Setup.of(name, level=level, seed=seed), rewinds=False).game
    keys = bot(game)
    while game.phase in (READY, PLAY) and game.ticks < PATIENCE_TICKS:
        game.tick(next(keys))
    return game


def clear_times(spec: GameSpec, level: int, tries: int) -> list[float]:
    """The handicapped bot's, in seconds. If it never clears the maze, the full bot has one go."""
    ends = [one_life(level, seed, spec.name) for seed in range(tries)]
    if not any(game.phase is CLEAR for game in ends):
        ends = [one_life(level, 0, spec.name, Bot)]
    return [game.life.clock / FPS for game in ends if game.phase is CLEAR]


def par_for(times: list[float]) -> int:
    """The upper quartile. The median is too hard for a person, who hesitates."""
    return ceil(quantiles(times, method="inclusive")[-1] if len(times) > 1 else times[0])


def bot_report() -> Iterator[str]:
    """A line for each game. One that has no `pars` is played only once."""
    for spec in flexible_games():
        tries = QUICK_TRIES if "pars" in spec.table else 1
        times = [clear_times(spec, level, tries) for level in range(1, len(spec.mazes) + 1)]
        for file, clears in zip(spec.mazes, times, strict=True):
            if not clears:
                yield f"{spec.name}: THE BOT COULD NOT CLEAR {maze_label(file)}. Can you?"
        if any(times):
            which = "every maze" if all(times) else "the rest"
            pars = ", ".join(str(par_for(clears)) if clears else "?" for clears in times)
            yield f"{spec.name}: the bot clears {which}, and suggests pars = [{pars}]"


def pars_table(spec: GameSpec, tries: int) -> Iterator[str]:
    yield "| Maze | Clears | Median | Suggested par |\n|---|---|---|---|"
    for level, file in enumerate(spec.mazes, 1):
        times = clear_times(spec, level, tries)
        figures = f"{median(times):.1f} s | {par_for(times)} s" if times else " | "
        yield f"| {file} | {len(times)} | {figures} |"

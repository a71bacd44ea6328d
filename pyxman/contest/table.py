"""What `pyxman bot` prints: its progress, its table, and what a reader should know about that."""

import sys
from collections import Counter
from collections.abc import Iterator, Mapping
from shutil import get_terminal_size
from statistics import mean, stdev

from .referee import Report


class Progress:
    """One line that is written over in a terminal, and elsewhere a line as each game ends."""

    def __init__(self, games: int) -> None:
        self.games, self.line = games, ""

    def show(self, left: int, playing: list[Report]) -> None:
        line = f"{self.games - left} of {self.games} games played"
        if sys.stderr.isatty():
            line += f"; now at {', '.join(str(report.score) for report in playing[:4])} points"
            line = line[: get_terminal_size().columns - 4] + " "  # one that wraps would repeat
            self.clear()
            # The cursor stays at the end, so that what a bot prints is not mixed into the figures.
            print(line, end="", file=sys.stderr, flush=True)
        elif line != self.line:
            print(line, file=sys.stderr, flush=True)
        self.line = line

    def clear(self) -> None:
        if sys.stderr.isatty():
            print("\r" + " " * len(self.line + "^C"), end="\r", file=sys.stderr, flush=True)


def table(results: Mapping[str, list[Report]]) -> Iterator[str]:
    """The best bot is first. The spread is the standard deviation of its scores."""
    rows = [("bot", "score", "spread", "mazes", "ms/move")]
    for name in sorted(results, key=lambda name: -sum(game.score for game in results[name])):
        games = results[name]
        scores, moves = [game.score for game in games], sum(game.moves for game in games)
        spread = f"{stdev(scores):.0f}" if len(scores) > 1 else "-"
        cleared = mean(game.cleared for game in games)
        time = 1000 * sum(game.seconds for game in games) / max(moves, 1)
        rows.append((name, f"{mean(scores):.0f}", spread, f"{cleared:.1f}", f"{time:.3f}"))
    width = max(len(row[0]) for row in rows)
    for name, *figures in rows:
        yield name.ljust(width) + "".join(f" {figure:>8}" for figure in figures)


def notes(results: Mapping[str, list[Report]]) -> Iterator[str]:
    for name, games in results.items():
        for why, count in Counter(game.stopped for game in games if game.stopped).items():
            yield f"{name} was stopped in {count} of {len(games)} games, {why}."
        if len(games) > 1 and len({(game.score, game.ticks) for game in games}) == 1:
            yield f"The seeds changed nothing for {name}: every game came out the same."

"""The built-in games, each as data for the one engine: boards, a level table and switches."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache, lru_cache
from typing import Any

from . import RESOURCES
from .boards.board import Board
from .boards.generate import generate
from .boards.reader import read_board
from .directions import DOWN, LEFT, UP
from .rng import Rng
from .rules.levels import Level, parse_levels
from .rules.maze import Landmarks, Maze
from .rules.ruleset import Ruleset

POCKET_BOARDS = tuple(f"pocket{number}.txt" for number in range(1, 7))
GENERATED_SIZE = (15, 15)

# From the Pac-Man Dossier. Points are in units, eight to a cell.
ARCADE_LANDMARKS = Landmarks(
    player=(111, 188),
    ghosts=(((111, 92), LEFT), ((111, 116), DOWN), ((95, 116), UP), ((127, 116), UP)),
    fruit=(111, 140),
    corners=((25, -3), (2, -3), (27, 31), (0, 31)),
    slow=tuple((x, 14) for x in (*range(5), *range(23, 28))),
    no_up=((12, 11), (15, 11), (12, 23), (15, 23)),
    hidden=2,
    bob=4,
)

# How each game differs from Pocket, whose settings are Ruleset's defaults.
SWITCHES: dict[str, dict[str, Any]] = {
    "arcade": {
        "extra_life_points": 10_000,
        "house_speed": 40,
        "eyes_speed": 160,
        "opening_ticks": 240,
        "ready_ticks": 120,
        "freeze_ticks": 60,
        "dying_ticks": 240,
        "clear_ticks": 232,
        "pellet_stalls": True,
        "look_ahead": True,
        "dot_counters": True,
        "same_cell_hits": True,
        "pass_through": True,
        "overflow": True,
        "same_luck": True,
    },
    "js1k": {
        "mind": "bounce",
        "steering": "buffered",
        "lives": 1,
        "pellet_points": 1,
        "power_points": 1,
        "extra_life_points": 0,
    },
    "web99": {"mind": "sight", "steering": "buffered"},
    "web16": {"mind": "dice", "steering": "buffered"},
    "lac": {
        "mind": "wander",
        "steering": "step",
        "extra_life_points": 0,
        "instant_return": True,
    },
}

# Each game's level table, and its boards with their wall colours. No boards: generated ones.
LAYOUTS: dict[str, tuple[str, tuple[tuple[str, int], ...]]] = {
    "pocket": ("pocket", tuple((name, theme) for theme, name in enumerate(POCKET_BOARDS))),
    "arcade": ("arcade", (("arcade.txt", 0),)),
    "endless": ("pocket", ()),
    "daily": ("pocket", ()),
    "js1k": ("js1k", (("js1k.txt", 5),)),
    "web99": ("web99", (("web.txt", 1),)),
    "web16": ("web16", (("web.txt", 4),)),
    "lac": ("lac", (("lac.csv", 2),)),
}


def ruleset(game: str, board: Board | None = None, mind: str | None = None) -> Ruleset:
    """A game's rules, if asked with another board or other ghosts."""
    table, boards = LAYOUTS[game]
    maze_for: Callable[[int, int], Maze]
    if board:
        maze_for = only(Maze(board))
    elif boards:
        maze_for = lambda level, _: built_in_maze(*boards[(level - 1) % len(boards)])  # noqa: E731
    else:
        maze_for = _generated_maze
    rules = Ruleset(maze_for, _levels(table), **SWITCHES.get(game, {}))
    return replace(rules, mind=mind or rules.mind)


def only(maze: Maze) -> Callable[[int, int], Maze]:
    return lambda _level, _seed: maze


@cache
def built_in_board(name: str) -> Board:
    return read_board((RESOURCES / "boards" / name).read_bytes()).board


@cache
def built_in_maze(name: str, theme: int) -> Maze:
    return Maze(built_in_board(name), theme, ARCADE_LANDMARKS if name == "arcade.txt" else None)


@lru_cache(maxsize=4)  # looking ahead and rewinding both start a level more than once
def _generated_maze(level: int, seed: int) -> Maze:
    return Maze(generate(Rng(seed, level).below(1 << 32), *GENERATED_SIZE), theme=level)


@cache
def _levels(table: str) -> tuple[Level, ...]:
    return parse_levels((RESOURCES / "levels" / f"{table}.csv").read_text(encoding="utf-8"))

"""Reads a maze in Pyxman's own format, which docs/mazes.md describes."""

import re
from dataclasses import replace
from typing import NamedTuple

from ..directions import Cell
from .board import FLOOR, Board, BoardError, Grid
from .check import settle
from .text import quoted, read_text, take_settings
from .writer import is_ours

MAX_NAME = 60


class Drawing(NamedTuple):
    grid: Grid
    name: str
    player: Cell | None
    ghosts: tuple[Cell, ...]


def read_board(data: bytes) -> Board:
    """Any bytes give a board that can be won, or a BoardError."""
    grid, name, player, ghosts = read_drawing(data)
    return replace(settle(grid, [], player, ghosts), name=name)


def read_drawing(data: bytes, symbols: str = "") -> Drawing:
    settings, lines = take_settings(read_text(data))
    rows = "\n".join(text for _, text in lines).strip("\n").split("\n")
    bare = [row.translate(str.maketrans(dict.fromkeys(symbols, "."))) for row in rows]
    if not is_ours(bare, settings.get("legend", "")):
        raise BoardError("this is not a maze in Pyxman's own format")
    grid = Grid(tuple(row if "_" in symbols else row.replace("_", FLOOR) for row in rows))
    return Drawing(grid, tidy_name(settings.get("name", "")), *starts_in(settings))


def starts_in(settings: dict[str, str]) -> tuple[Cell | None, tuple[Cell, ...]]:
    """Where the `player:` and `ghosts:` lines put them."""
    players = _cells(settings, "player")
    if len(players) > 1:
        raise BoardError("the 'player:' line must give one cell, as in 'player: 1,1'")
    return next(iter(players), None), _cells(settings, "ghosts")


def tidy_name(name: str) -> str:
    """A name that a `name:` line gives back unchanged."""
    return "".join(c if c.isprintable() else " " for c in name)[:MAX_NAME].strip(' ,;"')


def _cells(settings: dict[str, str], key: str) -> tuple[Cell, ...]:
    text = settings.get(key, "")
    numbers = re.findall(r"[0-9]+", text)
    if re.search(r'[^0-9\s,;()"]|[0-9]{4}', text) or len(numbers) % 2:
        raise BoardError(f"the '{key}:' line must give cells as x,y, not {quoted(text)}")
    return tuple((int(x), int(y)) for x, y in zip(numbers[::2], numbers[1::2], strict=True))

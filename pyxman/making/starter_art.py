"""A new folder's .pyxres: the cart's own, with a maker's sheet and the starter's mazes."""

import io
import json
import tomllib
import zipfile
from typing import Any

from ..boards.pyxres import MEMBER, repeated
from ..boards.tile_mazes import TILE_OF
from ..cart_files import resource
from ..games.cart import ART
from .starter_sheet import makers_sheet

SIDE = 256
MAZE_PITCH = 16  # the editor shows this many tiles at once


def makers_pyxres(mazes: list[str], own_hero: bool) -> bytes:
    """The mazes are painted side by side on tilemap 0."""
    with zipfile.ZipFile(io.BytesIO(resource(ART))) as archive:
        tables = tomllib.loads(archive.read(MEMBER).decode())
    sheet = tables["images"][0]
    full = [repeated(row, SIDE) for row in repeated(sheet["data"], SIDE)]
    sheet["data"] = makers_sheet(full, own_hero)
    rows = [[0] * 2 * (MAZE_PITCH * len(mazes) + 1) for _ in range(MAZE_PITCH + 1)]
    for place, maze in enumerate(mazes):
        for y, line in enumerate(maze.splitlines()):
            for x, symbol in enumerate(line, MAZE_PITCH * place):
                rows[y][2 * x : 2 * x + 2] = TILE_OF[symbol]
    tables["tilemaps"][0]["data"] = rows
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(MEMBER, _as_toml(tables))
    return packed.getvalue()


def _as_toml(tables: dict[str, Any]) -> str:
    """A resource file holds only numbers and lists of them, which JSON writes as TOML does."""
    lines = [f"format_version = {tables.pop('format_version')}"]
    for kind, items in tables.items():
        for item in items:
            lines += [f"\n[[{kind}]]", *(f"{key} = {json.dumps(v)}" for key, v in item.items())]
    return "\n".join(lines) + "\n"

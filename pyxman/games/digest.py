"""A number for all of the cart's data that a game's rules depend on.

Stored runs hold it, so it must never change for the same data. It is therefore made of values, not
of files, and leaves out defaults: a later release may add a switch or a column without harm.
"""

import json
import zlib
from functools import cache
from typing import Any

from ..rules.difficulty import Difficulty
from ..rules.ruleset import Ruleset
from .cart import cart
from .catalogue import type_of
from .maze_sources import boards_of
from .rules_table import PARTS


@cache
def digest_of(name: str, own_maze: bool) -> int:
    game_type = type_of(name)
    game, switches = game_type.spec, game_type.spec.table.table("rules").data
    cast = cart().cast + game.guests
    data: dict[str, Any] = game_type.digest_fields() | {
        "switches": {key: value for key, value in switches.items() if not _is_usual(key, value)},
        "levels": [_figures(level) for level in game_type.rules.level_table],
        "targets": [ghost.table.data["target"] for ghost in cast],
    }
    # Only the mods' names count. Any change to one that matters shows in a run's outcome.
    corners = {place: ghost.corner for place, ghost in enumerate(cast) if ghost.corner != place}
    data |= {key: value for key, value in (("mods", game.mods), ("corners", corners)) if value}
    if not own_maze:
        data["mazes"] = [
            (board.rows, board.player, board.ghosts, board.fruit, *board.symbols)
            for board in boards_of(game)
        ]
        data |= {"repeat_from": game.repeat_from} if game.repeat_from > 1 else {}
        data |= {"maze_at": list(dict(game.maze_at))} if game.maze_at else {}
        data["landmarks"] = game.table.table("landmarks").data
    return zlib.crc32(json.dumps(data, sort_keys=True).encode())


def _is_usual(switch: str, value: Any) -> bool:
    return bool(
        (PARTS[switch][value] if switch in PARTS else value) == Ruleset._field_defaults[switch]
    )


def _figures(level: Difficulty) -> dict[str, Any]:
    """What a fruit is called changes nothing."""
    figures = level._asdict() | {"fruit": bool(level.fruit)}
    return {column: value for column, value in figures.items() if value}

"""A number for all of the cart's data that a game's rules depend on.

Stored runs hold it, so it must never change for the same data. It is therefore made of values, not
of files, and leaves out defaults: a later release may add a switch or a column without harm.
"""

import json
import zlib
from functools import cache
from typing import Any

from ..rules.levels import Level
from ..rules.ruleset import Ruleset
from .cart import cart
from .courses import built_in_board
from .races import race_plan
from .rulesets import PARTS, own_rules


@cache
def digest_of(name: str, own_maze: bool) -> int:
    game, rules = cart().games[name], own_rules(name)
    data: dict[str, Any] = {
        "engine": game.engine,
        "switches": {k: v for k, v in game.rules.data.items() if not _is_usual(k, v)},
        "levels": [_figures(level) for level in rules.levels],
        "targets": [ghost.table.data["target"] for ghost in cart().cast],
    }
    if not own_maze:
        boards = map(built_in_board, game.mazes)
        data["mazes"] = [(board.rows, board.player, board.ghosts, board.fruit) for board in boards]
        data["landmarks"] = game.landmarks.data
    if game.is_race:
        data["race"] = {k: v for k, v in game.race.data.items() if k not in ("halves", "trophies")}
        data["halves"] = [
            (half.rows, half.trail, half.sleepers, half.socket, half.powered)
            for half in race_plan(name).halves
        ]
    return zlib.crc32(json.dumps(data, sort_keys=True).encode())


def _is_usual(switch: str, value: Any) -> bool:
    return bool(
        (PARTS[switch][value] if switch in PARTS else value) == Ruleset._field_defaults[switch]
    )


def _figures(level: Level) -> dict[str, Any]:
    """What a fruit is called changes nothing."""
    figures = level._asdict() | {"fruit": bool(level.fruit)}
    return {column: value for column, value in figures.items() if value}

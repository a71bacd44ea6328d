"""From a game's table in cart.toml to its Ruleset."""

from functools import cache
from typing import Any

from ..directions import LETTERS, Direction
from ..rules.collisions import COLLISIONS
from ..rules.house import HOUSES
from ..rules.levels import parse_levels
from ..rules.maze import Landmarks
from ..rules.minds import MINDS
from ..rules.ruleset import Course, Ruleset
from ..rules.steering import Style
from ..rules.targets import TARGET_RULES
from .cart import Engine, cart
from .courses import Generated, InTurn, resource
from .lessons import lesson_rules
from .races import race_plan
from .table import Table

# The switches that choose a part by its name. The rest are numbers, or true or false.
PARTS: dict[str, dict[str, Any]] = {
    "mind": MINDS,
    "steering": {style.value: style for style in Style},
    "house": HOUSES,
    "collisions": COLLISIONS,
}


@cache
def own_rules(name: str) -> Ruleset:
    """A game's or a lesson's rules, before the player's choices."""
    if name in cart().lessons:
        rules = lesson_rules(cart().lessons[name])
    else:
        game = cart().games[name]
        course: Course = (
            InTurn(game.mazes, _landmarks(game.landmarks)) if game.mazes else Generated()
        )
        table = resource(f"levels/{game.levels}") if game.engine is Engine.MAIN else b""
        rules = Ruleset(course, parse_levels(table.decode("utf-8-sig")), **_switches(game.rules))
        if game.is_race:
            rules = rules._replace(course=race_plan(name))
    targets = (ghost.table.one_of("target", TARGET_RULES) for ghost in cart().cast)
    return rules._replace(targets=tuple(TARGET_RULES[target] for target in targets))


def _switches(table: Table) -> dict[str, Any]:
    switches: dict[str, Any] = {}
    for key, default in Ruleset._field_defaults.items():
        if key in PARTS:
            usual = next(name for name, part in PARTS[key].items() if part is default)
            switches[key] = PARTS[key][table.one_of(key, PARTS[key], usual)]
        elif isinstance(default, bool):
            switches[key] = table.get(key, bool, default)
        elif isinstance(default, int):
            switches[key] = table.number(key, 0 if key.endswith("points") else 1, 10**6, default)
    table.refuse_others()
    return switches


def _landmarks(table: Table) -> Landmarks | None:
    if not table.data:
        return None
    headings = [Direction(LETTERS.index(way)) for way in table.names("headings", list(LETTERS))]
    for key in ("ghosts", "headings", "corners"):
        if len(table.get(key, list)) != len(cart().cast):
            raise table.fault(key, "must have one item for each ghost")
    marks = Landmarks(
        player=table.pair("player"),
        ghosts=tuple(zip(table.pairs("ghosts"), headings, strict=True)),
        fruit=table.pair("fruit"),
        corners=table.pairs("corners"),
        slow=table.pairs("slow"),
        no_up=table.pairs("no_up"),
        hidden=table.number("hidden", 0, 8),
        bob=table.number("bob", 0, 8),
    )
    table.refuse_others()
    return marks

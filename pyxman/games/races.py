"""From a game's `race` table in cart.toml to its Plan."""

from functools import cache

from ..boards.board import BoardError
from ..encoding import as_text
from ..rules.rush.halves import Half, read_half
from ..rules.rush.plan import Plan
from ..rules.units import FPS
from .cart import cart, resource
from .table import CartError

TROPHIES = ("BRONZE", "SILVER", "GOLD")


@cache
def race_plan(name: str) -> Plan:
    table = cart().games[name].race
    plan = Plan(
        halves=tuple(map(_half, table.files("halves"))),
        ticks=table.number("seconds", 10, 599) * FPS,
        full_train=table.number("full_train", 1, 24),
        bites=table.numbers("bites", 0, 10**5),
        full_bonus=table.number("full_bonus", 0, 10**5),
        hunters=table.numbers("hunters", 0, 999),
        trophies=table.numbers("trophies", 1, 10**7),
        fruit=cart().fruit,
    )
    table.refuse_others()
    if len(plan.halves) < 3:
        raise table.fault("halves", "must name at least three files")
    if not plan.fruit:
        raise CartError("cart.toml: fruit must name at least one, for a race")
    if not plan.bites:
        raise table.fault("bites", "must have at least one number")
    if len(plan.trophies) != len(TROPHIES) or list(plan.trophies) != sorted(set(plan.trophies)):
        raise table.fault("trophies", "must be three scores that rise from bronze to gold")
    return plan


def _half(file: str) -> Half:
    try:
        return read_half(as_text(resource(f"halves/{file}")))
    except BoardError as problem:
        raise CartError(f"halves/{file}: {problem}") from None

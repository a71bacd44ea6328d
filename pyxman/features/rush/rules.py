"""Rush's game type, for a game that has a `race` table in cart.toml."""

from functools import cached_property
from typing import Any

from ...boards.board import BoardError
from ...cart_files import CartError, resource
from ...encoding import as_text
from ...games.cart import GameSpec, cart
from ...games.game_type import CHOICES_OF_RULES, GameType, RunState
from ...games.hooks import RuleHooks
from ...games.rules_table import read_rules
from ...games.table import Table
from ...rules.match import Match
from ...rules.ruleset import Ruleset
from ...rules.units import FPS
from .goal import new_race
from .halves import Half, read_half
from .plan import TROPHIES, Plan
from .routes import rank_ways


class RushGameType(GameType):
    choices = CHOICES_OF_RULES
    has_one_course = True

    def __init__(self, spec: GameSpec) -> None:
        super().__init__(spec)
        self.table = spec.table.table("race")
        for key in ("mazes", "two_players", "tally", "intermissions"):
            if spec.table.data.get(key):
                raise spec.table.fault(key, "is not for a race")

    @cached_property
    def plan(self) -> Plan:
        return read_plan(self.table)

    @cached_property
    def rules(self) -> Ruleset:
        return read_rules(self.spec)._replace(mazes=self.plan, bot_guide=rank_ways)

    def begin(self, rules: Ruleset, level: int, seed: int, players: int) -> RunState:
        return Match([new_race(rules, self.plan, level, seed)])

    def files(self) -> list[str]:
        return [*super().files(), *(f"halves/{file}" for file in self.table.files("halves"))]

    def digest_fields(self) -> dict[str, Any]:
        figures = {k: v for k, v in self.table.data.items() if k not in ("halves", "trophies")}
        halves = [(h.rows, h.trail, h.sleepers, h.socket, h.powered) for h in self.plan.halves]
        return super().digest_fields() | {"race": figures, "halves": halves}


class RushRules(RuleHooks):
    def game_type(self, spec: GameSpec) -> GameType | None:
        return RushGameType(spec) if spec.table.table("race").data else None


def read_plan(table: Table) -> Plan:
    plan = Plan(
        halves=tuple(map(_load_half, table.files("halves"))),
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


def _load_half(file: str) -> Half:
    try:
        return read_half(as_text(resource(f"halves/{file}")))
    except BoardError as problem:
        raise CartError(f"halves/{file}: {problem}") from None


HOOKS = RushRules()

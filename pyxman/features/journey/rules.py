"""The `pars` and `tally` keys of a game in cart.toml."""

from ...games.cart import GameSpec, cart
from ...games.hooks import RuleHooks


def pars_of(spec: GameSpec) -> tuple[int, ...]:
    """The seconds to beat in each maze. A game that has them is a journey."""
    pars, mazes = spec.table.numbers("pars", 1, 999), len(spec.mazes)
    if pars and len(pars) != mazes:
        raise spec.table.fault("pars", f"must have one for each maze: {mazes}, not {len(pars)}")
    return pars


def has_tally(spec: GameSpec) -> bool:
    """Whether a tally follows each maze, as it always does in a journey."""
    asked_for, is_journey = spec.table.get("tally", bool, False), bool(pars_of(spec))
    return asked_for or is_journey


class JourneyRules(RuleHooks):
    def check(self) -> None:
        for spec in cart().games.values():
            has_tally(spec)  # reading the keys raises CartError if either is wrong


HOOKS = JourneyRules()

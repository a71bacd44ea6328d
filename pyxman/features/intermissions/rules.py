"""The `intermissions` key of a game in cart.toml."""

from ...games.cart import GameSpec, cart
from ...games.hooks import RuleHooks


def has_intermissions(spec: GameSpec) -> bool:
    return spec.table.get("intermissions", bool, False)


class IntermissionRules(RuleHooks):
    def check(self) -> None:
        for spec in cart().games.values():
            has_intermissions(spec)  # reading the key raises CartError if it is wrong


HOOKS = IntermissionRules()

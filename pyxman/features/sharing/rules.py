"""Reminds a maker of `address`, which shared runs link to."""

from ...games.cart import cart
from ...games.hooks import RuleHooks

NO_ADDRESS = [
    "A run that is shared from itch.io or a desktop will not say where your game is.",
    "Set `address` in resources/cart.toml to the game's page, and build again.",
]


class SharingRules(RuleHooks):
    def reminders(self) -> list[str]:
        return [] if cart().address else NO_ADDRESS


HOOKS = SharingRules()

"""The cart's games, each with the mode in which it is played."""

from functools import cache

from ..feature_table import load_hooks
from .cart import GameSpec, cart
from .hooks import rule_hooks
from .mode import Mode


@cache
def mode_of(game: str) -> Mode:
    spec = cart().games[game]
    return next(filter(None, (hooks.mode(spec) for hooks in rule_hooks())), None) or Mode(spec)


def maze_game() -> GameSpec | None:
    """The game under whose rules players' own mazes are played."""
    return next((spec for spec in cart().games.values() if mode_of(spec.name).takes_boards), None)


def flexible_games() -> list[GameSpec]:
    """Those whose maze, level and lives can be chosen."""
    return [spec for spec in cart().games.values() if mode_of(spec.name).is_flexible]


def check_every_game() -> None:
    """Raise the first CartError that anything in resources/ would."""
    for complaint in cart().unknown:
        raise complaint
    for game in cart().games:
        _ = mode_of(game).rules
    for hooks in load_hooks("rules", cart().features):
        hooks.check()

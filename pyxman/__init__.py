"""Pyxman's public names: `Mod` for a new rule, and `new_game` for a bot.

docs/mods.md and docs/bots.md describe them. Every module of the package is internal.
"""

from .bots import new_game
from .cart_files import CartError
from .directions import Cell
from .rules.api import Game
from .rules.mod import Mod, Pen
from .rules.snapshots import Actor, Event
from .rules.targets import View, personality

__all__ = [
    "Actor",
    "CartError",
    "Cell",
    "Event",
    "Game",
    "Mod",
    "Pen",
    "View",
    "new_game",
    "personality",
]

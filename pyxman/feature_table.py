"""The table of features. It is the only place in the core that names one.

A feature is a folder in features/. It joins the game through up to three files, each of which
defines `HOOKS`: `rules.py` (see games/hooks.py), `screens.py` (see scenes/hooks.py) and
`commands.py` (see arguments.py).
"""

from collections.abc import Iterable
from importlib import import_module
from importlib.util import find_spec
from typing import Any, NamedTuple


class Feature(NamedTuple):
    name: str  # of its folder
    # Its keys in a game's table in cart.toml. A feature with some is in a cart only if a game sets
    # one, to anything but false, 0 or empty. A feature with none is in every cart, unless
    # cart.toml's `leave_out` names it.
    game_keys: tuple[str, ...] = ()
    cart_keys: tuple[str, ...] = ()  # its keys at the top of cart.toml


# Features are asked in this order.
FEATURES = (
    Feature("rush", game_keys=("race",)),
    Feature("onek", game_keys=("engine",)),
    Feature("intermissions", game_keys=("intermissions",)),
    Feature("journey", ("pars", "tally", "opens_after", "feats", "ending"), ("old_order",)),
    Feature("practice", cart_keys=("lessons",)),
    Feature("mazes"),
    Feature("sharing"),
)


def load_hooks(file: str, features: Iterable[str] | None = None) -> list[Any]:
    """The `HOOKS` in that file of each of these features, or of every one that is here."""
    names = [feature.name for feature in FEATURES] if features is None else features
    folders = [f"{__package__}.features.{name}" for name in names]
    if features is None:  # a built cart lacks the folders of the features that it does not use
        folders = list(filter(find_spec, folders))
    modules = filter(find_spec, (f"{folder}.{file}" for folder in folders))
    return [import_module(module).HOOKS for module in modules]

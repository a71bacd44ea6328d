"""The slow work of starting, which a browser does before the title so that nothing freezes later.

Pyxman's own page begins it while it waits for the opening click: see making/page/start.js.
"""

from collections.abc import Iterator
from contextlib import suppress

from .cart_files import CartError
from .feature_table import load_hooks
from .games.cart import cart
from .games.catalogue import type_of


def warm_up() -> Iterator[None]:
    """It yields between steps. Each keeps its result, so a second time costs nothing."""
    for feature in cart().features:
        load_hooks("screens", [feature])
        yield
    for game in cart().games:
        with suppress(CartError):  # which is reported when that game is chosen
            _ = type_of(game).rules
        yield

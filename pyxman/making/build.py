"""`pyxman build`: check everything, and then write the cart, the page and the pictures."""

from importlib.util import find_spec

import pyxel

from ..cart_files import RESOURCES
from ..games.cart import Cart, cart
from ..games.catalogue import check_every_game
from ..main import init_headless
from .cart_builder import build_cart
from .pars import bot_report
from .repeatable import check_repeatable
from .web_page import build_page

FOLDER = RESOURCES.parent
PUBLISHED = ("*.html", "*-itch.zip", "*.gif", "cover.png", "screenshot-*.png")
CAN_DRAW_UNSEEN = hasattr(pyxel, "set_btn")  # which came to Pyxel along with its headless mode
NO_PICTURES = 'No cover, screenshots or GIF. For those: pip install pillow "pyxel>=2.9.9"'


def build(only_cart: bool) -> None:
    """Raises CartError, and writes nothing, if there is a mistake in resources/."""
    check_every_game()
    for game in cart().games:
        check_repeatable(game)
    if CAN_DRAW_UNSEEN:
        init_headless()  # which loads the art, and so checks it
    app, dist = FOLDER / "carts" / f"{cart().id}.pyxapp", FOLDER / "dist"
    app.parent.mkdir(exist_ok=True)
    build_cart(app)
    print(f"carts/{app.name}  {app.stat().st_size / 1000:.0f} KB", flush=True)
    if only_cart:
        return
    for pattern in PUBLISHED:  # an earlier build may have had another name, or other games
        for path in dist.glob(pattern):
            path.unlink()
    build_page(app, dist)
    if CAN_DRAW_UNSEEN and find_spec("PIL"):
        from .pictures import for_itch

        for_itch(dist)
    else:
        print(NO_PICTURES)
    for path in sorted(dist.iterdir()):
        print(f"dist/{path.name}")
    for line in bot_report():
        print(line, flush=True)
    print(address_reminder(cart()), end="")


def address_reminder(spec: Cart) -> str:
    if spec.address or "sharing" not in spec.features:
        return ""
    return (
        "A run that is shared from itch.io or a desktop will not say where your game is.\n"
        "Set `address` in resources/cart.toml to the game's page, and build again.\n"
    )

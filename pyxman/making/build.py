"""`pyxman build`: check everything, and then write the cart, the page and the pictures."""

from importlib.util import find_spec
from pathlib import Path

import pyxel

from ..cart_files import RESOURCES
from ..console.video.text import plain
from ..games.cart import Cart, cart
from ..games.catalogue import check_every_game
from ..main import init_headless
from .cart_builder import build_cart
from .pars import bot_report
from .repeatable import check_repeatable
from .runtime import read_runtime
from .runtime_cache import PYXEL_VERSION, pinned_runtime
from .web_page import build_page

FOLDER = RESOURCES.parent
PUBLISHED = ("*.html", "*-itch.zip", "*.gif", "cover.png", "screenshot-*.png")
CAN_DRAW_UNSEEN = hasattr(pyxel, "set_btn")  # which came to Pyxel along with its headless mode
NO_PICTURES = 'No cover, screenshots or GIF. For those: pip install pillow "pyxel>=2.9.9"'


def build(only_cart: bool, bundle: bool = False, runtime_folder: Path | None = None) -> None:
    """Raises CartError, and writes nothing, if there is a mistake in resources/."""
    dist = FOLDER / "dist"
    runtime = runtime_to_bundle(runtime_folder, dist) if bundle or runtime_folder else None
    check_every_game()
    for game in cart().games:
        check_repeatable(game)
    if CAN_DRAW_UNSEEN:
        init_headless()  # which loads the art, and so checks it
    app = FOLDER / "carts" / f"{cart().id}.pyxapp"
    app.parent.mkdir(exist_ok=True)
    build_cart(app)
    print(f"carts/{app.name}  {app.stat().st_size / 1000:.0f} KB", flush=True)
    print(lettering_warning(cart()), end="")
    if only_cart:
        return
    for pattern in PUBLISHED:  # an earlier build may have had another name, or other games
        for path in dist.glob(pattern):
            path.unlink()
    build_page(app, dist, runtime)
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


def runtime_to_bundle(folder: Path | None, dist: Path) -> dict[str, bytes]:
    """From that folder, or else the pinned one."""
    for path in dist.glob("*-itch.zip"):  # if this build fails, it must not pass for the bundle
        path.unlink()
    if folder:
        return read_runtime(folder.absolute())
    if pyxel.VERSION != PYXEL_VERSION:
        print(
            f"The ZIP will play on Pyxel {PYXEL_VERSION}, the pinned version, and not on your "
            f"{pyxel.VERSION}. To bundle another, use --runtime DIR."
        )
    return read_runtime(pinned_runtime())


def lettering_warning(spec: Cart) -> str:
    drawn = ["" if spec.has_logo else spec.title, spec.author, *spec.words.values()]
    drawn += [words for game in spec.games.values() for words in (game.title, game.blurb)]
    drawn += [world.title for world in spec.worlds.values()] + [g.name for g in spec.personas]
    lost = (words for words in drawn if plain(words).count("?") > words.count("?"))
    lines = (
        f"cart.toml: the game has only A to Z, so it shows {plain(words)!r}\n" for words in lost
    )
    return "".join(lines)


def address_reminder(spec: Cart) -> str:
    if spec.address or "sharing" not in spec.features:
        return ""
    return (
        "A run that is shared from itch.io or a desktop will not say where your game is.\n"
        "Set `address` in resources/cart.toml to the game's page, and build again.\n"
    )

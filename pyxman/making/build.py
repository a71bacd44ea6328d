"""`pyxman build`: pack the cart, prove it by playing it, and make the page and the pictures.

All of it is made in a temporary folder first, so a build that is refused changes nothing.
"""

from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

import pyxel

from ..cart_files import RESOURCES
from ..console.display import silence
from ..games.cart import cart
from ..games.catalogue import check_every_game
from .cart_builder import build_cart, pack, run_pyxel, write_whole
from .dist_folder import fill_dist
from .pars import bot_report
from .remarks import remarks_on_cart, remarks_on_publishing
from .runtime import read_runtime
from .runtime_cache import pinned_runtime
from .trial import prove
from .web_page import build_page

FOLDER = RESOURCES.parent
TINY = FOLDER / "carts" / "tiny.py"  # only a clone of Pyxman has it
CAN_DRAW_UNSEEN = hasattr(pyxel, "set_btn")  # which came to Pyxel along with its headless mode
NOT_DRAWN = 'The cart was tried without its art and drawing. For those: pip install "pyxel>=2.9.9"'
NO_PICTURES = 'No cover, screenshots or GIF. For those: pip install pillow "pyxel>=2.9.9"'


def build(only_cart: bool, bundle: bool = False, runtime_folder: Path | None = None) -> None:
    """Raises CartError if there is a mistake in resources/."""
    runtime = runtime_to_bundle(runtime_folder) if bundle or runtime_folder else None
    with silence():
        check_every_game()
    with TemporaryDirectory() as work:
        carts, pages, pictures = (Path(work, name) for name in ("carts", "pages", "pictures"))
        for folder in (carts, pages, pictures):
            folder.mkdir()
        if TINY.exists():  # first, so that a cart whose own id is "tiny" replaces it
            build_tiny(carts / "tiny.pyxapp", pages / "tiny.html")
        app = carts / f"{cart().id}.pyxapp"
        build_cart(app)
        prove(app, with_drawing=CAN_DRAW_UNSEEN)
        remarks = remarks_on_cart() + ([] if CAN_DRAW_UNSEEN else [NOT_DRAWN])
        if not only_cart:
            build_page(app, pages, runtime)
            remarks += [*draw_pictures(pictures), *bot_report(), *remarks_on_publishing()]

        (FOLDER / "carts").mkdir(exist_ok=True)
        for path in sorted(carts.iterdir()):
            write_whole(FOLDER / "carts" / path.name, path.read_bytes())
            print(f"carts/{path.name}  {path.stat().st_size / 1000:.0f} KB")
        if not only_cart:
            print(*fill_dist(FOLDER / "dist", pages, pictures), sep="\n")
    for remark in remarks:
        print(remark)


def build_tiny(app: Path, page: Path) -> None:
    """Its page is Pyxel's own export, which comes without a title."""
    pack(app, "tiny", {TINY.name: TINY.read_bytes()}, TINY.name)
    run_pyxel(str(page.parent), "app2html", str(app))
    page.write_bytes(page.read_bytes().replace(b"<script", b"<title>Tiny Pyxman</title><script", 1))


def draw_pictures(folder: Path) -> list[str]:
    """Returns a remark, if they cannot be drawn here."""
    if not (CAN_DRAW_UNSEEN and find_spec("PIL")):
        return [NO_PICTURES]
    from .pictures import for_itch

    for_itch(folder)
    return []


def runtime_to_bundle(folder: Path | None) -> dict[str, bytes]:
    """From that folder, or else the pinned one."""
    # If this build fails, the last one's ZIP must not pass for the bundle.
    (FOLDER / "dist" / f"{cart().id}-itch.zip").unlink(missing_ok=True)
    return read_runtime(folder.absolute() if folder else pinned_runtime())

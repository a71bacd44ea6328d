"""Put the cart and the parts in page/ together, as one web page."""

import base64
import html
import zipfile
from collections.abc import Mapping
from pathlib import Path
from string import Template

from ..games.palette import parse_palette
from .cart_builder import write_whole, write_zip
from .runtime import SCRIPT
from .runtime_cache import PYXEL_ADDRESS

PARTS = Path(__file__).resolve().parent / "page"
# These share one scope, and listeners hear an event in this order.
SCRIPTS = ("attention", "screen", "pad", "pointer", "panel", "keys", "bridge", "start")


def build_page(app: Path, folder: Path, runtime: Mapping[str, bytes] | None = None) -> None:
    """Write the page, and a ZIP of it for itch.io. It loads the pinned runtime from a CDN.

    Given the files of a `runtime`, the ZIP holds them, and its page loads those instead.
    """
    page = _page(app, PYXEL_ADDRESS + "pyxel.js")
    folder.mkdir(exist_ok=True)
    write_whole(folder / f"{app.stem}.html", page)
    files = {"index.html": _page(app, SCRIPT), **runtime} if runtime else {"index.html": page}
    write_zip(folder / f"{app.stem}-itch.zip", files)


def _page(cart: Path, pyxels_script: str) -> bytes:
    """It has the cart's title, description and colours."""
    with zipfile.ZipFile(cart) as packed:
        lines = (line.partition(":") for line in packed.comment.decode().splitlines())
        about = {key.strip(): html.escape(value.strip()) for key, _, value in lines}
        palette = next(name for name in packed.namelist() if name.endswith(".pyxpal"))
        colours = parse_palette(packed.read(palette))
    page = Template(_part("index.html")).substitute(
        title=about["title"],
        description=about.get("desc", ""),
        palette=" ".join(f"--c{n}: #{rgb:06x};" for n, rgb in enumerate(colours)),
        style=_part("page.css"),
        cover=_part("progress.js") + _part("cover.js"),
        scripts="\n".join(_part(f"{name}.js") for name in SCRIPTS),
        cart=base64.b64encode(cart.read_bytes()).decode(),
        pyxel=pyxels_script,
    )
    return page.encode()


def _part(name: str) -> str:
    return (PARTS / name).read_text(encoding="utf-8")

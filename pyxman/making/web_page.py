"""Put the cart and the parts in page/ together, as one web page."""

import base64
import html
import re
import tempfile
import zipfile
from collections.abc import Mapping
from pathlib import Path
from string import Template

from ..cart_files import CartError
from ..games.palette import parse_palette
from .cart_builder import run_pyxel, write_whole, write_zip
from .runtime import SCRIPT

PARTS = Path(__file__).resolve().parent / "page"
# These share one scope, and listeners hear an event in this order.
SCRIPTS = ("attention", "screen", "pad", "pointer", "panel", "keys", "bridge", "start")
PYXELS_SCRIPT = re.compile(r'(?<=<script src=")https://[^"]+/pyxel\.js')


def build_page(app: Path, folder: Path, runtime: Mapping[str, bytes] | None = None) -> None:
    """Write the page, and a ZIP of it for itch.io.

    Given the files of a `runtime`, the ZIP holds them, and its page loads those instead.
    """
    page = _page(app)
    folder.mkdir(exist_ok=True)
    write_whole(folder / f"{app.stem}.html", page.encode())
    index = PYXELS_SCRIPT.sub(SCRIPT, page) if runtime else page
    write_zip(folder / f"{app.stem}-itch.zip", {"index.html": index.encode(), **(runtime or {})})


def _page(cart: Path) -> str:
    """It has the cart's title and colours."""
    with zipfile.ZipFile(cart) as packed:
        lines = (line.partition(":") for line in packed.comment.decode().splitlines())
        title = next(value.strip() for key, _, value in lines if key.strip() == "title")
        palette = next(name for name in packed.namelist() if name.endswith(".pyxpal"))
        colours = parse_palette(packed.read(palette))
    return Template(_part("index.html")).substitute(
        title=html.escape(title),
        palette=" ".join(f"--c{n}: #{rgb:06x};" for n, rgb in enumerate(colours)),
        style=_part("page.css"),
        cover=_part("progress.js") + _part("cover.js"),
        scripts="\n".join(_part(f"{name}.js") for name in SCRIPTS),
        cart=base64.b64encode(cart.read_bytes()).decode(),
        pyxel=_pyxels_address(cart),
    )


def _pyxels_address(cart: Path) -> str:
    """Where this Pyxel's own HTML export gets its runtime, which is of the same version."""
    with tempfile.TemporaryDirectory() as work:
        run_pyxel(work, "app2html", str(cart))
        export = Path(work, cart.stem + ".html").read_text(encoding="utf-8")
    if not (address := PYXELS_SCRIPT.search(export)):
        raise CartError("This Pyxel's app2html writes a page that the build does not know.")
    return address[0]


def _part(name: str) -> str:
    return (PARTS / name).read_text(encoding="utf-8")

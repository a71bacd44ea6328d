"""Build the cart, the web page, the itch.io upload and its pictures.

python tools/build.py          everything
python tools/build.py --cart   only the cart, in carts/

Files are named after the `id` in resources/cart.toml.
"""

import argparse
import importlib.util
import shutil
import subprocess
import sys
import tempfile
import zipfile
from collections.abc import Mapping
from pathlib import Path

from web_page import wrap_export

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))  # this checkout's game, whatever is installed

from pyxman.console.video.art import ART, PALETTE  # noqa: E402
from pyxman.games.cart import cart  # noqa: E402
from pyxman.games.rulesets import check_every_game  # noqa: E402
from pyxman.games.table import CartError  # noqa: E402
from pyxman.main import power_on  # noqa: E402

CART = ROOT / "carts" / "pyxman.pyxapp"  # the one that is committed
DIST = ROOT / "dist"
COMMAND_LINE = ("__main__", "cli", "arguments", "trace")  # modules that a cart never runs
PUBLISHED = ("*.html", "*-itch.zip", "*.gif", "cover.png", "screenshot-*.png")


def cart_files() -> list[Path]:
    """The game's code and the resources that cart.toml uses, relative to the project's root."""
    used = {"cart.toml", ART, PALETTE}
    for game in cart().games.values():
        used |= {f"boards/{file}" for file in game.mazes}
        used |= {f"halves/{file}" for file in game.race.files("halves")}
        used |= {f"levels/{game.levels}"} if game.levels else set()
    code = {path.relative_to(ROOT) for path in ROOT.glob("pyxman/**/*.py")}
    code -= {Path("pyxman", f"{module}.py") for module in COMMAND_LINE}
    return sorted([Path("game.py"), Path("LICENSE"), *code, *(Path("resources", n) for n in used)])


def metadata() -> str:
    """The comments that Pyxel looks for at the top of the script."""
    fields = {"title": cart().title, "author": cart().author, "desc": cart().description}
    return "".join(f"# {key}: {value}\n" for key, value in fields.items() if value)


def build_cart(path: Path) -> None:
    name = cart().id
    with tempfile.TemporaryDirectory() as work:
        stage = Path(work, name)  # Pyxel names the cart after the folder
        for file in cart_files():
            (stage / file).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(ROOT / file, stage / file)
        (stage / "game.py").write_bytes(metadata().encode() + (ROOT / "game.py").read_bytes())
        _pyxel(work, "package", name, f"{name}/game.py")
        with zipfile.ZipFile(Path(work, f"{name}.pyxapp")) as packed:
            write_zip(path, {file: packed.read(file) for file in packed.namelist()}, packed.comment)


def build_page(app: Path, folder: Path) -> None:
    """Pyxel's own export, which names the version that made it, inside a page of ours."""
    with tempfile.TemporaryDirectory() as work:
        _pyxel(work, "app2html", str(app))
        export = Path(work, app.stem + ".html").read_text(encoding="utf-8")
    page = wrap_export(export, app).encode()
    folder.mkdir(exist_ok=True)
    (folder / f"{app.stem}.html").write_bytes(page)
    write_zip(folder / f"{app.stem}-itch.zip", {"index.html": page})


def write_zip(path: Path, files: Mapping[str, bytes], comment: bytes = b"") -> None:
    """With fixed dates and order, so that the same files give the same bytes."""
    with zipfile.ZipFile(path, "w") as archive:
        archive.comment = comment
        for name in sorted(files):
            entry = zipfile.ZipInfo(name, date_time=(1980, 5, 22, 0, 0, 0))
            entry.create_system, entry.external_attr = 3, 0o100644 << 16
            archive.writestr(entry, files[name], zipfile.ZIP_DEFLATED, compresslevel=9)


def _pyxel(folder: str, *args: str) -> None:
    done = subprocess.run(
        [sys.executable, "-m", "pyxel", *args], cwd=folder, capture_output=True, text=True
    )
    if done.returncode:
        sys.exit(f"pyxel {args[0]} failed:\n{done.stdout}{done.stderr}")


def main() -> None:
    parser = argparse.ArgumentParser(description="Build the cart and all that is published.")
    parser.add_argument("--cart", action="store_true", help="build only the cart")
    only_cart = parser.parse_args().cart
    try:
        check_every_game()
        power_on()  # which loads the art
    except CartError as mistake:
        sys.exit(str(mistake))
    app = CART.with_stem(cart().id)
    app.parent.mkdir(exist_ok=True)
    build_cart(app)
    print(f"carts/{app.name}  {app.stat().st_size / 1000:.0f} KB")
    if only_cart:
        return
    for pattern in PUBLISHED:  # an earlier build may have had another name, or other games
        for path in DIST.glob(pattern):
            path.unlink()
    build_page(app, DIST)
    if importlib.util.find_spec("PIL"):
        import pictures

        pictures.for_itch(DIST)
    else:
        print("No cover, screenshots or GIF: they need Pillow. `python run.py build` installs it.")
    for path in sorted(DIST.iterdir()):
        print(f"dist/{path.name}")


if __name__ == "__main__":
    main()

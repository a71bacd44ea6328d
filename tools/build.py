"""Build the cart, the web page, the itch.io upload and its pictures.

python tools/build.py          everything
python tools/build.py --cart   only carts/pyxman.pyxapp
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
CART = ROOT / "carts" / "pyxman.pyxapp"
DIST = ROOT / "dist"
CONTENTS = (
    "game.py",
    "LICENSE",
    "pyxman/**/*.py",
    "resources/cart.toml",
    "resources/pyxman.pyx*",
    "resources/boards/[!.]*",
    "resources/halves/*.txt",
    "resources/levels/*.csv",
)


def cart_files() -> list[Path]:
    """All that the game needs, relative to the project's root."""
    return sorted(path.relative_to(ROOT) for pattern in CONTENTS for path in ROOT.glob(pattern))


def build_cart(cart: Path) -> None:
    with tempfile.TemporaryDirectory() as work:
        stage = Path(work, "pyxman")  # Pyxel names the cart after the folder
        for name in cart_files():
            (stage / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(ROOT / name, stage / name)
        _pyxel(work, "package", "pyxman", "pyxman/game.py")
        with zipfile.ZipFile(Path(work, "pyxman.pyxapp")) as packed:
            write_zip(cart, {name: packed.read(name) for name in packed.namelist()}, packed.comment)


def build_page(cart: Path, folder: Path) -> None:
    """Pyxel's own export, which names the version that made it, inside a page of ours."""
    with tempfile.TemporaryDirectory() as work:
        _pyxel(work, "app2html", str(cart))
        export = Path(work, cart.stem + ".html").read_text(encoding="utf-8")
    page = wrap_export(export, cart).encode()
    folder.mkdir(exist_ok=True)
    (folder / f"{cart.stem}.html").write_bytes(page)
    write_zip(folder / f"{cart.stem}-itch.zip", {"index.html": page})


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
    build_cart(CART)
    print(f"carts/pyxman.pyxapp  {CART.stat().st_size / 1000:.0f} KB")
    if only_cart:
        return
    build_page(CART, DIST)
    if importlib.util.find_spec("PIL"):
        sys.path.insert(0, str(ROOT))  # the pictures come from this checkout's game
        import pictures

        pictures.for_itch(DIST)
    else:
        print("No cover, screenshots or GIF: they need Pillow. `python run.py build` installs it.")
    for path in sorted(DIST.iterdir()):
        print(f"dist/{path.name}")


if __name__ == "__main__":
    main()

"""Build the cart, the web page, the itch.io upload and its pictures.

python tools/build.py          everything
python tools/build.py --cart   only the cart, in carts/

Files are named after the `id` in resources/cart.toml.
"""

# ruff: noqa: E402
import argparse
import ast
import importlib.util
import re
import subprocess
import sys
import tempfile
import zipfile
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from web_page import wrap_export

from pyxman.foresight.repeatable import check_repeatable
from pyxman.games.cart import Cart, GameSpec
from pyxman.games.maze_sources import board_with_symbols
from pyxman.games.mod_files import symbols_of

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))  # this checkout's game, whatever is installed

from pyxman.boards.board import BoardError
from pyxman.boards.writer import write_board
from pyxman.cart_files import CartError, resource
from pyxman.games.cart import ART, PALETTE, cart
from pyxman.games.catalogue import check_every_game, mode_of
from pyxman.games.maze_sources import built_in_board
from pyxman.main import init_headless

CART = ROOT / "carts" / "pyxman.pyxapp"  # the one that is committed
DIST = ROOT / "dist"
COMMAND_LINE = ("__main__", "cli", "arguments", "trace", "commands")
NOT_BUNDLED = (
    "js",
    "pyodide",
    "pyxman",
)  # the browser's own modules, and the cart itself  # modules that a cart never runs
PUBLISHED = ("*.html", "*-itch.zip", "*.gif", "cover.png", "screenshot-*.png")


def cart_files() -> dict[str, bytes]:
    """The core, the features that this cart uses, and the resources that cart.toml names."""
    code = {
        path.relative_to(ROOT).as_posix(): path.read_bytes()
        for path in sorted(ROOT.glob("pyxman/**/*.py"))
        if _is_in_cart(path.relative_to(ROOT / "pyxman"))
    }
    files = {"LICENSE": (ROOT / "LICENSE").read_bytes()}
    for name in ("cart.toml", ART, PALETTE):
        files[f"resources/{name}"] = resource(name)
    for game in cart().games.values():
        files |= {f"resources/{name}": resource(name) for name in mode_of(game.name).files()}
        files |= {f"resources/boards/{file}": _maze_file(file, game) for file in game.mazes}
    code |= {name: data for name, data in files.items() if name.endswith(".py")}
    return files | code | {"game.py": _start_script(code.values())}


def _is_in_cart(module: Path) -> bool:
    folder, *rest = module.parts
    is_unused_feature = folder == "features" and len(rest) > 1 and rest[0] not in cart().features
    return module.stem not in COMMAND_LINE and not is_unused_feature


def _maze_file(file: str, game: GameSpec) -> bytes:
    """A maze in another format is rewritten in Pyxman's, since the cart may have no importer."""
    data = resource(f"boards/{file}")
    try:
        board_with_symbols(data, symbols_of(game))
    except BoardError:
        return write_board(built_in_board(file)).encode()
    return data


def _start_script(code: Iterable[bytes]) -> bytes:
    """game.py, with this cart's title, and with every library named for `pyxel app2exe`.

    That command looks for libraries by following imports, which cannot lead it to the features.
    """
    script = re.sub(r"(?m)^# (title|author|desc):.*\n", "", (ROOT / "game.py").read_text("utf-8"))
    fields = {"title": cart().title, "author": cart().author, "desc": cart().description}
    header = "".join(f"# {key}: {value}\n" for key, value in fields.items() if value)
    libraries = sorted({name for source in code for name in _libraries(source)})
    footer = "\nif False:  # added by the build, so that `pyxel app2exe` bundles these\n"
    return (header + script + footer + "".join(f"    import {n}\n" for n in libraries)).encode()


def _libraries(source: bytes) -> Iterator[str]:
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names if alias.name not in NOT_BUNDLED)
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            if node.module.partition(".")[0] in NOT_BUNDLED:
                continue
            yield node.module
            # In `from xml.etree import ElementTree`, the name is a module too.
            package = importlib.util.find_spec(node.module)
            if package and package.submodule_search_locations:
                names = (f"{node.module}.{alias.name}" for alias in node.names)
                yield from filter(importlib.util.find_spec, names)


def build_cart(path: Path) -> None:
    name = cart().id
    with tempfile.TemporaryDirectory() as work:
        stage = Path(work, name)  # Pyxel names the cart after the folder
        for file, data in cart_files().items():
            (stage / file).parent.mkdir(parents=True, exist_ok=True)
            (stage / file).write_bytes(data)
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


def address_reminder(spec: Cart) -> str:
    if spec.address or "sharing" not in spec.features:
        return ""
    return (
        "A run that is shared from itch.io or a desktop will not say where your game is.\n"
        "Set `address` in resources/cart.toml to the game's page, and build again.\n"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description="Build the cart and all that is published.")
    parser.add_argument("--cart", action="store_true", help="build only the cart")
    only_cart = parser.parse_args().cart
    try:
        check_every_game()
        for game in cart().games:
            check_repeatable(game)
        init_headless()  # which loads the art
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
    print(address_reminder(cart()), end="")


if __name__ == "__main__":
    main()

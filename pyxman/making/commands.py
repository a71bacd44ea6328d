"""A maker's commands: `new`, `build`, `pars`, `sheet` and `update`."""

import argparse
import sys
from collections.abc import Sequence
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path

from ..arguments import Commands, Refusal
from ..cart_files import PACKAGE, RESOURCES
from ..games.cart import ART, cart
from ..games.catalogue import type_of
from .new_folder import make_folder, update_engine
from .pars import pars_table

FOR_THE_INSTALLED_ENGINE = ("new", "update")


def add_commands(command: Commands) -> None:
    new = command("new", _new, "make a folder for a game of your own")
    new.add_argument("folder", metavar="DIR", type=Path)
    about = "start from one of these games"
    new.add_argument("--from", dest="game", choices=cart().games, type=str.lower, help=about)
    build = command("build", _build, "build this folder's cart, page, itch.io upload and pictures")
    build.add_argument("--cart", action="store_true", help="build only the cart")
    about = "put the web runtime in the itch.io ZIP, so that its page needs no other site"
    build.add_argument("--bundle", action="store_true", help=about)
    about = "bundle this copy of Pyxel's wasm/ folder, with Pyodide in its pyodide/, unchecked"
    build.add_argument("--runtime", metavar="DIR", type=Path, help=about)
    pars = command("pars", _pars, "have a bot suggest the seconds to beat in each maze")
    pars.add_argument("--game", choices=cart().games, default=cart().main_game.name, type=str.lower)
    pars.add_argument("--tries", metavar="N", type=int, default=10, help="in each maze")
    sheet = command("sheet", _sheet, "save the sprite sheet as a PNG, for a paint program")
    sheet.add_argument("png", metavar="FILE.png", type=Path)
    command("update", _update, "bring this folder's copy of the engine up to date")


def makers_folder() -> Path | None:
    """The game's folder that the command was given in, or in whose resources/."""
    here = Path.cwd()
    for folder in (here, *(p.parent for p in (here, *here.parents[:1]) if p.name == "resources")):
        if all((folder / name).is_file() for name in ("resources/cart.toml", "pyxman/cli.py")):
            return folder
    return None


def hand_over(argv: Sequence[str]) -> int | None:
    """In a game's folder, have its own engine run the command. Returns the exit status, if so."""
    folder = makers_folder()
    if (
        not folder
        or PACKAGE.samefile(folder / "pyxman")
        or (argv and argv[0] in FOR_THE_INSTALLED_ENGINE)
    ):
        return None
    # It runs in this process, in place of this engine, so that killing the command ends the game.
    sys.dont_write_bytecode = True  # a new .pyc would wake `pyxel watch`
    sys.path.insert(0, str(folder))
    for name in [name for name in sys.modules if name.partition(".")[0] == "pyxman"]:
        del sys.modules[name]
    return int(import_module("pyxman.cli").main(argv))


def _new(args: argparse.Namespace) -> None:
    make_folder(args.folder, args.game)
    print(
        "Made it. In that folder, `pyxel watch . game.py` plays it, and README.md says what next."
    )


def _build(args: argparse.Namespace) -> None:
    if RESOURCES.parent == PACKAGE:
        raise Refusal("there is no game in this folder to build; `pyxman new DIR` makes one")
    if args.cart and (args.bundle or args.runtime):
        raise Refusal("--cart builds no ZIP to put the runtime in; leave it out")
    from .build import build  # which needs Pyxel

    try:
        build(args.cart, args.bundle, args.runtime)
    except OSError as problem:
        raise Refusal(
            f"cannot write {problem.filename or 'the build'}: {problem.strerror}"
        ) from None


def _pars(args: argparse.Namespace) -> None:
    game_type = type_of(args.game)
    if args.tries < 1:
        raise Refusal("--tries must be at least 1")
    if not game_type.allows("board"):
        raise Refusal(f"{args.game} has no mazes that are cleared one by one")
    for line in pars_table(game_type.spec, args.tries):
        print(line, flush=True)


def _sheet(args: argparse.Namespace) -> None:
    if args.png.suffix.lower() != ".png":
        raise Refusal(f"{args.png} must end in .png")
    if args.png.exists():
        raise Refusal(f"{args.png} is there already, and may be your painting; choose another name")
    if not find_spec("PIL"):
        raise Refusal("saving a PNG needs Pillow: pip install pillow")
    from .sheet_png import export_png

    export_png(RESOURCES / ART, args.png)
    print(f"Saved the sheet of {cart().id}.")


def _update(_args: argparse.Namespace) -> None:
    folder = makers_folder()
    if not folder or not (folder / "pyxman/LICENSE").exists():
        raise Refusal("run `pyxman update` in a folder that `pyxman new` made")
    if PACKAGE.samefile(folder / "pyxman"):
        raise Refusal(
            "this is the folder's own engine; install the new one, and run `pyxman update`"
        )
    print(f"The engine is up to date. The old one is kept in {update_engine(folder).name}.")

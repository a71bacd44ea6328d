"""Packs the cart: one .pyxapp with the code and the resources that its games need."""

import ast
import importlib.util
import io
import os
import re
import subprocess
import sys
import tempfile
import zipfile
from collections.abc import Iterator, Mapping
from pathlib import Path

from ..boards.board import BoardError
from ..boards.reader import read_board
from ..boards.writer import write_board
from ..cart_files import PACKAGE, RESOURCES, CartError, resource
from ..encoding import as_text
from ..games.cart import ART, PALETTE, GameSpec, cart
from ..games.catalogue import type_of
from ..games.maze_sources import built_in_board, tile_maze
from ..games.mod_files import symbols_of
from ..rules.mod_errors import mistake_at

# Modules and folders that a cart never runs.
COMMAND_LINE = ("__main__", "cli", "arguments", "trace", "commands", "making", "gym", "contest")
# The engine's licence is inside it, except in Pyxman's own repository.
LICENSE = (PACKAGE if (PACKAGE / "LICENSE").exists() else PACKAGE.parent) / "LICENSE"
START_SCRIPT = RESOURCES.parent / "game.py"


def cart_files() -> dict[str, bytes]:
    """The core, the features that this cart uses, and the resources that cart.toml names."""
    code = {
        path.relative_to(PACKAGE.parent).as_posix(): path.read_bytes()
        for path in sorted(PACKAGE.glob("**/*.py"))
        if _is_in_cart(path.relative_to(PACKAGE))
    }
    files = {"LICENSE": LICENSE.read_bytes()}
    for name in ("cart.toml", ART, PALETTE):
        files[f"resources/{name}"] = resource(name)
    for game in cart().games.values():
        files |= {f"resources/{name}": data for name, data in files_of(game).items()}
    code |= {name: data for name, data in files.items() if name.endswith(".py")}
    return files | code | {"game.py": _start_script(code)}


def files_of(game: GameSpec) -> dict[str, bytes]:
    """Those under resources/ that one game needs."""
    mazes = (file for file in game.maze_files if not tile_maze(file))
    files = {name: resource(name) for name in type_of(game.name).files()}
    return files | {f"boards/{file}": _maze_file(file, game) for file in mazes}


def _is_in_cart(module: Path) -> bool:
    folder, *rest = module.parts
    is_unused_feature = folder == "features" and len(rest) > 1 and rest[0] not in cart().features
    return {module.stem, folder}.isdisjoint(COMMAND_LINE) and not is_unused_feature


def _maze_file(file: str, game: GameSpec) -> bytes:
    """A maze in another format is rewritten in Pyxman's, since the cart may have no importer."""
    data = resource(f"boards/{file}")
    try:
        read_board(data, symbols_of(game), game.needs_pellets)
    except BoardError:
        return write_board(built_in_board(file)).encode()
    return data


def _start_script(code: Mapping[str, bytes]) -> bytes:
    """game.py, with this cart's title, and with every library named for `pyxel app2exe`.

    That command looks for libraries by following imports, which cannot lead it to the features.
    """
    script = start_script(title=cart().title, author=cart().author, desc=cart().description)
    libraries = sorted({name for file in code for name in _libraries(_parsed(file, code[file]))})
    footer = "\nif False:  # added by the build, so that `pyxel app2exe` bundles these\n"
    return (script + footer + "".join(f"    import {n}\n" for n in libraries)).encode()


def start_script(**fields: str) -> str:
    """game.py, with these lines of its header replaced. Pyxel takes a cart's metadata from them."""
    script = re.sub(rf"(?m)^# ({'|'.join(fields)}):.*\n", "", as_text(START_SCRIPT.read_bytes()))
    return "".join(f"# {key}: {value}\n" for key, value in fields.items() if value) + script


def _parsed(file: str, source: bytes) -> ast.Module:
    """The file has been loaded, so all that can be wrong is that some letters were not UTF-8."""
    text = as_text(source)
    try:
        return ast.parse(source if "\ufffd" in text else text)
    except (SyntaxError, ValueError):
        line = text.partition("\ufffd")[0].count("\n") + 1
        raise mistake_at(file, line, "it is in another encoding; save it as UTF-8") from None


def _libraries(module: ast.Module) -> Iterator[str]:
    for node in ast.walk(module):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names if _is_library(alias.name))
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            if not _is_library(node.module):
                continue
            yield node.module
            # In `from xml.etree import ElementTree`, the name is a module too.
            package = importlib.util.find_spec(node.module)
            if package and package.submodule_search_locations:
                names = (f"{node.module}.{alias.name}" for alias in node.names)
                yield from filter(importlib.util.find_spec, names)


def _is_library(module: str) -> bool:
    """One that every player has."""
    return module.partition(".")[0] in {"pyxel", *sys.stdlib_module_names}


def build_cart(path: Path) -> None:
    pack(path, cart().id, cart_files(), "game.py")


def pack(path: Path, name: str, files: Mapping[str, bytes], start: str) -> None:
    with tempfile.TemporaryDirectory() as work:
        stage = Path(work, name)  # Pyxel names the cart after the folder
        for file, data in files.items():
            (stage / file).parent.mkdir(parents=True, exist_ok=True)
            (stage / file).write_bytes(data)
        run_pyxel(work, "package", name, f"{name}/{start}")
        with zipfile.ZipFile(Path(work, f"{name}.pyxapp")) as packed:
            write_zip(path, {file: packed.read(file) for file in packed.namelist()}, packed.comment)


def write_zip(path: Path, files: Mapping[str, bytes], comment: bytes = b"") -> None:
    """With fixed dates and order, so that the same files give the same bytes."""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        archive.comment = comment
        for name in sorted(files):
            entry = zipfile.ZipInfo(name, date_time=(1980, 5, 22, 0, 0, 0))
            entry.create_system, entry.external_attr = 3, 0o100644 << 16
            archive.writestr(entry, files[name], zipfile.ZIP_DEFLATED, compresslevel=9)
    write_whole(path, packed.getvalue())


def write_whole(path: Path, data: bytes) -> None:
    """The file gets its name only once all of it is written, so a full disk leaves no stump."""
    draft = path.with_name(f".{path.name}.{os.getpid()}")
    try:
        draft.write_bytes(data)
        draft.replace(path)
    except OSError as problem:
        raise OSError(problem.errno, problem.strerror, str(path)) from None
    finally:
        draft.unlink(missing_ok=True)


def run_pyxel(folder: str, *args: str) -> None:
    """In UTF-8, or Pyxel could not print an author such as Łukasz on Windows."""
    command, env = (
        [sys.executable, "-m", "pyxel", *args],
        os.environ | {"PYTHONIOENCODING": "utf-8"},
    )
    done = subprocess.run(command, cwd=folder, env=env, capture_output=True)
    if done.returncode:
        raise CartError(f"pyxel {args[0]} failed: {as_text(done.stdout + done.stderr)}")

"""`pyxman new`: a folder with a small game, and its own copy of the engine."""

import re
import shutil
import subprocess
import sys
import unicodedata
from itertools import count
from json import detect_encoding, dumps
from pathlib import Path
from string import Template
from tempfile import TemporaryDirectory

from ..arguments import Refusal
from ..cart_files import PACKAGE, RESOURCES, CartError, resource
from ..encoding import as_text
from ..games.cart import ART, PALETTE, cart
from ..games.hooks import rule_hooks
from .cart_builder import LICENSE, files_of, start_script, write_whole
from .starter_art import makers_pyxres

STARTER = Path(__file__).with_name("starter")
NOT_ENGINE = {"resources", "game.py"}  # a wheel has these inside the package


def make_folder(folder: Path, game: str | None) -> None:
    """It holds the starter's game, or else this one of the cart's."""
    title = folder.resolve().name
    plain = unicodedata.normalize("NFKD", title).encode("ascii", "ignore").decode()
    name = re.sub(r"[^a-z0-9_]+", "-", plain.lower()).strip("-_")[:32]
    if not re.search("[a-z]", name) or name == cart().id:
        why = "is Pyxman's own" if name == cart().id else "has no Latin letter"
        raise Refusal(
            f"a game's id comes from its folder, and {title!r} {why}; choose another name"
        )
    title = " ".join(word[0].upper() + word[1:] for word in re.findall(r"[^\s_-]+", title))
    files = _files(title, name, game)
    try:
        folder.mkdir(parents=True, exist_ok=True)
        if any(folder.iterdir()):
            raise Refusal(f"{folder} is not empty")
        for file, data in files.items():
            (folder / file).parent.mkdir(parents=True, exist_ok=True)
            (folder / file).write_bytes(data)
        (folder / "resources/mods").mkdir(exist_ok=True)
        (folder / "resources/boards").mkdir(exist_ok=True)
        _copy_engine(folder / "pyxman")
    except OSError as problem:
        raise Refusal(f"cannot make {folder}: {problem.strerror}") from None


def update_engine(folder: Path) -> Path:
    """Returns where the old engine is kept, since its maker may have changed it."""
    engine, new, kept = folder / "pyxman", _unused(folder, "new"), _unused(folder, "old")
    toml = folder / "resources/cart.toml"
    try:
        before, after = toml.read_bytes(), _updated_toml(folder)
        try:
            _copy_engine(new)
            if after != before:
                write_whole(toml, after)
            engine.rename(kept)
            new.rename(engine)
        finally:
            if not engine.exists():
                shutil.move(kept, engine)  # which copies it back, if it cannot be renamed either
            if not kept.exists() and toml.read_bytes() != before:
                write_whole(toml, before)
            shutil.rmtree(new, ignore_errors=True)
    except OSError as problem:
        raise Refusal(f"cannot update {folder}: {problem.strerror or problem}") from None
    return kept


def _updated_toml(folder: Path) -> bytes:
    """An engine reads only the resources beside it, so this one is copied next to the folder's."""
    with TemporaryDirectory() as work:
        _copy_engine(Path(work, "pyxman"))
        hidden = shutil.ignore_patterns(".*")  # such as an editor's lock
        shutil.copytree(folder / "resources", Path(work, "resources"), ignore=hidden)
        job = f"import sys; sys.path.insert(0, ''); from {__name__} import add_tables; add_tables()"
        command = [sys.executable, "-B", "-c", job, str(folder / "pyxman")]
        done = subprocess.run(command, cwd=work, capture_output=True)
        if done.returncode:
            raise Refusal(f"mend this, and update again: {as_text(done.stderr).strip()}")
        return Path(work, "resources/cart.toml").read_bytes()


def add_tables() -> None:
    """To the end of cart.toml. What its maker wrote stays byte for byte, in any encoding."""
    try:
        tables = [t for hooks in rule_hooks() for t in hooks.tables_for_update(Path(sys.argv[1]))]
    except CartError as mistake:
        sys.exit(str(mistake))
    data = resource("cart.toml")
    codec = detect_encoding(data), "surrogateescape"
    text = data.decode(*codec) + "".join(f"\n{table}\n" for table in tables)
    (RESOURCES / "cart.toml").write_bytes(text.encode(*codec))


def _unused(folder: Path, age: str) -> Path:
    return next(path for n in count(1) if not (path := folder / f".{age}-engine-{n}").exists())


def _copy_engine(to: Path) -> None:
    def unwanted(folder: str, _names: list[str]) -> set[str]:
        return {"__pycache__", *(NOT_ENGINE if PACKAGE.samefile(folder) else ())}

    shutil.copytree(PACKAGE, to, ignore=unwanted, copy_function=shutil.copyfile)
    shutil.copyfile(LICENSE, to / "LICENSE")


def _files(title: str, name: str, game: str | None) -> dict[str, bytes]:
    top, _, tables = _starter("cart.toml").partition("\n\n[words]")
    if game:
        resources = files_of(cart().games[game])
        words = re.sub(r"(?m)^", "# ", "[words]" + tables.partition("\n\n")[0])
        tables = f"\nfruit = {dumps(cart().fruit)}\n\n{words}\n\n{_tables_of(game)}"
    else:
        paths = (*STARTER.glob("levels/*.csv"), *STARTER.glob("mods/*.py"))
        resources = {path.relative_to(STARTER).as_posix(): path.read_bytes() for path in paths}
        tables = f"\n\n[words]{tables}"
    top = Template(top).substitute(title=dumps(title, ensure_ascii=False), id=dumps(name))
    mazes = (
        [] if game else [as_text(path.read_bytes()) for path in sorted(STARTER.glob("maze*.txt"))]
    )
    resources |= {
        "cart.toml": (top + tables).encode(),
        ART: makers_pyxres(mazes, own_hero=not game),
        PALETTE: resource(PALETTE),
    }
    script = start_script(title=title, author="", desc="", license="", version="0.1")
    readme = Template(_starter("README.md")).substitute(title=title, id=name)
    files = {f"resources/{file}": data for file, data in resources.items()}
    return files | {"game.py": script.encode(), "README.md": readme.encode()}


def _tables_of(game: str) -> str:
    """The cast, that game and its worlds, as cart.toml has them. The game is renamed `main`."""
    spec = cart().games[game]
    worlds = [f"[worlds.{key}]" for key, world in cart().worlds.items() if world in spec.worlds]
    wanted = ("[cast.", *worlds, f"[games.{game}]", f"[games.{game}.")
    # A table goes with the comment just above it.
    tables = re.split(r"\n\n(?=(?:#.*\n+)*\[)", as_text(resource("cart.toml")).replace("\r", ""))
    kept = (table for table in tables if re.sub(r"^(#.*\n+)*", "", table).startswith(wanted))
    text = "\n\n".join(kept).replace(f"[games.{game}", "[games.main")
    credits: str = re.findall(r"(?ms)^\[credits\].*?\n\n", _starter("cart.toml"))[0]
    return credits + re.sub(r"(?m)^(menu|opens_after) = .*\n", "", text) + "\n"


def _starter(file: str) -> str:
    return (STARTER / file).read_text(encoding="utf-8")

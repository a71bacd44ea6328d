"""The shape of the code, as docs/architecture.md describes it."""

import ast
import re
from graphlib import TopologicalSorter

from playing import ROOT

from pyxman.games.cart import cart

# Each may import only from itself and those before it.
LAYERS = ["boards", "rules", "games", "foresight", "storage", "console", "ui", "scenes"]
BASE = {"__init__", "directions", "encoding", "part", "rng"}
DRAWING = {
    *("blt", "bltm", "camera", "circ", "circb", "clip", "cls", "dither", "elli", "ellib", "line"),
    *("pal", "pset", "rect", "rectb", "text", "tri", "trib", "screen", "Image", "Tilemap"),
    *("atan2", "cos", "sin"),
}
SOURCES = [*ROOT.glob("pyxman/**/*.py"), *ROOT.glob("tools/*.py")]


def nodes(path):
    return ast.walk(ast.parse(path.read_text(encoding="utf-8")))


def imports(path):
    """The project's files that this one imports anywhere: in functions, and for types, too."""
    for node in nodes(path):
        if isinstance(node, ast.ImportFrom):
            folders = [path.parents[node.level - 1]] if node.level else [ROOT, ROOT / "tools"]
            module = (node.module or "").split(".")
            names = [module, *([*module, alias.name] for alias in node.names)]
        elif isinstance(node, ast.Import):
            folders, names = [ROOT, ROOT / "tools"], [alias.name.split(".") for alias in node.names]
        else:
            continue
        files = (folder.joinpath(*name).with_suffix(".py") for folder in folders for name in names)
        yield from (file for file in files if file in SOURCES)


def height(path):
    top, name = path.relative_to(ROOT).with_suffix("").parts[:2]
    if top == "tools":
        return len(LAYERS) + 1
    return LAYERS.index(name) if name in LAYERS else -1 if name in BASE else len(LAYERS)


def test_imports_go_one_way_and_never_in_a_circle():
    graph = {path: set(imports(path)) for path in SOURCES}
    assert ROOT / "pyxman/scenes/front/attract.py" in graph[ROOT / "pyxman/scenes/front/title.py"]
    assert not [(a, b) for a in graph for b in graph[a] if height(b) > height(a)]
    TopologicalSorter(graph).prepare()  # raises CycleError


def test_only_the_console_touches_the_machine_and_screens_only_draw():
    for path in ROOT.glob("pyxman/*/**/*.py"):
        used = {
            node.attr
            for node in nodes(path)
            if isinstance(node, ast.Attribute) and getattr(node.value, "id", "") == "pyxel"
        }
        if height(path) != LAYERS.index("console"):
            assert used <= (DRAWING if height(path) > LAYERS.index("console") else set()), path


def test_no_code_names_a_game():
    for path in ROOT.glob("pyxman/**/*.py"):
        words = {node.value for node in nodes(path) if isinstance(node, ast.Constant)}
        # A table's own key may be spelt like a game.
        keys = set(re.findall(r'table\.get\("(\w+)"', path.read_text(encoding="utf-8")))
        assert not (words - keys) & set(cart().games), path

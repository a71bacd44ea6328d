"""The shape of the code, as docs/architecture.md describes it."""

import ast
import re
import subprocess
import sys
from collections import defaultdict
from functools import cache
from graphlib import TopologicalSorter

from playing import ROOT

from pyxman.feature_table import FEATURES

PACKAGE = ROOT / "pyxman"
# Each may import only from itself and those before it.
LAYERS = ["boards", "rules", "games", "foresight", "storage", "console", "ui", "scenes", "features"]
BELOW_ALL = {"cart_files", "directions", "encoding", "feature_table", "copyable", "rng"}
DRAWING = {
    *("blt", "bltm", "camera", "circ", "circb", "clip", "cls", "dither", "elli", "ellib", "line"),
    *("pal", "pset", "rect", "rectb", "text", "tri", "trib", "screen", "Image", "Tilemap"),
    *("atan2", "cos", "sin"),
}
SOURCES = {path for path in PACKAGE.glob("**/*.py") if "starter" not in path.parts}


@cache
def nodes(path):
    return list(ast.walk(ast.parse(path.read_text(encoding="utf-8"))))


def imports(path):
    """The package's files that this one imports anywhere: in functions, and for types, too."""
    for node in nodes(path):
        if isinstance(node, ast.ImportFrom):
            folder = path.parents[node.level - 1] if node.level else ROOT
            module = node.module.split(".") if node.module else []
            names = [module, *([*module, alias.name] for alias in node.names)]
        elif isinstance(node, ast.Import):
            folder, names = ROOT, [alias.name.split(".") for alias in node.names]
        else:
            continue
        yield from {folder.joinpath(*name).with_suffix(".py") for name in names} & SOURCES


def parts(path):
    return path.relative_to(PACKAGE).with_suffix("").parts


def height(path):
    name = "cli" if path.stem == "commands" else parts(path)[0]  # a feature's commands are ways in
    return LAYERS.index(name) if name in LAYERS else -1 if name in BELOW_ALL else len(LAYERS)


def feature_of(path):
    folder, *rest = parts(path)
    return rest[0] if folder == "features" and len(rest) > 1 else None


IMPORTS = [(path, imported) for path in sorted(SOURCES) for imported in imports(path)]


def test_the_reading_path_explains_all_that_it_imports_and_no_more():
    page = (ROOT / "docs" / "architecture.md").read_text(encoding="utf-8")
    path = {PACKAGE / file for file in re.findall(r"^\| \d+ \| `(.*?)`", page, re.M)}
    glossary = page.split("### What those files import")[1].split("\n## ")[0]
    explained = re.findall(r"\w+", " ".join(re.findall(r"^\| (`.*?) \|", glossary, re.M)))
    assert len(path) == 11
    assert sorted(explained) == sorted({b.stem for a, b in IMPORTS if a in path and b not in path})


def test_layers_import_only_downward():
    assert (PACKAGE / "scenes/title.py", PACKAGE / "scenes/attract.py") in IMPORTS
    assert not [(a, b) for a, b in IMPORTS if height(b) > height(a)]


def test_no_two_folders_import_each_other_at_any_depth():
    """A folder's own files count as one more folder within it."""
    graph = defaultdict(set)
    for a, b in IMPORTS:
        ours, theirs = ((*parts(path)[:-1], f"files at {height(path)}") for path in (a, b))
        if ours != theirs and "commands" not in (a.stem, b.stem):
            depth = next(n for n in range(len(ours)) if ours[n] != theirs[n]) + 1
            graph[ours[:depth]].add(theirs[:depth])
    assert ("console", "video") in {folder for folders in graph.values() for folder in folders}
    TopologicalSorter(graph).prepare()  # raises CycleError


def test_no_files_import_each_other():
    """A game calls its mods, and they call it back, so three files name its class as a type."""
    graph = defaultdict(set)
    for a, b in IMPORTS:
        graph[a].add(b)
    for name in ("api.py", "mod_set.py", "snapshots.py"):
        graph[PACKAGE / "rules" / name].remove(PACKAGE / "rules" / "game.py")
    TopologicalSorter(graph).prepare()


def test_a_feature_is_imported_by_neither_the_core_nor_another_feature():
    assert set(map(feature_of, SOURCES)) == {None, *(feature.name for feature in FEATURES)}
    assert not [(a, b) for a, b in IMPORTS if feature_of(b) not in (None, feature_of(a))]


def test_only_a_command_that_opens_a_window_imports_inside_a_function():
    late = {
        (path.stem, function.name)
        for path in SOURCES
        for function in nodes(path)
        if isinstance(function, ast.FunctionDef)
        and any(isinstance(node, ast.Import | ast.ImportFrom) for node in ast.walk(function))
    }
    commands = {("cli", "_title"), ("cli", "_play"), ("commands", "_watch"), ("commands", "_build")}
    need_pillow = {("build", "draw_pictures"), ("commands", "_sheet")}  # which is optional
    draws = {("trial_player", "first_that_differs")}  # most of a build's trials need no scene
    draws |= {("env", "reset")}  # nor does an environment that gives a grid
    assert late == commands | need_pillow | draws


def test_the_rules_and_the_command_line_load_without_pyxel():
    patterns = ("boards/*", "rules/*", "games/*", "foresight/*", "features/*/rules", "cli")
    paths = [path for pattern in patterns for path in PACKAGE.glob(f"{pattern}.py")]
    modules = ", ".join(".".join(("pyxman", *parts(path))) for path in paths)
    code = f"import sys; sys.modules['pyxel'] = None; import {modules}"
    subprocess.run([sys.executable, "-c", code], cwd=ROOT, check=True)


def test_only_the_console_touches_the_machine_and_screens_only_draw():
    never_in_a_cart = {*PACKAGE.glob("making/**/*.py"), *PACKAGE.glob("gym/*.py")}
    for path in set(PACKAGE.glob("*/**/*.py")) - never_in_a_cart:
        used = {
            node.attr
            for node in nodes(path)
            if isinstance(node, ast.Attribute) and getattr(node.value, "id", "") == "pyxel"
        }
        if height(path) != LAYERS.index("console"):
            assert used <= (DRAWING if height(path) > LAYERS.index("console") else set()), path

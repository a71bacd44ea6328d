"""The button, the goal and the choice, and the manual's recipes, in one copy of the cart."""

import re
import shutil
from pathlib import Path

import pytest
from playing import ROOT
from swamp import fences

from pyxman.making.starter_art import makers_pyxres

PAGE = (ROOT / "docs/recipes.md").read_text(encoding="utf-8")
NAMES = re.findall(r"^`(\w+)\.py`", PAGE, re.M)
RECIPES = dict(zip(NAMES, fences("recipes.md", "python"), strict=True))
KITCHEN = Path(__file__).with_name("kitchen")


@pytest.mark.parametrize("name", RECIPES)
def test_a_recipe_is_short(name):
    assert len(RECIPES[name].splitlines()) < 40


def test_in_the_kitchen(copy):
    """A cart is read once in a process, so its tests run in a process of their own."""
    resources = copy.root / "resources"
    shutil.copytree(KITCHEN, resources, dirs_exist_ok=True, ignore=shutil.ignore_patterns("*.toml"))
    mods = RECIPES | {"raid": fences("mods.md", "python")[-1]}
    for name, source in mods.items():
        (resources / f"mods/{name}.py").write_text(source, encoding="utf-8")
    maze = fences("mods.md", "text")[0].replace("~~~", "  >")
    (resources / "boards/raid.txt").write_text(maze, encoding="utf-8")
    painted = "#######\n#P   >#\n# ### #\n#     #\n#######"
    (resources / "pyxman.pyxres").write_bytes(makers_pyxres([painted], own_hero=False))
    shutil.copy(ROOT / "pyxman/making/starter/mods/dust.py", resources / "mods")
    copy.keep_only("pocket")
    with (resources / "cart.toml").open("a", encoding="utf-8") as file:
        file.write((KITCHEN / "games.toml").read_text() + fences("mods.md", "toml")[-1])
    shutil.copy(KITCHEN.with_name("in_the_kitchen.py"), copy.root)
    done = copy.python("-m", "pytest", "-q", "--tb=short", "in_the_kitchen.py")
    assert done.returncode == 0, done.stdout

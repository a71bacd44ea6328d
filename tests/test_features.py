"""Any feature can be deleted, and a cart holds only those that it uses."""

import re
import shutil

import pytest
from copying import Copy
from playing import ROOT

from pyxman.feature_table import FEATURES

NAMES = [feature.name for feature in FEATURES]
MENU_ITEMS = {
    "rush": "RUSH",
    "onek": "1K",
    "journey": "MAP",
    "practice": "PRACTICE",
    "mazes": "MAZES",
    "sharing": "SHARE",
}


def assert_plays_with(copy, features):
    seen = copy.first_game()
    assert seen["table"] == [seen["score"]] != [0]
    offered = {name for name, label in MENU_ITEMS.items() if label in seen["offered"]}
    assert (copy.features(), offered) == (features, features & set(MENU_ITEMS))


@pytest.mark.parametrize("name", NAMES)
def test_without_a_features_folder_and_row_the_rest_plays(copy, name):
    shutil.rmtree(copy.root / "pyxman" / "features" / name)
    table = copy.root / "pyxman" / "feature_table.py"
    text, rows = re.subn(rf'    Feature\("{name}".*\n', "", table.read_text(encoding="utf-8"))
    assert rows == 1
    table.write_text(text, encoding="utf-8")
    assert_plays_with(copy, set(NAMES) - {name})


def test_the_build_leaves_out_what_no_game_uses_and_what_it_is_told_to(copy):
    copy.edit("cart.toml", r"\[games\.rush\].*?(?=\[games\.arcade\])", "")
    copy.edit("cart.toml", r"\nleave_out = \[\]", '\nleave_out = ["sharing"]')
    copy.build_and_unpack()
    assert not (copy.root / "resources" / "halves").exists()
    assert_plays_with(copy, set(NAMES) - {"rush", "sharing"})


def test_a_cart_of_one_plain_game_holds_only_the_core_and_plays(copy):
    copy.keep_only("pocket")
    for key in ("pars", "intermissions"):
        copy.edit("cart.toml", rf"\n{key} = [^\n]*", "")
    copy.edit("cart.toml", r"\nleave_out = \[\]", '\nleave_out = ["practice", "mazes", "sharing"]')
    copy.build_and_unpack()
    assert_plays_with(copy, set())


def test_leave_out_cannot_name_a_feature_that_a_game_calls_for(copy):
    copy.edit("cart.toml", r"\nleave_out = \[\]", '\nleave_out = ["rush"]')
    done = copy.python("tools/build.py", "--cart")
    assert done.returncode and done.stderr.startswith(
        "pyxman: cart.toml: leave_out may name practice"
    )


def test_the_docs_recipe_adds_a_feature(tmp_path):
    page = (
        (ROOT / "docs" / "architecture.md").read_text(encoding="utf-8").split("## Add a feature")[1]
    )
    copy = Copy(tmp_path)
    folder, table = tmp_path / "pyxman/features/trophies", tmp_path / "pyxman/feature_table.py"
    folder.mkdir()
    (folder / "__init__.py").touch()
    (folder / "screens.py").write_text(re.search(r"```python\n(.*?)```", page, re.S)[1])
    last, new = re.search(r"```diff\n (.*)\n\+(.*)\n", page).groups()
    table.write_text(table.read_text().replace(last, f"{last}\n{new}"))
    play = "r = Rig(None); r.choose('MORE', 'TROPHIES'); r.picture(); print(r.app.scene.title)"
    assert copy.output("-c", f"from pyxman.making.rig import Rig; {play}") == "TROPHIES\n"

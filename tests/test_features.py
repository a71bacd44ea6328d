"""Any feature can be deleted, and a cart holds only those that it uses."""

import re
import shutil

import pytest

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
    copy.edit("cart.toml", r"\A", 'leave_out = ["sharing"]\n')
    copy.build_and_unpack()
    assert not (copy.root / "resources" / "halves").exists()
    assert_plays_with(copy, set(NAMES) - {"rush", "sharing"})


def test_a_cart_of_one_plain_game_holds_only_the_core_and_plays(copy):
    copy.keep_only("pocket")
    for key in ("pars", "intermissions"):
        copy.edit("cart.toml", rf"\n{key} = [^\n]*", "")
    copy.edit("cart.toml", r"\A", 'leave_out = ["practice", "mazes", "sharing"]\n')
    copy.build_and_unpack()
    assert_plays_with(copy, set())


def test_leave_out_cannot_name_a_feature_that_a_game_calls_for(copy):
    copy.edit("cart.toml", r"\A", 'leave_out = ["rush"]\n')
    done = copy.python("tools/build.py", "--cart")
    assert done.returncode and done.stderr.startswith("cart.toml: leave_out may name practice")

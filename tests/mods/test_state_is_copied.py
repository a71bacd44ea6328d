"""A copy of a game shares nothing with it that a mod could change."""

import pytest

from pyxman import Mod
from pyxman.rules.mod_state import copied_mods


@pytest.mark.parametrize(
    ("state", "inner"),
    [
        ({"bag": []}, lambda state: state["bag"]),
        ({"room": {"bag": []}}, lambda state: state["room"]["bag"]),
        ([[]], lambda state: state[0]),
        ((1, []), lambda state: state[1]),
    ],
)
def test_what_a_mod_keeps_inside_a_container_is_copied_too(state, inner):
    mod = Mod()
    mod.state = state
    (twin,) = copied_mods([mod])
    inner(twin.state).append("coin")
    assert inner(mod.state) == []

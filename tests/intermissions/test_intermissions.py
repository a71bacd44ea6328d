"""The little plays between levels."""

import pytest
from driving import (
    OK,
    assert_matches_screenshot,
    scene,
)

from pyxman.features.intermissions.acts import Intermission
from pyxman.rules.game import READY


@pytest.mark.parametrize(
    ("game", "level", "shown"), [("pocket", 2, True), ("arcade", 5, True), ("pocket", 4, False)]
)
def test_intermissions_follow_the_arcades_levels_and_can_be_skipped(rig, game, level, shown):
    rig.start(game, level=level, seed=0)
    state = rig.game
    rig.let_bot_play(9999, lambda _: state.level.number > level)
    if scene(rig) == "Tally":
        rig.press(OK)
    assert scene(rig) == ("Intermission" if shown else "Play")
    rig.press(OK)
    assert (scene(rig), state.phase, state.level.number) == ("Play", READY, level + 1)


def test_it_matches_its_screenshot(rig):
    rig.app.go(Intermission(rig.app.scene, 5))
    rig.run(210)
    assert_matches_screenshot(rig, "intermission")

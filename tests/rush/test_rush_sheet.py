"""Rush's sprites in a maker's game."""

from test_short_sheet import bank, short  # noqa: F401

from pyxman.console.video.derive import derive
from pyxman.console.video.sheet_parts import Sheet
from pyxman.features.rush import sheet as rush

PARTS = (rush.SLEEPER, rush.WAKING, rush.TRAIN, rush.SCARED_TRAIN, rush.RECOVERING_TRAIN)


def frames(pixels):
    return [frame for part in PARTS for frame in Sheet(pixels).drawn(part)]


def test_a_short_sheet_gets_a_train_of_its_own_enemies_when_a_race_begins(rig, bank):  # noqa: F811
    ours, sheet = frames(bank), short(bank)
    derive(sheet)
    bank[:] = sheet.pixels
    rig.start("rush")
    assert len(frames(bank)) == len(ours) == 9
    assert not any(frame in ours for frame in frames(bank))

"""1K against the recordings of the cart that it follows, and on the screen."""

import json

import pytest
from driving import (
    OK,
    assert_matches_screenshot,
    scene,
)
from playing import DATA

from pyxman.making.rig import Rig
from pyxman.trace import read_keys

TRACES = sorted((DATA / "pico1k-traces").glob("*.jsonl"))


def test_all_twelve_recordings_are_here():
    assert len(TRACES) == 12


@pytest.mark.parametrize("path", TRACES, ids=lambda path: path.stem)
def test_1k_reproduces_the_recording(pyxman, path):
    assert pyxman("trace", "--game", "1k", "--keys", path) == (0, path.read_text(), "")


def test_1k_with_no_limit_stops_three_frames_after_the_fatal_one(pyxman, trace):
    assert pyxman("trace", "--game", "1k")[1] == TRACES[0].read_text()
    assert len(trace("--game", "1k", "--frames", 400)) == 400


def test_1k_runs_at_30_steps_a_second_and_keeps_a_best_time(rig, tmp_path):
    rig.start("1k")
    for keys in read_keys((DATA / "pico1k-traces" / "10_clear_all.jsonl").read_bytes()):
        if scene(rig) == "Play":
            rig.run(2, keys)
    assert rig.app.scene.card.verdict == "ALL CLEAR!"
    assert Rig(tmp_path).console.save.table("1k")[0].frames == rig.playing.run.state.clock
    rig.run(95)
    rig.press(OK, OK)  # the first signs it
    assert rig.playing.run.state.clock <= 1


def test_1k_is_drawn_where_its_recording_says(rig):
    replay = (DATA / "pico1k-traces" / "08_survive.jsonl").read_bytes()
    rig.start("1k")
    for keys in read_keys(replay)[:840]:  # when all but Inky are on a cell's centre
        rig.run(2, keys)
    actors = json.loads(replay.splitlines()[839])["actors"]
    picture = rig.picture()
    on_top = {(x, y): colour for (x, y, *_), colour in zip(actors[1:4], (8, 9, 14), strict=True)}
    assert {(x, y): picture.getpixel((9 * x, 9 * y + 3)) for x, y in on_top} == on_top
    assert (picture.getpixel((4, 4)), picture.getpixel((5, 5))) == (12, 0)


def test_it_matches_its_screenshot(rig):
    rig.start("1k")
    rig.run(300)
    assert_matches_screenshot(rig, "1k")

import json

import pytest

from pyxman.games.cart import cart
from pyxman.games.days import seed_of, today

MAZE = "#######\n#o...G#\n#.###.#\n#..P..#\n#######\n"


@pytest.mark.parametrize("game", [name for name in cart().games if name != "1k"])
def test_a_trace_is_also_an_input(trace, tmp_path, game):
    played = trace("--game", game, "--bot", "--frames", 900, "--seed", 3)
    keys = tmp_path / "keys.jsonl"
    keys.write_text("".join(json.dumps(frame) + "\r\n" for frame in played), encoding="utf-16")
    assert trace("--game", game, "--keys", keys, "--seed", 3) == played
    assert (played[0]["frame"], played[0]["phase"], played[-1]["score"] > 0) == (0, "ready", True)


def test_a_trace_ends_on_the_first_over_frame(trace):
    frames = trace("--frames", 10**6, "--level", 4)
    assert [frame["phase"] for frame in frames].index("over") == len(frames) - 1
    assert (frames[-1]["lives"], frames[-1]["level"], frames[-1]["alive"]) == (0, 4, False)


def test_frames_outlast_the_keys(trace, tmp_path):
    (tmp_path / "k").write_text('{"keys": "ur"}\n\n')
    assert [f["keys"] for f in trace("--keys", tmp_path / "k", "--frames", 3)] == ["RU", "", ""]


def test_daily_takes_its_seed_from_the_date(trace):
    args = "--bot", "--frames", 400
    daily = trace("--game", "daily", *args)
    assert daily == trace("--game", "endless", "--seed", seed_of(today()), *args)
    assert daily != trace("--game", "endless", *args)


def test_a_generated_maze_passes_check_unchanged(pyxman, tmp_path):
    maze = pyxman("maze", "--seed", 4, "--size", "21x17")[1]
    (tmp_path / "m").write_text(maze)
    assert pyxman("check", tmp_path / "m")[1] == maze


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        ("frobnicate", "frobnicate"),
        ("trace --game pong", "pong"),
        ("trace --level 0", "--level"),
        ("trace --frames -1", "--frames"),
        ("trace --seed x", "--seed"),
        ("trace --keys MISSING", "cannot read"),
        ("trace --keys MAZE", "line 1"),
        ("trace --keys MAZE --bot", "not allowed"),
        ("trace --game 1k --bot", "bot"),
        ("trace --game 1k --ghosts dice", "1k"),
        ("play MAZE --game daily", "takes no BOARD"),
        ("play --legend sheet", "needs a BOARD"),
        ("check", "BOARD"),
        ("check .", "cannot read"),
        ("check MAZE --legend runes", "runes"),
        ("maze --size 12x15", "odd"),
        ("maze --size big", "15x15"),
    ],
)
def test_bad_input_gets_one_line_that_names_the_cause(pyxman, tmp_path, monkeypatch, args, cause):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "MAZE").write_text(MAZE)
    code, out, err = pyxman(*args.split())
    assert (code, out, err.count("\n")) == (2, "", 1)
    assert cause in err

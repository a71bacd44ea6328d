"""`verify`, `code` and `trace --record`."""

import json

import pytest
from driving import MAZE
from playing import board_of

from pyxman.games.codes import find_codes, maze_code, run_code
from pyxman.games.replay import Replay
from pyxman.games.run import Run
from pyxman.games.setup import Setup
from pyxman.rules.match import Standing

BOARD = board_of("name: Little ring\n" + MAZE)


def forged():
    honest = Replay.of(Run(Setup.of(), [0] * 400))
    return honest._replace(standings=(Standing(999_999, 9, 3),))


@pytest.mark.parametrize("game", ["pocket", "rush", "daily"])
def test_a_recorded_trace_verifies_from_a_file_or_as_a_code(pyxman, tmp_path, game):
    file = tmp_path / "run.txt"
    out = pyxman("trace", "--game", game, "--bot", "--frames", 600, "--record", file)[1]
    last = json.loads(out.splitlines()[-1])
    for run in (file, file.read_text(), f"See https://example.org/#{file.read_text()} now"):
        code, out, _ = pyxman("verify", run)
        expected = {"game": game, "score": last["score"], "level": last["level"], "frames": 600}
        assert code == 0 and json.loads(out).items() >= (expected | {"ranked": True}).items()


def test_a_trace_never_records_over_its_own_input(pyxman, tmp_path):
    (maze := tmp_path / "maze.txt").write_text(MAZE)
    assert pyxman("trace", maze, "--frames", 3, "--record", maze)[0] == 2
    assert maze.read_text() == MAZE


def test_a_mazes_code_serves_as_a_board(pyxman, tmp_path):
    (tmp_path / "maze.txt").write_text(MAZE)
    code = pyxman("code", tmp_path / "maze.txt")[1]
    assert find_codes(code.encode())[0].name == "maze"
    (tmp_path / "code.txt").write_text(code)
    for board in (code.strip(), tmp_path / "code.txt"):
        assert pyxman("check", board)[1] == "name: maze\n" + MAZE


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        (["verify", "nothing.txt"], "cannot read"),
        (["verify", __file__], "no run"),
        (["verify", maze_code(BOARD)], "a maze"),
        (["check", run_code(forged())], "a run"),
        (["watch", run_code(forged())[:-5]], "cut short"),
        (["verify", run_code(forged()._replace(digest=1))], "999999"),
        (["verify", run_code(forged())], "claims 999999, but its keys give 40"),
        (["trace", "--frames", "1", "--record", "no/such/folder"], "cannot write no/such"),
    ],
    ids=range(8),
)
def test_a_bad_code_gets_one_line(pyxman, args, cause):
    code, out, err = pyxman(*args)
    assert (code, out, err.count("\n")) == (2, "", 1)
    assert cause in err

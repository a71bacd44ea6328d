"""The rules are frozen: recorded keys give the recorded games. Never record these again."""

import hashlib
import json
import re

import pytest
from playing import DATA

from pyxman.boards.generate import generate
from pyxman.boards.reader import read_board
from pyxman.boards.writer import write_board
from pyxman.directions import PICK_SHIFT, keys_from_letters
from pyxman.games.run import Run
from pyxman.games.setup import Setup
from pyxman.rules.match import Standing
from pyxman.trace import trace


def golden(name):
    return [json.loads(line) for line in (DATA / "golden" / name).read_text().splitlines()]


def setup_of(fields):
    board = read_board(fields["board"].encode()) if fields.get("board") else None
    carried = tuple(Standing(*numbers) for numbers in fields.get("carried", ()))
    return Setup.of(**fields | {"board": board, "carried": carried})


def keys_of(text):
    """From spells such as `LU12`: left and up, for twelve ticks. `@2` picks the third option."""
    keys = []
    for letters, number in re.findall(r"([A-Z@]*)(\d+)", text):
        is_pick = letters == "@"
        keys += (
            [int(number) << PICK_SHIFT] if is_pick else [keys_from_letters(letters)] * int(number)
        )
    return keys


@pytest.mark.parametrize(
    "case",
    golden("runs.jsonl") + golden("rush.jsonl") + golden("twist.jsonl") + golden("haunt.jsonl"),
    ids=lambda case: "{game}-{seed}".format(**case["setup"]),
)
def test_a_golden_run_plays_as_recorded(case):
    digest = hashlib.sha256()
    for frame in trace(Run(setup_of(case["setup"])), keys_of(case["keys"])):
        del frame["frame"], frame["keys"]
        digest.update(json.dumps(frame, sort_keys=True).encode())
    assert (frame["score"], digest.hexdigest()[:24]) == (case["score"], case["trace"])


def test_golden_seeds_generate_the_recorded_mazes():
    for case in golden("mazes.jsonl"):
        assert write_board(generate(case["seed"], case["width"], case["height"])) == case["maze"]

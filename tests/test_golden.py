"""The rules are frozen: recorded keys give the recorded games. Never record these again."""

import hashlib
import json
import re
from dataclasses import replace

import pytest
from playing import DATA

from pyxman.boards.generate import generate
from pyxman.boards.reader import read_board
from pyxman.boards.writer import write_board
from pyxman.directions import keys_from_letters
from pyxman.games import ruleset
from pyxman.rules.game import Game
from pyxman.rules.match import Match
from pyxman.trace import describe


def golden(name):
    return [json.loads(line) for line in (DATA / "golden" / name).read_text().splitlines()]


def keys_of(text):
    """From spells such as `LU12`: left and up, for twelve ticks."""
    spells = re.findall(r"([A-Z]*)(\d+)", text)
    return [keys_from_letters(letters) for letters, ticks in spells for _ in range(int(ticks))]


@pytest.mark.parametrize(
    "case", golden("runs.jsonl"), ids=lambda c: "{game}-{seed}".format(**c["setup"])
)
def test_a_golden_run_plays_as_recorded(case):
    setup, digest = case["setup"], hashlib.sha256()
    board = read_board(setup["board"].encode()).board if "board" in setup else None
    rules = ruleset(setup["game"], board, setup.get("mind"))
    rules = replace(rules, **{key: setup[key] for key in ("steering", "lives") if key in setup})
    if not setup.get("quirks", True):
        rules = replace(rules, overflow=False, pass_through=False)
    match = Match(
        [Game(rules, setup["level"], setup["seed"]) for _ in range(setup.get("players", 1))]
    )
    for keys in keys_of(case["keys"]):
        match.tick(keys)
        digest.update(json.dumps(describe(match.game), sort_keys=True).encode())
    assert (match.game.score, digest.hexdigest()[:24]) == (case["score"], case["trace"])


def test_golden_seeds_generate_the_recorded_mazes():
    for case in golden("mazes.jsonl"):
        assert write_board(generate(case["seed"], case["width"], case["height"])) == case["maze"]

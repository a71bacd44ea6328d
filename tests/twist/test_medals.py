"""Every medal can be won: tools/win_medals.py found these keys."""

import json

import pytest
from playing import DATA

from pyxman.features.journey.medals import JourneyProgress, Medal, StatsTracker
from pyxman.games.cart import cart
from pyxman.games.run import Run
from pyxman.games.setup import Setup

WINS = [json.loads(row) for row in (DATA / "twist_medals.jsonl").read_text().splitlines()]


def marks_of(win):
    run, tracker = Run(Setup.of("twist", level=win["world"], seed=win["seed"])), StatsTracker()
    for keys, ticks in win["holds"]:
        for _ in range(ticks):
            if stats := tracker.hear(run.game, run.tick(keys)):
                return JourneyProgress(run.setup.spec, ()).marks_for(stats)
    return []


@pytest.mark.parametrize("maze", range(1, len(cart().games["twist"].mazes) + 1))
def test_recorded_runs_win_all_three_medals(maze):
    marks = [mark for win in WINS if win["world"] == maze for mark in marks_of(win)]
    assert JourneyProgress(cart().games["twist"], marks).medals(maze) == list(Medal)

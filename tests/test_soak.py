"""A short, seeded part of each soak tool."""

import pytest
from kill_saves import kill_saves
from monkey import monkey
from soak import soak


@pytest.mark.slow
def test_random_input_breaks_no_rule():
    games, _ = soak(200_000, bot=False)
    assert games >= 48  # every game with every mind


@pytest.mark.slow
def test_the_bot_ends_every_level():
    games, levels = soak(40_000, bot=True)
    assert games == levels > 10


@pytest.mark.slow
def test_a_monkey_breaks_no_scene():
    visits, _ = monkey(60_000)
    assert {"Title", "Play", "Dialog", "Editor", "Practice"} <= set(visits)
    assert {
        "Coach",
        "Intermission",
        "Initials",
        "Challenge",
        "Watch",
        "Import",
        "Ending",
        "Results",
    } <= set(visits)


@pytest.mark.slow
def test_kills_during_saves_lose_nothing():
    kill_saves(15)

"""The bench still plays what it says that it measures. No time is judged here."""

from collections import Counter
from functools import partial

import pytest
from bench import FRAMES, MEGABALL, bot_run, other_cart, pyxman, take_turns, tiny, tiny_bot_keys


@pytest.mark.slow
def test_the_bench_plays_megaball_and_races_to_a_full_train():
    race = bot_run("rush", 3000)
    frames = take_turns({"race": partial(pyxman, race), "other": partial(other_cart, MEGABALL)})
    ours, theirs = (Counter(kind for _, kind in each) for each in frames.values())
    assert ours["still"] == race.setup.rules().opening_ticks
    assert ours["moving"] > ours["full"] > 0
    assert theirs.total() == FRAMES and theirs["moving"] > FRAMES // 4


@pytest.mark.slow
def test_the_bench_plays_tiny():
    frames = take_turns({"tiny": partial(tiny, tiny_bot_keys(600))})["tiny"]
    assert Counter(kind for _, kind in frames)["moving"] > 400

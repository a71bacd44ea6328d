"""A run is a Setup plus keys, and nothing else."""

from itertools import islice

import pytest
import pyxel
from hypothesis import given, settings
from hypothesis import strategies as st
from playing import L, R, board_of, describe
from rewinding import SPELLS, assert_rewinds_truly
from soak import random_keys

from pyxman.games.cart import cart
from pyxman.games.packing import pack_run, unpack_run
from pyxman.games.replay import Replay
from pyxman.games.run import MOST_SNAPSHOTS, SNAPSHOT_TICKS, Run
from pyxman.games.setup import Setup
from pyxman.rng import Rng
from pyxman.rules.steering import Style
from pyxman.trace import trace


@pytest.mark.parametrize("game", cart().games)
@settings(max_examples=4)
@given(seed=st.integers(0, 999), steering=st.sampled_from(Style), spells=SPELLS)
def test_a_run_with_rewinds_equals_one_rebuilt_from_its_keys(game, seed, steering, spells):
    players = 1 + seed % 2 * Setup.of(game).spec.two_players
    setup = Setup.of(game, seed=seed, steering=steering, players=players)
    assert_rewinds_truly(lambda: Run(setup), seed, spells)


def test_keys_after_a_rewind_replace_the_old_ones():
    run = Run(Setup.of(), [L] * 200)
    run.rewind(130)
    for _ in range(100):
        run.tick(R)
    assert run.game_at(215) == Run(run.setup, [L] * 130 + [R] * 85).game


def test_a_long_run_rewinds_to_any_tick():
    keys = list(islice(random_keys(Rng(1)), (MOST_SNAPSHOTS + 9) * SNAPSHOT_TICKS))
    run = Run(Setup.of(lives=99), keys)
    run.rewind(SNAPSHOT_TICKS + 7)
    assert run.state == Run(run.setup, keys[: SNAPSHOT_TICKS + 7]).state


def test_a_setup_with_its_own_maze_survives_being_stored():
    setup = Setup.of("web16", board=board_of("#####\n#P.G#\n#####"), mind="sight", quirks=False)
    assert unpack_run(pack_run(Replay.of(Run(setup)))).setup == setup


@pytest.mark.parametrize("steering", Style)
def test_the_cart_and_a_trace_agree(rig, steering):
    rig.start(seed=3, steering=steering)
    for keys in islice(random_keys(Rng(3)), 900):
        rig.run(1, keys)
    played = rig.playing.run
    *_, last = trace(Run(played.setup), played.keys)
    assert last.items() >= describe(played.game).items()


def test_making_a_second_game_leaves_the_first_ones_pellets_alone(rig):
    rig.start(seed=0)
    rig.run(190)
    first, bank = rig.playing, bytes(pyxel.images[1].data_ptr())
    second = first.again()
    assert bytes(pyxel.images[1].data_ptr()) == bank
    rig.app.go(second)
    rig.app.go(first)
    assert bytes(pyxel.images[1].data_ptr()) == bank


def test_a_run_that_keeps_no_copies_plays_and_rewinds_like_any_other():
    keys = [1 << tick // 23 % 4 for tick in range(400)]
    usual, light = (Run(Setup.of("arcade"), keys, rewinds) for rewinds in (True, False))
    assert (usual.snapshot_before(400), light.snapshot_before(400)) == (360, 0)
    assert light.state == usual.state
    for run in (usual, light):
        run.rewind(333)
    assert light.state == usual.state

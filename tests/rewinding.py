"""A check that any kind of run must pass."""

from itertools import islice

from hypothesis import strategies as st
from soak import random_keys

from pyxman.console.video.pellet_layer import PelletLayer
from pyxman.main import init_headless
from pyxman.rng import Rng

# So many ticks forward, and then so many back.
SPELLS = st.lists(st.tuples(st.integers(1, 900), st.integers(0, 300)), min_size=2, max_size=4)


def assert_rewinds_truly(new_run, seed, spells):
    """A run that has been rewound equals a new one that is given the same keys."""

    def rebuilt(keys):
        fresh = new_run()
        for held in keys:
            fresh.tick(held)
        return fresh.state

    init_headless()
    run = new_run()
    run.keep_pellets_in([PelletLayer(1), PelletLayer(2)][: run.setup.players])
    keys, expected = random_keys(Rng(seed)), []
    for forward, back in spells:
        expected += islice(keys, forward)
        for held in expected[-forward:]:
            run.tick(held)
        twin = run.state.copy()
        for held in islice(keys, 200):
            twin.tick(held)
        assert run.state.copy() == rebuilt(expected) != twin
        del expected[max(len(expected) - back, 0) :]
        run.rewind(len(expected))
    assert list(run.keys) == expected
    assert run.state.copy() == rebuilt(run.keys)

"""Friends' runs, which are kept so that a reload does not lose them."""

import zlib
from contextlib import suppress

from ...games.packing import CodeError
from ...games.replay import Replay
from ...storage.runs import BUDGET, Runs, SavedRun, as_stored
from ...storage.store import RUNS

RECEIVED = f"{RUNS}received-"
MOST_RECEIVED = 6


def received(runs: Runs) -> list[SavedRun]:
    """The latest first. A backup may have brought more than are listed."""
    return runs.all(RECEIVED)[:MOST_RECEIVED]


def keep_received(runs: Runs, replay: Replay, is_proven: bool = False) -> None:
    """It is listed with no score until its keys have proved one, and then keeps that score."""
    with suppress(CodeError):  # a run at the limit of a code may not fit once it is packed again
        packed = as_stored(replay)
        run_id = f"{zlib.crc32(packed.encode()):08x}"
        name = f"{RECEIVED}{run_id}.run"
        known = runs.get(name)
        score = replay.best.score if is_proven else known.score if known else 0
        runs.put(name, SavedRun(run_id, replay.title, score, len(replay.keys), packed))
        if not known:
            _remove_oldest(runs)


def _remove_oldest(runs: Runs) -> None:
    kept = runs.all(RECEIVED)
    while len(kept) > MOST_RECEIVED or sum(run.size for run in kept) > BUDGET:
        runs.store.discard(f"{RECEIVED}{kept.pop().id}.run")

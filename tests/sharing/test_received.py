"""Friends' runs, as they are kept, and the Daily runs that may be ranked."""

import json
import shutil

import pytest
from playing import DATA

from pyxman import new_game
from pyxman.features.sharing.received import keep_received, received
from pyxman.games.codes import find_codes, run_code
from pyxman.games.days import day_of, seed_of, today
from pyxman.games.replay import Replay
from pyxman.games.run import Run
from pyxman.games.setup import Setup
from pyxman.storage.runs import BUDGET, SavedRun


def friends_run(seed):
    return Replay.of(Run(Setup.of(seed=seed), [0] * 300), initials="ANN")


def test_six_are_kept_and_one_that_is_proven_stays_so(rig, tmp_path):
    runs, replay = rig.console.runs, friends_run(9)
    for seed in range(8):
        keep_received(runs, friends_run(seed))
    for is_proven in (True, False):
        keep_received(runs, replay, is_proven)
    assert len(list(tmp_path.glob("runs/received-*"))) == 6
    assert max(saved.score for saved in received(runs)) == replay.best.score > 0


def test_the_players_own_runs_never_push_them_out(rig):
    runs = rig.console.runs
    keep_received(runs, friends_run(1))
    runs.retire(SavedRun("long", "", 1, 1, "A" * BUDGET, "pocket"))
    assert len(received(runs)) == 1


def test_a_cart_that_lacks_sharing_keeps_them_and_backs_them_up(copy):
    shutil.rmtree(copy.root / "pyxman/features/sharing")
    copy.edit("cart.toml", r"\nleave_out = \[\]", '\nleave_out = ["sharing"]')
    shutil.copytree(DATA / "released-1.2.0/folder", copy.root / "saves")
    (path,) = copy.root.glob("saves/runs/received-*")
    stored = path.read_text()
    script = """
from pathlib import Path
from pyxman.making.rig import Rig
from pyxman.storage.backup import make_backup
from pyxman.storage.runs import BUDGET, SavedRun
runs = Rig(Path("saves").resolve()).console.runs
runs.retire(SavedRun("long", "", 9999, 1, "A" * BUDGET, "pocket"))
print(make_backup(runs))
"""
    files = json.loads(copy.output("-c", script))["files"]
    assert path.read_text() == stored == files[f"runs/{path.name}"]


@pytest.mark.parametrize("seed", [None, 20200101, 20990101])
def test_a_bots_daily_is_ranked_only_if_it_is_todays(pyxman, seed):
    game = new_game("daily", seed=seed)
    while not game.score:
        game.step("L")
    (replay,) = find_codes(game.code().encode())
    assert replay.date == today()
    ranked = [
        json.loads(pyxman("verify", run_code(replay._replace(date=date)))[1])["ranked"]
        for date in (replay.date, "", day_of(seed or seed_of(today())))
    ]
    assert ranked == [seed is None, seed is None, seed != 20990101]

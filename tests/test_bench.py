"""The bench still plays what it says that it measures. No time is judged here."""

import json

from bench import Player, bot_plays, costs

from pyxman.games.replay import Replay
from pyxman.games.setup import Setup


def test_the_bench_races_a_rival_to_a_full_train(tmp_path):
    run, keys = bot_plays(Setup.of("rush"), 3000)
    (tmp_path / "keys.json").write_text(json.dumps(keys))
    args = [str(tmp_path / "keys.json"), "play", "--game", "rush", "--seed", "0"]
    with Player(args, tmp_path, Replay.of(run)) as player:
        frames = player.play(len(keys))
    assert len(costs(frames, "still")) == run.game.rules.opening_ticks
    assert costs(frames, "moving")
    assert costs(frames, "full")

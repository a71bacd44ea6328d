"""Steps a second through Gymnasium, by turns with ALE's Ms. Pac-Man. It needs `pip install ale-py`.

Every environment comes from `gymnasium.make`, plays random actions at a frame skip of 4, and pays
for its own resets. The time is CPU time.
"""

import argparse
import random
from collections.abc import Iterator
from statistics import median
from time import process_time
from typing import Any

import gymnasium

from pyxman.games.catalogue import main_engine_games

STEPS = 2000  # in a turn: a few episodes


def turns(env: gymnasium.Env[Any, Any]) -> Iterator[float]:
    """The seconds that each turn takes."""
    luck, actions = random.Random(0), range(env.action_space.n)  # type: ignore[attr-defined]
    env.reset(seed=0)
    while True:
        chosen = luck.choices(actions, k=STEPS)
        began = process_time()
        for action in chosen:
            _, _, terminated, truncated, _ = env.step(action)
            if terminated or truncated:
                env.reset()
        yield process_time() - began


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=[game.name for game in main_engine_games()])
    parser.add_argument("--turns", type=int, default=5)
    args = parser.parse_args()
    ale = turns(gymnasium.make("ale_py:ALE/MsPacman-v5", frameskip=4))
    print("| Game | `obs_type` | Steps a second | ALE's | Times ALE's |\n|---|---|---|---|---|")
    for game in args.games:
        envs = {
            obs_type: turns(gymnasium.make("pyxman.gym:Pyxman-v0", game=game, obs_type=obs_type))
            for obs_type in ("grid", "rgb")
        }
        rounds = [
            {"ale": next(ale)} | {name: next(env) for name, env in envs.items()}
            for _ in range(args.turns)
        ]
        for name in envs:
            ours, theirs = (STEPS / median(times[n] for times in rounds) for n in (name, "ale"))
            ratio = median(times["ale"] / times[name] for times in rounds)
            print(f"| {game} | {name} | {ours:,.0f} | {theirs:,.0f} | {ratio:.1f} |", flush=True)


if __name__ == "__main__":
    main()

"""Pyxman for Gymnasium: `gymnasium.make("pyxman.gym:Pyxman-v0")`. docs/bots.md describes it."""

import gymnasium

# The limit ends a game that never would: after half an hour of play, at the usual frame skip.
gymnasium.register("Pyxman-v0", "pyxman.gym.env:PyxmanEnv", max_episode_steps=27_000)

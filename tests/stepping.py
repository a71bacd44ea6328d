"""Helpers for tests that play through `new_game`. They know nothing of the engine's insides."""

from pathlib import Path
from tempfile import TemporaryDirectory
from textwrap import dedent

from pyxman import new_game


def start(name="pocket", maze=None, seed=0, **choices):
    """A game that has just had its first tick of play. `maze` is the text of a maze file."""
    with TemporaryDirectory() as folder:
        if maze:
            choices["maze"] = Path(folder, "maze.txt")
            choices["maze"].write_text(dedent(maze).strip("\n"))
        game = new_game(name, seed, **choices)
    wait(game, lambda: game.phase == "play")
    return game


def hold(game, keys, ticks):
    """Returns the events."""
    return [event for _ in range(ticks) for event in game.step(keys)]


def words(game, keys, ticks):
    """Holds the keys, and returns the words of any bonuses."""
    return [event.words for event in hold(game, keys, ticks) if event.words]


def wait(game, condition, keys="", limit=20_000):
    """Play until the condition holds, and return how many ticks that took."""
    for ticks in range(limit):
        if condition():
            return ticks
        game.step(keys)
    raise AssertionError(f"not so after {limit} ticks")


def wait_in_peace(game, condition):
    """Wait, with everyone in the maze standing still. Ghosts still come home and out again."""

    def holds():
        for actor in (game.player, *game.ghosts):
            game.stun(actor, 1)
        return condition()

    ticks = wait(game, holds)
    for actor in (game.player, *game.ghosts):
        game.stun(actor, 0)
    return ticks


def let_out(game):
    wait_in_peace(game, lambda: not {"house", "eyes"} & {ghost.state for ghost in game.ghosts})


def eat_power(game):
    game.eat(min(game.power_pellets))
    game.step()


def lose_a_life(game):
    game.catch(game.player)
    wait(game, lambda: game.phase == "dying")
    wait(game, lambda: game.phase == "play")

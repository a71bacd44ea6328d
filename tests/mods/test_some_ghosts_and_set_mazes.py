"""Frightening some ghosts, a ghost that joins, a line at READY, and a maze among generated ones."""

import pytest
from playing import ROOT
from stepping import hold, let_out, lose_a_life, start, wait_in_peace

from pyxman import CartError, Mod, new_game
from pyxman.console.video.mod_view import announcements
from pyxman.games.cart import read_cart
from pyxman.games.setup import Setup
from pyxman.rules.game import GameState
from pyxman.rules.goals import ClearMazes


def frightened(game):
    return [ghost.number for ghost in game.ghosts if ghost.state == "frightened"]


def test_frightening_some_leaves_the_rest_and_never_cuts_a_fright_short():
    game = start()
    let_out(game)
    game.frighten(100, [game.ghosts[1]])
    assert frightened(game) == [1]
    game.frighten(10, [game.ghosts[3], game.player])
    game.frighten(500, [])
    assert (frightened(game), game.fright) == ([1, 3], 100)
    wait_in_peace(game, lambda: not game.fright)
    assert not frightened(game)


@pytest.mark.parametrize("name", ["pocket", "arcade"])
def test_a_ghost_joins_from_the_house_until_the_life_ends(name):
    game = start(name)
    game.add_ghost("pinky")
    assert (game.ghosts[4].name, game.ghosts[4].state) == ("pinky", "house")
    let_out(game)
    twin = game.copy()
    assert hold(game, "", 30) == hold(twin, "", 30) and game.ghosts == twin.ghosts
    lose_a_life(game)
    assert len(game.ghosts) == 4


def test_another_games_guest_cannot_join():
    with pytest.raises(ValueError, match=r"blinky, pinky, inky, clyde$"):
        start().add_ghost("bonky")


def announced(answer):
    class Crier(Mod):
        def announce(self, game):
            return answer

    return announcements(GameState(Setup.of().rules()._replace(mods=(Crier,)), ClearMazes()).mods)


def test_a_mod_announces_a_line_or_nothing():
    assert announced("Run") == [("Run", None)] and announced(None) == []
    assert announced(("Run", (8, 24))) == [("Run", (8, 24))]
    with pytest.raises(CartError, match="announce must return a line"):
        announced(7)


def test_a_set_maze_is_the_same_for_every_seed_and_the_others_are_not():
    for level, count in ((8, 2), (9, 1), (10, 2)):
        assert len({new_game("haunt", seed, level).walls for seed in (1, 2)}) == count


@pytest.mark.parametrize(
    ("after", "line", "says"),
    [
        ("[games.endless]", 'maze_at = { last = "web.txt" }', "must be a level"),
        ("[games.lac]", 'maze_at = { 2 = "web.txt" }', "a game with no `mazes`"),
    ],
)
def test_a_mistake_in_maze_at_is_named(after, line, says):
    text = (ROOT / "resources/cart.toml").read_text(encoding="utf-8")
    with pytest.raises(CartError, match=says):
        read_cart(text.replace(after, f"{after}\n{line}"))

"""`pyxman.new_game`."""

import pytest

import pyxman
from pyxman.directions import letters_from_keys
from pyxman.foresight.bot import Bot
from pyxman.games.cart import cart
from pyxman.games.codes import find_codes
from pyxman.games.run import Run


@pytest.mark.parametrize("name", sorted(set(cart().games) - {"1k"}))
@pytest.mark.parametrize("ghosts", [None, 0, 2])
def test_a_code_replays_the_game_and_its_copy(name, ghosts):
    game = pyxman.new_game(name, seed=3, ghosts=ghosts)
    for tick in range(700):
        game = game.copy() if tick == 400 else game
        game.step("LURD"[tick // 50 % 4])
    (replay,) = find_codes(game.code().encode())
    assert Run(replay.setup, replay.keys).game.score == game.score > 0


def test_a_game_ends_and_then_stays_as_it_is():
    game, kinds = pyxman.new_game(), []
    while not game.over:
        kinds += [event.kind for event in game.step()]
    ticks = game.ticks
    assert (kinds.count("caught"), game.step("L"), game.ticks) == (3, [], ticks)


def test_what_a_bot_sees_cannot_be_changed():
    game = pyxman.new_game()
    for owner, name in ((game, "score"), (game, "pellets"), (game.player, "cell")):
        with pytest.raises(AttributeError):
            setattr(owner, name, 0)


@pytest.mark.parametrize(
    ("choices", "says"),
    [
        ({"game": "1k"}, "rules of its own"),
        ({"game": "pokcet"}, "there are pocket"),
        ({"level": 0}, "level"),
        ({"seed": "1"}, "seed"),
        ({"ghosts": -1}, "ghosts"),
        ({"game": "rush", "maze": "a.txt"}, "only its own"),
    ],
)
def test_a_bad_argument_is_named(choices, says):
    with pytest.raises(ValueError, match=says):
        pyxman.new_game(**choices)


def in_play(name):
    game = pyxman.new_game(name, seed=1)
    while game.clock < 2:
        game.step()
    return game


@pytest.mark.parametrize("name", ["pocket", "arcade", "twist"])
def test_a_bot_can_make_a_mods_changes_in_any_game(name):
    game = in_play(name)
    game.catch(game.player)
    assert "caught" in [event.kind for event in game.step()] and game.phase == "dying"

    game = in_play(name)
    control, far = game.copy(), max(game.pellets - game.power_pellets)
    game.eat(far)
    game.step(), control.step()
    assert game.score == control.score + 10 and far not in game.pellets

    game = in_play(name)
    was = game.ghosts[0].point
    game.stun(game.ghosts[0], 10)
    for _ in range(10):
        game.step()
    assert (game.ghosts[0].point, game.ghosts[0].stunned) == (was, 0)
    game.step(), game.step()
    assert game.ghosts[0].point != was

    game = in_play(name)
    for cell in game.pellets:
        game.eat(cell)
    assert "cleared" in [event.kind for event in game.step()]


def test_a_catch_does_not_outlive_its_life():
    game = in_play("pocket")
    game.catch(game.player)
    game.step()
    game.catch(game.player)  # while he is dying already
    while game.lives == 3 or game.clock < 10:
        game.step()
    assert (game.lives, game.phase) == (2, "play")


def test_a_bot_that_draws_random_numbers_still_has_a_code():
    game = pyxman.new_game("pocket", seed=1)
    for _ in range(300):
        game.step("LRUD"[game.random(4)])
    (replay,) = find_codes(game.code().encode())
    assert Run(replay.setup, replay.keys).game.score == game.score


def test_a_bot_sees_rushs_sleepers_and_train():
    game = pyxman.new_game("rush")
    assert game.extras["sleepers"] and not game.extras["train"]
    guide = Bot(game._game)
    while not game.extras["train"]:
        game.step(letters_from_keys(next(guide)))
    assert pyxman.new_game().extras == {}

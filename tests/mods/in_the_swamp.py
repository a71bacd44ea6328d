"""Checks that are run inside a `Swamp`. The argument names one."""

import sys
from pathlib import Path

import pytest
from advice import ask, forgives, play_to_death
from driving import run_until, scene

import pyxman
from pyxman.console.controls import Button
from pyxman.features.practice.practice import practise
from pyxman.foresight.vision import Forecast
from pyxman.games.run import Run
from pyxman.games.setup import Setup
from pyxman.making.rig import Rig


def playing(**choices):
    game = pyxman.new_game("swamp", seed=1, **choices)
    while game.phase != "play":
        game.step()
    return game


def walk(game, way, cell):
    events = []
    for _ in range(600):
        if game.player.cell == cell:
            return events
        events += game.step(way)
    raise AssertionError(f"he is at {game.player.cell}")


def coins_of(game):
    return game.mods.all[1].coins


def the_examples_do_what_they_say():
    game = playing(ghosts=0)
    bonuses = [event.points for event in walk(game, "L", (1, 7)) if event.kind == "bonus"]
    assert bonuses == [100, 200]
    walk(game, "R", (5, 1))  # by the trapdoor
    assert game.player.stunned
    walk(game, "R", (6, 1))
    in_mud = game.ticks
    walk(game, "R", (7, 1))
    walk(game, "R", (9, 1))
    in_the_clear = game.ticks
    walk(game, "R", (10, 1))
    assert in_the_clear - in_mud > 4 * (game.ticks - in_the_clear)

    game = playing()
    assert [ghost.name for ghost in game.ghosts] == ["blinky", "pinky", "inky", "clyde", "nick"]
    walk(game, "L", (1, 7))
    while game.phase == "play":
        game.step()
    assert game.clock >= 600  # the hideout kept him safe


def a_copy_shares_nothing():
    game = playing()
    twin = game.copy()
    walk(twin, "L", (3, 7))
    walk(game, "L", (3, 7))
    assert game.score == twin.score > 300


def a_rewind_brings_the_coins_back():
    rig = Rig(None)
    rig.app.go(practise(rig.app.title, "swamp"))
    run_until(rig, lambda: len(coins_of(rig.game)) == 1, Button.LEFT)
    rig.picture()
    run_until(rig, lambda: len(coins_of(rig.game)) == 3, Button.REWIND)
    run = rig.playing.run
    assert run.state.copy() == Run(run.setup, run.keys).state


def the_coach_and_ghost_vision_play_the_mods():
    run = play_to_death(Setup.of("swamp", seed=2))
    assert forgives(run, ask(run)[0])
    game = run.game_at(run.ticks // 2)
    forecast = Forecast(game, Button.RIGHT)
    for points in forecast.points:
        game.tick(Button.RIGHT)
        assert points == [ghost.point for ghost in game.ghosts]
    assert forecast.points


def each_of_two_players_has_their_own_coins():
    rig = Rig(None)
    rig.start("swamp", players=2, seed=1)
    first = rig.game
    run_until(rig, lambda: len(coins_of(first)) == 1, Button.LEFT)
    run_until(rig, lambda: rig.game is not first)
    rig.picture()
    assert (len(coins_of(first)), len(coins_of(rig.game))) == (1, 3)


def the_bot_clears_it_and_it_is_continued():
    rig = Rig(Path("saves"))
    rig.start("swamp", seed=1)
    rig.let_bot_play(6000, until=lambda game: game.level.number == 2 and game.life.clock > 60)
    assert rig.game.level.number == 2
    rig.app.interrupt()
    left = rig.playing.run.state.copy()
    rig = Rig(Path("saves"))
    rig.choose("CONTINUE")
    run_until(rig, lambda: scene(rig) not in ("Title", "Loading"))
    assert rig.playing.run.state.copy() == left


def every_symbol_can_be_seen():
    rig = Rig(None)
    rig.start("swamp")
    rig.run(122)
    picture = rig.picture()
    for symbol, cell in rig.game.maze.board.symbols:
        assert picture.getpixel(rig.view.layout.of_cell(*cell)), symbol


def a_changed_game_has_no_code():
    game = playing()
    game.move(game.player, (1, 1))
    with pytest.raises(ValueError, match="no code would replay it"):
        game.code()


if __name__ == "__main__":
    globals()[sys.argv[1]]()

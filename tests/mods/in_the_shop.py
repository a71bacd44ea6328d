"""Checks of choices and wins, which are run inside a copy of the cart that has the shop."""

import sys
from itertools import islice
from pathlib import Path
from tempfile import mkdtemp

from driving import (
    BACK,
    DOWN,
    LEFT,
    OK,
    PAUSE,
    REWIND,
    RIGHT,
    place_of,
    run_until,
    scene,
    shows,
    tap,
)

from pyxman.boards.reader import read_board
from pyxman.console.audio import sound
from pyxman.console.controls import Device
from pyxman.features.practice.practice import practise
from pyxman.features.practice.screens import take_over
from pyxman.features.sharing.challenge import beat
from pyxman.foresight.bot import Bot
from pyxman.games.codes import run_code
from pyxman.games.run import Run
from pyxman.making.rig import Rig
from pyxman.making.trial_player import first_that_differs, record
from pyxman.scenes.attract import Demo
from pyxman.scenes.watch import watch


def opened(saves=None, game="shop", **choices):
    rig = Rig(saves)
    rig.start(game, seed=1, **choices)
    until_choice(rig)
    return rig


def until_choice(rig, buttons=0):
    run_until(rig, lambda: scene(rig).endswith("Choice"), buttons)


def held(rig):
    return rig.game.mods.all[0].held


def continued(saves):
    rig = Rig(saves)
    rig.choose("CONTINUE")
    run_until(rig, lambda: scene(rig) == "Dialog")
    rig.choose("RESUME")
    return rig


def win(rig):
    rig.choose("Boo")
    until_choice(rig, LEFT)
    rig.choose("No")
    run_until(rig, lambda: rig.game.won, RIGHT)


def keys_pad_and_touch_each_pick():
    rig = opened()
    rig.choose("Bomb")
    assert held(rig) == ["Bomb"]
    rig = opened()
    rig.press(DOWN, DOWN, OK, device=Device.PAD)
    assert held(rig) == ["Boo"]
    rig = opened()
    rig.touch(place_of(rig, "Bomb"))
    assert held(rig) == ["Bomb"]


def no_tick_is_played_while_it_is_open_at_any_speed():
    for speed in (50, 100, 400):
        rig = opened()
        rig.playing.presenter.speed = speed
        rig.choose("Bomb")
        until_choice(rig, LEFT)
        ticks = rig.game.ticks
        rig.run(100, LEFT)
        assert (rig.game.ticks, held(rig)) == (ticks, ["Bomb"])


def a_masher_picks_nothing():
    rig = opened()
    for gap in [4, 25, 30] * 3:
        rig.run(2, OK)
        rig.run(gap)
        tap(rig, place_of(rig, "Bomb"))
    assert not held(rig)
    rig.run(60)
    rig.run(1, OK)
    assert held(rig) == ["Dash"]


def the_opening_tune_waits_for_the_pick():
    rig = opened()
    assert rig.console.sound.tune is None
    rig.choose("Bomb")
    assert rig.console.sound.tune == sound.START_TUNE


def it_is_kept_from_its_first_pick_and_continued_in_a_choice():
    saves = Path(mkdtemp(dir="."))
    rig = opened(saves)
    rig.press(PAUSE)
    assert not rig.console.runs.under_way()
    rig.choose("RESUME", "Boo")
    rig = continued(saves)
    assert (held(rig), scene(rig)) == (["Boo"], "Play")
    until_choice(rig, LEFT)
    rig = continued(saves)
    rig.choose("No")
    assert held(rig) == ["Boo", "No"]


def the_rig_makes_the_bots_picks():
    picks = set()
    for seed in range(6):
        rig = Rig(None)
        rig.start("shop", seed=seed)
        alone = Run(rig.playing.run.setup)
        for keys in islice(Bot(alone.game), 5):
            alone.tick(keys)
        rig.let_bot_play(5)
        assert (held(rig), rig.game.ticks) == (alone.game.mods.all[0].held, 5)
        picks.update(held(rig))
    assert len(picks) > 1


def the_last_pellet_ends_only_a_maze_with_no_symbols():
    for corner, phase in (("#", "clear"), ("E", "play")):
        board = read_board(f"#########\n#.P    G#\n#######{corner}#\n#########".encode(), "E")
        rig = opened(board=board)
        rig.choose("Boo")
        run_until(rig, lambda rig=rig: rig.game.score, LEFT)
        rig.run(2)
        assert rig.game.phase == phase


def each_of_two_players_picks():
    rig = opened(players=2)
    assert shows(rig, "PLAYER 1")
    rig.choose("Boo")
    until_choice(rig)
    while not rig.playing.run.match.turn:
        rig.press(OK)
        until_choice(rig)
    assert shows(rig, "PLAYER 2")
    rig.choose("Bomb")
    assert [game.mods.all[0].held[0] for game in rig.playing.run.match.games] == ["Boo", "Bomb"]


def the_second_player_goes_on_after_the_first_has_won():
    rig = opened(players=2)
    win(rig)
    until_choice(rig)
    assert shows(rig, "PLAYER 2") and not rig.view.effects.active


def practice_rewinds_to_pick_again():
    rig = Rig(None)
    rig.app.go(practise(rig.app.title, "shop"))
    until_choice(rig)
    rig.choose("Boo")
    until_choice(rig, LEFT)
    rig.run(100, REWIND)
    until_choice(rig)
    rig.choose("Bomb")
    assert (held(rig), rig.game.phase) == (["Bomb"], "play")


def the_coach_shows_a_pick_until_the_player_takes_over():
    def offer_in_each_cell(mod, game, actor):
        if actor.is_player:
            game.offer("Again?", ["A", ("B", "The second")])

    rig = Rig(None)
    rig.app.go(practise(rig.app.title, "shop", seed=1))
    type(rig.game.mods.all[0]).enter = offer_in_each_cell
    rig.playing.presenter.rewind(0)
    while scene(rig) != "Coach":
        run_until(rig, lambda: scene(rig) != "Practice", LEFT)
        rig.press(OK)
    run_until(rig, lambda: rig.app.scene.search.advice)
    rig.press(OK)
    run_until(rig, lambda: rig.playing.presenter.pick_ticks)
    assert shows(rig, "The second")
    rig.press(BACK)
    assert scene(rig) == "Practice" and not shows(rig, "The second")


def a_win_has_its_fanfare_and_is_finished():
    rig = opened(Path(mkdtemp(dir=".")))
    played, play = [], rig.console.sound.play
    rig.console.sound.play = lambda effect, *more: (played.append(effect), play(effect, *more))
    win(rig)
    run_until(rig, lambda: scene(rig) == "Results")
    assert sound.WIN in played and sound.GAME_OVER not in played
    assert not rig.view.effects.active
    assert rig.app.scene.card.verdict == "YOU WIN!"
    assert rig.console.runs.last() and not rig.console.runs.under_way()


def a_win_in_a_journey_has_its_medals_and_its_tally():
    rig = opened(game="tour")
    win(rig)
    seen = []
    while scene(rig) != "Results":
        seen.append(scene(rig))
        rig.picture()
        rig.press(OK)
    assert list(dict.fromkeys(seen))[:2] == ["Play", "Tally"]
    assert any(mark.endswith("/time") for mark in rig.console.save.marks)


def a_race_and_a_take_over_each_offer_the_choice_again():
    rig = opened()
    win(rig)
    run_until(rig, lambda: scene(rig) == "Results")
    replay = rig.app.scene.autosave.replay()
    for start in (beat(rig.app.title, replay), take_over(rig.app.title, replay.setup, b"")):
        rig.app.go(start)
        until_choice(rig)
        rig.choose("Bomb")
        until_choice(rig, LEFT)
        assert held(rig) == ["Bomb"]


def a_replay_shows_each_pick_and_seeks():
    rig = opened()
    win(rig)
    replay = rig.playing.autosave.replay()
    assert run_code(replay).startswith("PYXR2")
    rig.app.go(watch(rig.app.title, replay))
    rig.run(60)
    assert shows(rig, "Near ghosts are scared")
    rig.press(RIGHT)
    assert not shows(rig, "Near ghosts are scared")
    run_until(rig, lambda: scene(rig) == "Dialog")
    assert (rig.app.scene.title, held(rig)) == ("THE END", ["Boo", "No"])


def the_demo_shows_its_pick_and_plays_on():
    rig = Rig(None)
    rig.app.go(Demo(rig.app.title, "shop"))
    rig.run(60)
    assert shows(rig, "Near ghosts are scared")
    run_until(rig, lambda: rig.game.life.clock)


def the_pause_menu_pages_through_all_that_he_holds():
    rig = opened()
    held(rig).extend(f"Charm {n}" for n in range(10))
    rig.press(PAUSE)
    rig.choose("INVENTORY")
    seen = set()
    for _ in range(3):
        seen |= {n for n in range(10) if shows(rig, f"What Charm {n} does")}
        rig.press(RIGHT)
    assert len(seen) == 10
    rig.press(BACK)
    rig.choose("RESUME")
    assert scene(rig) == "Choice"


def the_trial_presses_picks_and_draws():
    recordings = record()
    keys = {key for recording in recordings for key in recording.keys}
    assert any(key & 16 for key in keys) and any(key >> 5 for key in keys)
    assert first_that_differs(recordings[-1:], with_drawing=True) is None


if __name__ == "__main__":
    globals()[sys.argv[1]]()

"""Scores go to the right person."""

import time

import pytest
from driving import BACK, DOWN, LEFT, OK, PAUSE, RIGHT, UP, run_until, scene

from pyxman.console.controls import Device, Sample
from pyxman.console.video import text
from pyxman.making.rig import Rig
from pyxman.scenes.scores import Scores


def lose(rig, **choices):
    rig.start(**{"seed": 0, "lives": 1} | choices)
    run_until(rig, lambda: scene(rig) == "Results")
    rig.run(95)


def type_in(rig, keys):
    """`<` is Backspace. A, S, D and W are directions too, as on a keyboard."""
    rig.settle()
    for key in keys:
        buttons = {"<": BACK, "A": LEFT, "S": DOWN, "D": RIGHT, "W": UP}.get(key, 0)
        rig.app.step(Sample(buttons, letter=key.strip("<")))
        rig.run(2, buttons)
        rig.run(1)


def signers(folder, game="pocket"):
    return [record.initials for record in Rig(folder).console.save.table(game)]


def words_shown(rig, monkeypatch):
    words = []
    for name, place in (("bold", 2), ("small_centred", 1)):
        monkeypatch.setattr(text, name, lambda *args, place=place: words.append(args[place]))
    rig.picture()
    monkeypatch.undo()
    return " | ".join(words)


@pytest.mark.parametrize(
    ("keys", "initials"),
    [("JOX<E", "JOE"), ("JO", "JO"), ("SAWD", "SAW"), ("A-1", "A-1"), ("", "YOU"), ("<<B", "B")],
)
def test_a_first_score_goes_to_signing_which_is_a_text_field(rig, tmp_path, keys, initials):
    lose(rig)
    assert scene(rig) == "Initials"
    type_in(rig, keys)
    rig.press(OK)
    assert (scene(rig), signers(tmp_path)) == ("Results", [initials])
    rig.press(OK)
    assert (scene(rig), rig.game.score) == ("Play", 0)


def test_hammering_enter_signs_nothing_and_the_first_letter_counts_once_it_can_be_seen(
    rig, tmp_path
):
    rig.start(seed=0, lives=1)
    for frame in range(1500):
        rig.run(1, OK if frame % 12 == 0 else 0)
    assert scene(rig) == "Initials"
    rig.start("arcade", lives=1)
    run_until(rig, lambda: scene(rig) == "Initials")
    rig.run(15)
    rig.app.step(Sample(letter="J"))
    rig.press(OK)
    assert signers(tmp_path, "arcade") == ["J"]


def test_the_card_says_when_its_score_is_not_stored(monkeypatch):
    lose(rig := Rig(None))
    assert "NOT SAVED" in words_shown(rig, monkeypatch)


def test_initials_by_pad_and_by_touch(rig, tmp_path):
    lose(rig)
    rig.press(UP, OK, DOWN, OK, device=Device.PAD)
    rig.touch((84, 76))
    rig.touch((110, 123))
    assert signers(tmp_path) == ["ZNV"]


def test_closing_keeps_what_is_typed_and_esc_takes_it_back(rig, tmp_path):
    lose(rig)
    type_in(rig, "JO")
    rig.app.interrupt()
    assert signers(tmp_path) == ["JO"]
    rig.press(BACK | PAUSE)
    assert (scene(rig), signers(tmp_path)) == ("Results", ["YOU"])


def test_a_lesser_score_says_whose_it_is_and_asks_nothing(rig, monkeypatch):
    lose(rig)
    type_in(rig, "ANN")
    rig.press(OK)
    lose(rig)
    assert scene(rig) == "Results"
    assert "ANN: 2ND PLACE" in words_shown(rig, monkeypatch)


def test_each_of_two_players_keeps_their_initials_for_a_rematch(rig, tmp_path, monkeypatch):
    lose(rig, players=2)
    for initials in ("ANN", "BOB"):
        rig.run(1)
        type_in(rig, initials)
        rig.press(OK)
    rig.start(seed=0, lives=1, players=2)
    run_until(rig, lambda: not rig.game.alive and rig.game.phase_ticks > 60)
    assert "PLAYER 1 IS OUT" in words_shown(rig, monkeypatch)
    run_until(rig, lambda: scene(rig) == "Results", UP)
    assert "PLAYER 2 WINS" in words_shown(rig, monkeypatch)
    assert signers(tmp_path) == ["BOB", "ANN", "BOB", "ANN"]


def test_a_game_that_was_left_can_be_signed_from_the_table_in_this_sitting_only(rig, tmp_path):
    rig.start("arcade")
    rig.run(400)
    rig.press(PAUSE)
    rig.choose("TITLE")
    rig.app.go(Scores(rig.app.title))
    rig.press(OK)
    rig.choose("SIGN")
    type_in(rig, "EVE")
    rig.press(OK)
    assert signers(tmp_path, "arcade") == ["EVE"] == [rig.console.options.initials]
    rig = Rig(tmp_path)
    rig.app.go(Scores(rig.app.title))
    while rig.app.scene.table.name != "arcade":
        rig.press(RIGHT)
    rig.press(OK)
    assert [item.label for item in rig.menu.items] == ["WATCH", "SHARE"]


def test_a_daily_game_that_crosses_midnight_keeps_its_day(rig, monkeypatch):
    now, gmtime = [86400 * 20000 - 1], time.gmtime
    monkeypatch.setattr(time, "gmtime", lambda: gmtime(now[0]))
    rig.start("daily", lives=1)
    now[0] += 60
    run_until(rig, lambda: scene(rig) == "Results", UP)
    rig.app.go(scores := Scores(rig.app.title))
    assert scores.table.title == "DAILY 2024-10-03"
    assert len(scores.table.rows(rig.console.save)) == 1


def test_a_table_shows_what_another_window_scores(rig, tmp_path):
    rig.app.go(scores := Scores(rig.app.title))
    lose(Rig(tmp_path))
    rig.run(60)
    assert scores.table.rows(rig.console.save)


@pytest.mark.parametrize(("mind", "warned"), [("wander", True), (None, False)])
def test_a_game_that_sets_no_record_says_so_at_ready(rig, monkeypatch, mind, warned):
    rig.start(mind=mind)
    rig.run(30)
    assert ("NO RECORD" in words_shown(rig, monkeypatch)) == warned


@pytest.mark.parametrize("players", [1, 2])
def test_whoever_has_never_signed_is_asked_whatever_was_played_before(rig, players):
    rig.start(seed=1)
    rig.let_bot_play(600)
    rig.press(PAUSE)
    lose(rig, players=players)
    for _ in range(players):
        run_until(rig, lambda: scene(rig) == "Initials")
        rig.press(OK)
    assert all(map(rig.console.save.has_signed, range(players)))


def test_a_row_that_was_never_signed_can_be_after_a_restart(rig, tmp_path):
    lose(rig)
    rig = Rig(tmp_path)
    rig.choose("SCORES")
    rig.press(OK)
    rig.choose("SIGN")
    type_in(rig, "JO")
    rig.press(OK)
    assert signers(tmp_path) == ["JO"]

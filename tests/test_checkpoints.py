"""CONTINUE skips to the start of the latest life, and the game is just as if it had not."""

import json
import shutil
from itertools import islice

import pytest
from driving import BACK, OK, PAUSE, UP, run_until, scene
from playing import DATA, board_of
from soak import random_keys

from pyxman.foresight.bot import Bot
from pyxman.games.cart import cart
from pyxman.games.checkpoint import Checkpoint
from pyxman.games.replay import Replay
from pyxman.games.run import Run
from pyxman.games.setup import Setup
from pyxman.making.rig import Rig
from pyxman.rng import Rng
from pyxman.rules.events import Kind, kinds
from pyxman.rules.game import GameState
from pyxman.rules.steering import Style
from pyxman.scenes.listener import Listener

# Random keys both clear this maze and die in it.
SMALL = board_of("#########\n#o..P   #\n#.##### #\n#     G #\n#########")
PLAIN = [
    name
    for name in cart().games
    if (game_type := Setup.of(name).game_type).allows("carried") and not game_type.rules.mods
]


def left_game(folder, ticks=2500, seed=1, **choices):
    """Plays random keys, unseen, and leaves the game."""
    rig = Rig(folder)
    rig.start(**{"game": "arcade", "seed": seed, "lives": 9} | choices)
    play = rig.playing
    for keys in islice(random_keys(Rng(seed)), ticks):
        if not play.run.over:
            play.catch_up(keys)
    rig.app.interrupt()
    play.presenter.hide()
    return play


def continued(folder):
    rig = Rig(folder)
    rig.press(OK)
    run_until(rig, lambda: scene(rig) == "Dialog")
    return rig


def edit_checkpoint(folder, change):
    (path,) = folder.glob("runs/open-*")
    fields = json.loads(path.read_text())
    path.write_text(json.dumps(fields | {"checkpoint": change(fields["checkpoint"])}))


def checkpoint_of(play):
    return Checkpoint.unpack(play.autosave.checkpoint, play.run.keys)


def with_player(play, **changes):
    checkpoint = checkpoint_of(play)
    return checkpoint._replace(players=[checkpoint.players[0]._replace(**changes)]).pack()


def still_playing(match):
    return match.turn, match.standings(), [game for game in match.copy().games if game.lives]


@pytest.mark.parametrize("game", PLAIN)
@pytest.mark.parametrize("seed", range(4))
def test_every_life_has_a_checkpoint_that_plays_on_tick_for_tick(game, seed):
    rng = Rng(seed, len(game))
    board = SMALL if seed > 1 and Setup.of(game).game_type.allows("board") else None
    choices = {"steering": rng.choice(list(Style)), "level": 1 + rng.below(9), "lives": 3}
    setup = Setup.of(game, seed=seed, players=1 + seed % 2, board=board, **choices)
    whole, skipped = Run(setup, rewinds=False), None
    for keys in islice(random_keys(rng), 9000):
        events = whole.tick(keys)
        if skipped:
            assert skipped.tick(keys) == events
            assert skipped.game == whole.game
        if whole.over:
            break
        if {Kind.LIFE_LOST, Kind.NEW_LEVEL} & {*kinds(events)}:
            text = Checkpoint.of(whole, Kind.NEW_LEVEL in kinds(events), []).pack()
            skipped = Run(setup, rewinds=False)
            skipped.skip_to(Checkpoint.unpack(text, whole.keys).match(skipped.match), whole.keys)
    assert Replay.of(skipped) == Replay.of(whole)


@pytest.mark.parametrize("game", cart().games)
@pytest.mark.parametrize("players", [1, 2])
def test_a_continued_game_is_the_one_that_all_its_keys_give(tmp_path, game, players):
    carries_over = Setup.of(game).game_type.allows("carried")
    choices = {"players": players, "lives": 99, "ticks": 6000}
    if not carries_over:
        choices = {"ticks": 100 + 150 * players, "lives": None}
    played = left_game(tmp_path, game=game, **choices).run
    play = continued(tmp_path).playing
    assert bool(play.autosave.recheck) == (game in PLAIN)
    assert (play.run.keys, play.run.state.copy()) == (played.keys, played.state)


def test_a_player_who_is_out_keeps_his_score_and_pellets(tmp_path):
    rig = Rig(tmp_path)
    rig.start(seed=1, players=2, lives=1)
    run_until(rig, lambda: rig.playing.run.match.turn == 1, UP)
    rig.app.interrupt()
    played = rig.playing.run.match.copy()
    play = continued(tmp_path).playing
    assert play.autosave.recheck and still_playing(play.run.match) == still_playing(played)
    assert play.run.match.games[0].level.left == played.games[0].level.left


def test_the_tally_and_medals_count_the_lives_that_were_skipped(tmp_path):
    def tally(folder, skips):
        left_game(folder, game="pocket")
        if not skips:
            edit_checkpoint(folder, lambda _: "")
        rig = continued(folder)
        play = rig.playing
        assert bool(play.autosave.recheck) == skips
        rig.press(OK)
        rig.let_bot_play(9000, until=lambda game: game.phase == "clear")
        return play.listeners[1].stats, rig.console.save.marks

    stats, marks = tally(tmp_path / "skipped", True)
    assert stats.lives_lost and marks
    assert (stats, marks) == tally(tmp_path / "whole", False)


def test_a_new_level_has_a_checkpoint_and_rewinds_to_before_it(rig, tmp_path):
    rig.start(seed=1)
    play, bot = rig.playing, Bot(rig.game)
    while rig.game.level.number == 1:
        play.catch_up(next(bot))
    rig.app.interrupt()
    play = continued(tmp_path).playing
    assert play.autosave.recheck.checkpoint.tick == play.run.ticks
    play.run.rewind(500)
    assert play.run.state.copy() == Run(play.run.setup, play.run.keys).state


def test_a_race_is_replayed_whole_so_that_the_rival_keeps_step(tmp_path):
    rival = Replay.of(Run(Setup.of("arcade", lives=9), islice(random_keys(Rng(7)), 3000)))
    left_game(tmp_path, rival=rival)
    play = continued(tmp_path).playing
    assert not play.autosave.recheck and play.listeners[-1].rival.run.ticks == play.run.ticks


def test_a_listener_that_only_hears_is_given_every_tick(rig):
    class Counter(Listener):
        def hear(self, events):
            pass

    rig.start("arcade", seed=1)
    rig.playing.listeners.append(Counter())
    run_until(rig, lambda: rig.game.lives == 2, UP)
    assert not rig.playing.autosave.checkpoint


def test_state_that_a_checkpoint_does_not_hold_means_that_there_is_none(tmp_path, monkeypatch):
    def add_points(game, events, usual=GameState.add_points):
        game.meals = getattr(game, "meals", 0) + 1
        return usual(game, events)

    monkeypatch.setattr(GameState, "add_points", add_points)
    assert not left_game(tmp_path).autosave.checkpoint


DAMAGE = {
    "cut": lambda play, text: text[:40],
    "letter": lambda play, text: text[:60] + text[60:].swapcase(),
    "type": lambda play, text: [1],
    "other keys": lambda play, text: checkpoint_of(play)._replace(tick=700).pack(),
    "crc": lambda play, text: checkpoint_of(play)._replace(keys_crc=1).pack(),
    "turn": lambda play, text: checkpoint_of(play)._replace(turn=1).pack(),
    "listeners": lambda play, text: checkpoint_of(play)._replace(memories=[]).pack(),
    "fraction": lambda play, text: with_player(play, ticks=0.5),
    "keys": lambda play, text: with_player(play, keys=99),
    "pellets": lambda play, text: with_player(play, pellets=""),
    "score": lambda play, text: with_player(play, score=99990),
    "out": lambda play, text: with_player(play, lives=0),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_bad_checkpoint_costs_only_a_whole_replay_and_is_replaced(tmp_path, damage):
    played = left_game(tmp_path)
    edit_checkpoint(tmp_path, lambda text: DAMAGE[damage](played, text))
    for skips in (False, True):
        play = continued(tmp_path).playing
        assert (bool(play.autosave.recheck), play.run.state.copy()) == (skips, played.run.state)


def test_a_game_that_an_older_release_left_gains_a_checkpoint(tmp_path):
    shutil.copytree(DATA / "released-1.1.0", tmp_path, dirs_exist_ok=True)
    rig = Rig(tmp_path)
    rig.choose("ARCADE", "CONTINUE IT")
    run_until(rig, lambda: scene(rig) == "Dialog")
    rig.press(OK)
    lives = rig.game.lives
    run_until(rig, lambda: rig.game.lives < lives, UP)
    rig.app.interrupt()
    assert continued(tmp_path).playing.autosave.recheck


def test_the_skipped_keys_are_checked_only_while_nothing_moves(tmp_path):
    left_game(tmp_path)
    rig = continued(tmp_path)
    play, recheck = rig.playing, rig.playing.autosave.recheck
    assert play.presenter.is_moving
    rig.press(OK)
    run_until(rig, lambda: not play.presenter.is_moving, UP)
    assert recheck.run.ticks == 0
    run_until(rig, lambda: not play.autosave.recheck, UP)
    assert recheck.has_passed and rig.app.scene is play


@pytest.mark.slow
def test_a_game_that_is_lost_during_the_check_waits_for_it(tmp_path):
    left_game(tmp_path, ticks=20_000, lives=99)
    rig = continued(tmp_path)
    play, recheck = rig.playing, rig.playing.autosave.recheck
    while not play.run.over:
        play.catch_up(UP)
    rig.press(OK)
    assert rig.app.scene.title == "CHECKING" and not rig.console.runs.last()
    run_until(rig, lambda: scene(rig) == "Results")
    assert recheck.has_passed and rig.console.runs.last().ticks == play.run.ticks


@pytest.mark.slow
def test_after_a_cancelled_check_continue_leads_straight_to_the_results(tmp_path):
    left_game(tmp_path, ticks=20_000, lives=99)
    rig = continued(tmp_path)
    play = rig.playing
    while not play.run.over:
        play.catch_up(UP)
    rig.press(OK)
    rig.press(BACK)
    assert scene(rig) == "Title"
    rig.choose("CONTINUE")
    run_until(rig, lambda: scene(rig) == "Results")
    assert rig.console.runs.last().ticks == play.run.ticks


ENDINGS = [("END GAME", "END IT"), ("RESTART", "START AGAIN")]


@pytest.mark.parametrize("way", ENDINGS)
def test_cancelling_the_check_of_a_game_that_could_go_on_leads_back_to_it(tmp_path, way):
    left_game(tmp_path, ticks=20_000, lives=99)
    rig = continued(tmp_path)
    play, ticks = rig.playing, rig.playing.run.ticks
    rig.choose(*way)
    assert rig.app.scene.title == "CHECKING"
    rig.press(BACK)
    rig.choose("RESUME")
    assert rig.app.scene is play and play.run.ticks >= ticks and not rig.console.runs.last()


@pytest.mark.parametrize("way", ENDINGS)
def test_a_game_that_ends_at_once_is_checked_and_kept_whole(tmp_path, way):
    played = left_game(tmp_path).run
    rig = continued(tmp_path)
    recheck, runs = rig.playing.autosave.recheck, rig.console.runs
    rig.choose(*way)
    run_until(rig, runs.last)
    kept = runs.replay(runs.last())
    assert recheck.has_passed and not runs.last().checkpoint
    assert kept.keys == played.keys and not kept.mismatch(Run(kept.setup, kept.keys))


def continued_under_other_rules(folder, monkeypatch):
    """The game is left as a life begins, so only the skipped keys can show the change."""
    rig = Rig(folder)
    rig.start("arcade", seed=1)
    run_until(rig, lambda: rig.game.lives == 2, UP)
    rig.press(PAUSE)
    standings = rig.playing.run.state.standings()
    monkeypatch.setattr("pyxman.rules.ghost.FULL_STEP", 40)
    rig = continued(folder)
    assert rig.app.scene.title == "PAUSED"
    return rig, standings


def test_a_check_that_fails_in_play_restarts_the_level(tmp_path, monkeypatch):
    rig, standings = continued_under_other_rules(tmp_path, monkeypatch)
    rig.press(OK)
    run_until(rig, lambda: scene(rig) == "Dialog")
    assert (rig.app.scene.title, rig.playing.run.setup.carried) == ("CONTINUE", standings)
    rig.press(OK)
    rig.app.interrupt()
    assert continued(tmp_path).playing.run.setup.carried == standings


@pytest.mark.parametrize("way", ENDINGS)
def test_a_check_that_fails_at_the_end_keeps_the_score_but_not_the_keys(tmp_path, monkeypatch, way):
    rig, standings = continued_under_other_rules(tmp_path, monkeypatch)
    runs = rig.console.runs
    rig.choose(*way)
    run_until(rig, runs.last)
    rig.run(5)
    assert (runs.last().carried, runs.under_way()) == (standings, [])
    assert [row.score for row in rig.console.save.table("arcade")] == [standings[0].score]

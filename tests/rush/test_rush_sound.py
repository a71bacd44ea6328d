"""Rush's effects, and the tune that follows its clock."""

from itertools import pairwise

import pytest
from driving import run_until
from listening import level, parts

from pyxman.console.audio import sound
from pyxman.console.audio.speaker import EFFECT_GAIN, TICK, TUNE_GAIN
from pyxman.console.audio.tracks import BASS, DRUMS, MELODY, SECOND, variant, written
from pyxman.features.rush.sounds import RACE_EFFECTS, TUNE_BAR, WAKE, follow_clock

TUNE = {MELODY, BASS, DRUMS}


RUSH = 7


def step_seconds(speaker):
    return speaker.band.tracks[BASS].seconds


def test_a_tune_keeps_the_beat_when_its_clock_slips_and_follows_a_seek(speaker, at_rest):
    follow_clock(speaker, RUSH, 7200)
    at_rest.update(dict.fromkeys(TUNE, 1000))
    follow_clock(speaker, RUSH, 7200 - 880 // TICK)
    assert at_rest == dict.fromkeys(TUNE, 1000)
    follow_clock(speaker, RUSH, 7200 - 800 // TICK)
    assert at_rest == pytest.approx(dict.fromkeys(TUNE, 1000 - TUNE_BAR))
    follow_clock(speaker, RUSH, 1800)
    assert abs(at_rest[BASS] - 90 * SECOND) <= TUNE_BAR / 2
    follow_clock(speaker, RUSH, 600)
    assert at_rest == dict.fromkeys(TUNE, 110 * SECOND)


def test_a_tune_against_the_clock_takes_the_games_speed_and_rises(speaker):
    follow_clock(speaker, RUSH, 7200, 50)
    assert step_seconds(speaker) == 2 / SECOND
    bass = speaker.band.tracks[BASS]
    roots = [bass.sounds[bass.starts.index(at * SECOND)].notes[0] for at in (0, 36, 72, 108)]
    assert [high - low for low, high in pairwise(roots)] == [2, 2, 1]


def test_the_last_ten_seconds_are_counted_even_with_music_off(rig, speaker, monkeypatch):
    rig.console.set_option("music", False)
    rig.start("rush")
    rig.run(200)
    game, heard, in_tune = rig.game, [], set()
    game.goal.ends = game.ticks + 900
    monkeypatch.setattr(
        speaker, "play", lambda effect, *_: heard.append((effect, game.goal.time_left(game)))
    )
    run_until(rig, lambda: in_tune.update(speaker.band.playing) or rig.playing.run.over)
    assert [left for effect, left in heard if effect == sound.TICK] == list(range(600, 0, -60))
    assert (in_tune, speaker.tune) == (set(), None)


def test_each_of_its_effects_is_louder_than_its_melody(speaker, render):
    loudest = max(level(render(variant(number, 6, 0))) for number in parts(RUSH)[0]) * TUNE_GAIN
    for effect in (WAKE, *RACE_EFFECTS.values()):
        assert level(render(written(effect.number))) * EFFECT_GAIN > loudest, effect

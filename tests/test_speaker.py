"""What is heard when. Pyxel plays all the while, to a device that makes no sound."""

import random

import pyxel
from driving import PAUSE, run_until
from playing import eat, put

from pyxman.console.audio import sound
from pyxman.console.audio.tracks import BASS, DRUMS, EFFECTS, MELODY, SECOND
from pyxman.making.rig import Rig
from pyxman.rules.game import CLEAR, DYING, PLAY
from pyxman.rules.pellets import POWER_DOT

TUNE = {MELODY, BASS, DRUMS}
SWING, WALTZ = 3, 4
SLIGHT = sound.Effect(21)  # of the lowest rank that may borrow a channel


def sounding():
    return {channel for channel in range(4) if pyxel.play_pos(channel) is not None}


def effects(speaker):
    return {channel: claim.effect for channel, claim in speaker.claims.items()}


def step_seconds(speaker):
    return speaker.band.tracks[BASS].seconds


def spread(band):
    """How far apart Pyxel has the tune's channels, read between two runs of the audio thread."""

    def places():
        return [band.tracks[c].place(c, first) for c, first in band.playing.items()]

    while (now := places()) != places():
        pass
    gap = max(now) - min(now)
    return min(gap, abs(band.length - gap))


def test_a_tunes_channels_stay_in_step_whatever_interrupts_them(speaker):
    chance, tempo = random.Random(1), 100
    speaker.bookmarks[SWING] = 29 * SECOND + 7
    for _ in range(600):
        speaker.update()
        match chance.randrange(30):
            case 0:
                tempo = chance.randrange(100, 131)
            case 1:
                speaker.stop_music()
            case 2:
                speaker.set_drone(chance.choice((None, sound.FRIGHT)))
            case 3 | 4:
                speaker.play(chance.choice((sound.GHOST, sound.FRUIT, SLIGHT)))
        speaker.accompany(SWING, tempo)
        taken = {*speaker.claims, *([MELODY] if speaker.drone else [])}
        assert set(speaker.band.playing) == TUNE - taken
        assert spread(speaker.band) < 0.5


def test_a_second_effect_borrows_the_drums_and_none_cuts_off_a_greater(speaker):
    speaker.accompany(SWING, 100)
    speaker.munch()
    speaker.play(sound.FRUIT)
    speaker.munch()
    assert effects(speaker) == {EFFECTS: sound.FRUIT}
    for effect in (sound.EXTRA_LIFE, sound.GHOST, sound.GHOST, SLIGHT):
        speaker.play(effect)
    assert effects(speaker) == {EFFECTS: sound.GHOST, DRUMS: sound.EXTRA_LIFE}
    assert pyxel.channels[DRUMS].gain > pyxel.channels[BASS].gain
    for _ in range(70):
        speaker.update()
    assert sounding() == set(speaker.band.playing) == TUNE
    assert pyxel.channels[DRUMS].gain == pyxel.channels[BASS].gain


def test_a_pause_is_silent_and_the_tune_goes_on_from_where_it_was(rig, speaker, at_rest):
    rig.start(seed=0)
    run_until(rig, lambda: rig.game.phase is PLAY)
    at_rest.update(dict.fromkeys(TUNE, 2000))
    rig.press(PAUSE)
    assert sounding() <= {EFFECTS}
    at_rest.clear()
    rig.press(PAUSE)
    assert sounding() >= TUNE
    assert at_rest == dict.fromkeys(TUNE, 2000)


def test_a_death_stops_the_tune(rig, speaker):
    rig.start(seed=0)
    run_until(rig, lambda: rig.game.phase is DYING)
    assert not sounding() & {MELODY, BASS}
    assert sound.DEATH in effects(speaker).values()


def test_a_worlds_tune_tightens_and_changes_under_fright(rig, speaker):
    rig.start(seed=0, level=7)  # the first world again, with short frights
    calm, scared = [], []

    def listen(game):
        if game.phase is PLAY:
            assert speaker.tune == SWING
            haunted = set(speaker.band.tracks[MELODY].sounds[0].tones) == {pyxel.TONE_TRIANGLE}
            assert haunted == bool(game.life.ghost_clock.fright)
            (scared if haunted else calm).append(step_seconds(speaker))
        return game.phase is CLEAR

    rig.let_bot_play(6000, listen)
    assert calm == sorted(calm, reverse=True)
    assert len(set(calm)) >= 3
    assert max(scared) < calm[0] / 1.2
    run_until(rig, lambda: rig.app.scene.shows_a_game and rig.game.phase is PLAY)
    assert speaker.tune == WALTZ


def test_arcade_keeps_its_siren_and_a_pause_silences_it(rig, speaker):
    rig.start("arcade", seed=0)
    rig.run(250)
    for press, playing in ((0, True), (PAUSE, False), (PAUSE, True)):
        rig.press(press)
        assert (MELODY in sounding()) == playing
    assert (speaker.drone, speaker.tune) == (sound.SIRENS[0], None)


def test_arcades_siren_gives_way_to_the_fright_and_that_to_eyes_going_home(rig, speaker):
    rig.start("arcade")
    game = rig.game
    run_until(rig, lambda: game.phase is PLAY)
    eat(game, kind=POWER_DOT)
    rig.run(1)
    assert speaker.drone == sound.FRIGHT
    blinky = put(game, game.ghosts[0], game.pac.cell, game.pac.heading)
    run_until(rig, lambda: blinky.eaten and not game.frozen)
    assert speaker.drone == sound.EYES


def test_music_can_be_turned_off_and_on_and_the_choice_is_saved(rig, speaker, tmp_path):
    rig.app.title.enter()
    for music in (False, True, False):
        rig.console.set_option("music", music)
        assert sounding() == (TUNE if music else set())
    again = Rig(tmp_path)
    again.start(seed=0)
    again.let_bot_play(400, lambda game: game.score)
    assert sounding() <= {EFFECTS}
    assert effects(again.console.sound)[EFFECTS] in sound.MUNCHES
    again.let_bot_play(2000, lambda game: game.life.ghost_clock.fright)
    assert again.console.sound.drone == sound.FRIGHT

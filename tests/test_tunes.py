"""The sounds and tunes in the resource file, as written and as Pyxel renders them."""

from itertools import pairwise

import pytest
import pyxel
from listening import level, parts

from pyxman.console.audio import sound
from pyxman.console.audio.game_sounds import FRIGHT_TEMPO, TEMPOS, bite_pitch
from pyxman.console.audio.speaker import EFFECT_GAIN, TUNE_GAIN
from pyxman.console.audio.tracks import SECOND, arrange, at_tempo, length, variant, written
from pyxman.games.cart import cart
from pyxman.main import init_headless

ENDING_TUNE, RUSH_TUNE = 6, 7
WORLD_TUNES = sorted({cart().main_game.tune_in(world) for world in cart().main_game.worlds})
EFFECTS = [e for e in (*vars(sound).values(), *sound.MUNCHES) if isinstance(e, sound.Effect)]
RATE, FULL_SCALE = 22050, 32767
RENDER_GAIN = 0.125  # Pyxel saves a WAV at its default gain


@pytest.fixture(autouse=True)
def loaded():
    init_headless()


def seconds(part):
    return sum(map(length, part)) / SECOND


def pitch(samples):
    return sum(a < 0 <= b for a, b in pairwise(samples)) * RATE / len(samples)


def test_everything_can_be_edited_in_pyxels_editor():
    assert (len(pyxel.sounds), len(pyxel.musics)) == (64, 8)
    for piece in pyxel.sounds:
        assert 0 < len(piece.notes) <= 48
        assert max(piece.notes) < 60
        assert piece.speed <= 99
    assert all(len(part) <= 32 for tune in range(8) for part in parts(tune))


@pytest.mark.parametrize("tune", range(8))
def test_a_tunes_parts_reach_the_loop_point_together_at_every_tempo(tune):
    for tempo in (50, 70, 85, *TEMPOS, FRIGHT_TEMPO):
        tracks = arrange(tune, tempo, loop=False).values()
        lengths = {sum(len(s.notes) * s.speed for s in track.sounds) for track in tracks}
        assert len(lengths) == 1
        assert lengths.pop() / SECOND == pytest.approx(seconds(parts(tune)[0]) * 100 / tempo, 0.08)


def test_the_tunes_are_as_long_as_their_jobs():
    assert len(WORLD_TUNES) >= 3
    for tune in (*WORLD_TUNES, ENDING_TUNE):
        melody, _bass, _drums = parts(tune)
        assert seconds(melody) >= 30
        assert all(melody != melody[turn:] + melody[:turn] for turn in range(1, len(melody)))
    assert seconds(parts(RUSH_TUNE)[0]) == 120
    assert 1.8 < seconds(parts(sound.START_TUNE)[0]) <= 2


@pytest.mark.parametrize("tune", [*WORLD_TUNES, ENDING_TUNE, RUSH_TUNE])
def test_a_tune_keeps_its_level_and_has_no_gap(tune, render):
    # Over the loop point, but for Rush's: the time to render grows with the square of the length.
    samples = render(pyxel.musics[tune], min(seconds(parts(tune)[0]), 36) + 1)
    levels = [level(samples[at : at + RATE]) for at in range(0, len(samples) - RATE, RATE // 2)]
    assert 1000 < min(levels) <= max(levels) < 2200


def test_every_effect_of_play_is_louder_than_any_melody(render):
    melodies = {number for tune in (*WORLD_TUNES, RUSH_TUNE) for number in parts(tune)[0]}
    loudest = max(level(render(variant(number, 6, 0))) for number in melodies) * TUNE_GAIN
    for effect in EFFECTS:
        least = loudest if effect.rank or effect in sound.MUNCHES else loudest / 5
        assert level(render(written(effect.number))) * EFFECT_GAIN > least, effect


def test_the_loudest_sounds_on_all_four_channels_do_not_clip(render):
    peak = max(max(map(abs, render(variant(number, 4, 0)))) for number in range(64))
    assert peak / RENDER_GAIN * 2 * (EFFECT_GAIN + TUNE_GAIN) < FULL_SCALE


def test_each_of_28_bites_is_higher_than_the_last(render):
    speed = pyxel.sounds[sound.GHOST.number].speed
    bites = [variant(sound.GHOST.number, speed, bite_pitch(chain)) for chain in range(1, 29)]
    pitches = [pitch(render(bite)[RATE // 7 : RATE // 4]) for bite in bites]
    assert all(high > 1.03 * low for low, high in pairwise(pitches))
    assert 300 < pitches[0] < pitches[-1] < 3500


def test_the_siren_rises(render):
    pitches = []
    for number, semitones, tempo in sound.SIRENS:
        speed = at_tempo(pyxel.sounds[number].speed, tempo)
        pitches.append(pitch(render(variant(number, speed, semitones), 2)))
    assert pitches == sorted(set(pitches))
    assert 300 < pitches[0] < pitches[-1] < 1000

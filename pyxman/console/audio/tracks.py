"""Copies of the resource file's sounds and tunes, at another tempo or in another key.

Places and lengths are in Pyxel's unit of sound, the 120th of a second, at the written tempo. So a
place in a tune stays the same when the tempo changes.
"""

from bisect import bisect_right
from functools import cache
from itertools import cycle
from math import gcd
from typing import NamedTuple

import pyxel

CHANNELS = MELODY, BASS, DRUMS, EFFECTS = range(4)
SECOND = 120
KEY_CHANGE = 36 * SECOND  # how often a rising tune moves up
KEYS = (0, 2, 4, 5)  # the semitones by which it has risen after each change
# Pyxel seeks by synthesising all that it skips, so a tune is cut into sounds no longer than this.
PIECE = 3 * SECOND // 2


class Note(NamedTuple):
    pitch: int  # negative for a rest
    tone: str
    volume: str
    effect: str


class Track(NamedTuple):
    """One channel's part in a tune."""

    sounds: list[pyxel.Sound]
    starts: list[int]  # the place of each sound, and then of the end
    seconds: float  # how long one unit of place lasts
    loop: bool

    @property
    def length(self) -> int:
        return self.starts[-1]

    def play(self, channel: int, place: float) -> int:
        """Start at `place`, and return the index of the sound that comes first."""
        place = place % self.length if self.loop else min(place, self.length - 1)
        first = bisect_right(self.starts, place) - 1
        sounds = self.sounds[first:] + (self.sounds[:first] if self.loop else [])
        pyxel.play(channel, sounds, sec=(place - self.starts[first]) * self.seconds, loop=self.loop)
        return first

    def place(self, channel: int, first: int) -> float | None:
        """Where the channel has got to since `play`, or None if it has finished."""
        position = pyxel.play_pos(channel)
        if position is None:
            return None
        index, seconds = position
        return self.starts[(first + index) % len(self.sounds)] + seconds / self.seconds


@cache
def arrange(
    tune: int, tempo: int = 100, loop: bool = True, rising: bool = False, haunted: bool = False
) -> dict[int, Track]:
    """A tune's tracks by channel, at about `tempo` percent."""
    parts = {
        channel: numbers
        for channel, sequence in enumerate(pyxel.musics[tune].seqs)
        if (numbers := [number for number in sequence if length(number)])
    }
    if not parts:
        return {}
    # Speeds are whole numbers. Rounding their common step, and not each, keeps the parts together.
    step = gcd(*(written(number).speed for part in parts.values() for number in part))
    new_step = at_tempo(step, tempo)
    longest = max(sum(map(length, part)) for part in parts.values())
    tracks = {}
    for channel, part in parts.items():
        numbers = part * (longest // sum(map(length, part))) if loop else part
        sounds, starts = [], [0]
        for number in numbers:
            speed, key = written(number).speed, _key(starts[-1], rising)
            ghostly = haunted and channel == MELODY
            for piece in _pieces(number, speed // step * new_step, key, ghostly):
                sounds.append(piece)
                starts.append(starts[-1] + len(piece.notes) * speed)
        tracks[channel] = Track(sounds, starts, new_step / step / SECOND, loop)
    return tracks


def _key(place: int, rising: bool) -> int:
    return KEYS[min(place // KEY_CHANGE, len(KEYS) - 1)] if rising else 0


def at_tempo(speed: int, tempo: int) -> int:
    """Pyxel's "speed" is the length of a note, so it falls as the tempo rises."""
    return max(1, round(speed * 100 / tempo))


@cache
def written(number: int | str) -> pyxel.Sound:
    """One of the resource file's sounds, or a mod's own, which is given by its notes."""
    if isinstance(number, int):
        return pyxel.sounds[number]
    notes, tones, volumes, effects, speed = number.split("|")
    sound = pyxel.Sound()
    sound.set(notes, tones, volumes, effects, int(speed))
    return sound


def length(number: int | str) -> int:
    return len(written(number).notes) * written(number).speed


@cache
def variant(number: int | str, speed: int, semitones: int) -> pyxel.Sound:
    return _sound(_notes(number), speed, semitones)


@cache
def _pieces(number: int, speed: int, semitones: int, haunted: bool) -> list[pyxel.Sound]:
    notes = _haunted(_notes(number)) if haunted else _notes(number)
    size = max(PIECE // written(number).speed, 1)
    return [_sound(notes[n : n + size], speed, semitones) for n in range(0, len(notes), size)]


@cache
def _notes(number: int | str) -> list[Note]:
    """Pyxel repeats a sound's tones, volumes and effects if it has fewer of them than of notes."""
    source = written(number)
    tones = "".join(map(str, source.tones)) or "t"
    volumes = "".join(map(str, source.volumes)) or "7"
    effects = "".join("nsvfhq"[effect] for effect in source.effects) or "n"
    return list(map(Note, source.notes, cycle(tones), cycle(volumes), cycle(effects)))


def _sound(notes: list[Note], speed: int, semitones: int) -> pyxel.Sound:
    sound = pyxel.Sound()
    tones = "".join(note.tone for note in notes)
    volumes = "".join(note.volume for note in notes)
    effects = "".join(note.effect for note in notes)
    # Rests first, then each note: Pyxel 2.6.2 and 2.9.9 share no way to set a whole list.
    sound.set("r" * len(notes), tones, volumes, effects, speed)
    for index, note in enumerate(notes):
        if note.pitch >= 0:
            sound.notes[index] = max(0, note.pitch + semitones)
    return sound


def _haunted(notes: list[Note]) -> list[Note]:
    """As on a theremin: a pure tone that swoops to each long note, and trembles on it."""
    pitches = [None, *(note.pitch for note in notes), None]
    return [
        Note(pitch, "t", "3", "v" if pitch == before else "s" if pitch == after else "q")
        for before, (pitch, *_), after in zip(pitches, notes, pitches[2:], strict=False)
    ]

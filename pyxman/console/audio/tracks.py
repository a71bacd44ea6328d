"""Copies of the resource file's sounds and tunes, at another tempo or in another key.

Places and lengths are in Pyxel's unit of sound, the 120th of a second, at the written tempo. So a
place in a tune stays the same when the tempo changes.
"""

from bisect import bisect_right
from dataclasses import dataclass
from functools import cache
from itertools import accumulate
from math import gcd

import pyxel

CHANNELS = MELODY, BASS, DRUMS, EFFECTS = range(4)
SECOND = 120
KEY_CHANGE = 36 * SECOND  # how often a rising tune moves up
KEYS = (0, 2, 4, 5)  # and by how many semitones in all


@dataclass(frozen=True)
class Track:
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
        # Pyxel seeks by synthesising all that it skips, so it is given only one sound to seek in.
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
    step = gcd(*(pyxel.sounds[number].speed for part in parts.values() for number in part))
    new_step = at_tempo(step, tempo)
    longest = max(sum(map(length, part)) for part in parts.values())
    tracks = {}
    for channel, part in parts.items():
        numbers = part * (longest // sum(map(length, part))) if loop else part
        starts = [0, *accumulate(map(length, numbers))]
        copy = _haunted if haunted and channel == MELODY else variant
        sounds = [
            copy(number, pyxel.sounds[number].speed // step * new_step, _key(start, rising))
            for number, start in zip(numbers, starts, strict=False)
        ]
        tracks[channel] = Track(sounds, starts, new_step / step / SECOND, loop)
    return tracks


def _key(place: int, rising: bool) -> int:
    return KEYS[min(place // KEY_CHANGE, len(KEYS) - 1)] if rising else 0


def at_tempo(speed: int, tempo: int) -> int:
    """Pyxel's "speed" is the length of a note, so it falls as the tempo rises."""
    return max(1, round(speed * 100 / tempo))


def length(number: int) -> int:
    return len(pyxel.sounds[number].notes) * pyxel.sounds[number].speed


def _copy(number: int, speed: int, semitones: int) -> pyxel.Sound:
    written, copy = pyxel.sounds[number], pyxel.Sound()
    # Rests first, then each note: Pyxel 2.6.2 and 2.9.9 share no way to set a whole list.
    copy.set(
        "r" * len(written.notes),
        "".join(map(str, written.tones)),
        "".join(map(str, written.volumes)),
        "".join("nsvfhq"[effect] for effect in written.effects),
        speed,
    )
    for index, note in enumerate(written.notes):
        if note >= 0:
            copy.notes[index] = max(0, note + semitones)
    return copy


variant = cache(_copy)


@cache
def _haunted(number: int, speed: int, semitones: int) -> pyxel.Sound:
    """As on a theremin: a pure tone that swoops to each long note, and trembles on it."""
    copy = _copy(number, speed, semitones)
    notes = [None, *copy.notes, None]
    effects = [
        "v" if note == before else "s" if note == after else "q"
        for before, note, after in zip(notes, notes[1:], notes[2:], strict=False)
    ]
    copy.set_tones("t")
    copy.set_volumes("3")
    copy.set_effects("".join(effects))
    return copy

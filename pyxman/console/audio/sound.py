"""Which sound plays on which of the four channels. The sounds are in the resource file."""

from functools import cache
from typing import NamedTuple

import pyxel

DRONE, MUNCH, EFFECT, CHIME = range(4)  # channels; music takes the first three
FULL_GAIN = 0.16


class Effect(NamedTuple):
    number: int
    channel: int
    rank: int = 0  # while it plays, an effect of lower rank cannot take its channel


MUNCHES = (Effect(0, MUNCH), Effect(1, MUNCH))
POWER = Effect(2, EFFECT, 1)
GHOST = Effect(3, EFFECT, 3)
FRUIT = Effect(4, MUNCH, 2)
EXTRA_LIFE = Effect(5, CHIME, 5)
DEATH = Effect(6, EFFECT, 4)
CLEAR = Effect(7, EFFECT, 4)
MOVE, ACCEPT, CANCEL = (Effect(number, CHIME) for number in (8, 9, 10))
GAME_OVER = Effect(12, EFFECT, 4)

SIRENS = range(16, 21)  # loops, from a full board to an empty one
FRIGHT, EYES = 21, 22
START_TUNE, TITLE_TUNE, INTERMISSION_TUNE = range(3)


class Sound:
    def __init__(self) -> None:
        self.ticks = 0  # Pyxel's own play position stands still when there is no sound device
        self.taken = [(0, 0)] * 4  # for each channel: until when, and by what rank
        self.drone: int | None = None
        self.tune: int | None = None

    def set_volume(self, tenths: int) -> None:
        for channel in range(4):
            pyxel.channels[channel].gain = FULL_GAIN * tenths / 10

    def play(self, effect: Effect) -> None:
        until, rank = self.taken[effect.channel]
        if self.ticks >= until or effect.rank >= rank:
            self.taken[effect.channel] = self.ticks + _length(effect.number), effect.rank
            pyxel.play(effect.channel, effect.number)

    def loop(self, drone: int | None) -> None:
        if drone != self.drone:
            self.drone = drone
            if drone is None:
                pyxel.stop(DRONE)
            else:
                pyxel.play(DRONE, drone, loop=True)

    def music(self, tune: int, loop: bool = False) -> None:
        """Start a tune, unless it is looping already."""
        if tune != self.tune:
            self.hush()
            self.tune = tune if loop else None
            # Not `playm`, which in Pyxel 2.9.9 can deadlock with the audio thread.
            for channel, sounds in enumerate(pyxel.musics[tune].seqs):
                pyxel.play(channel, list(sounds), loop=loop)

    def hush(self, chime_too: bool = False) -> None:
        self.drone = self.tune = None
        for channel in range(4 if chime_too else CHIME):
            pyxel.stop(channel)
            self.taken[channel] = 0, 0


@cache
def _length(number: int) -> int:
    """In ticks. A sound's speed is in 120ths of a second for each note."""
    return len(pyxel.sounds[number].notes) * pyxel.sounds[number].speed // 2

"""Shares the four channels between a tune, a drone and the effects.

A tune has the melody, the bass and the drums. A drone takes the melody's channel. Effects have the
fourth channel, and borrow the drums' when two come together. Nothing here waits for a sound.
"""

from itertools import cycle
from typing import NamedTuple

import pyxel

from .band import Band
from .sound import MUNCHES, Drone, Effect
from .tracks import (
    CHANNELS,
    DRUMS,
    EFFECTS,
    MELODY,
    SECOND,
    Track,
    arrange,
    at_tempo,
    length,
    variant,
    written,
)

# The gains at full volume. Two effects and two tracks add up to less than 1, so nothing clips.
TUNE_GAIN, EFFECT_GAIN = 0.16, 0.28
TICK = SECOND // 60  # a tick of the game, in units of sound
MOST_DRIFT = SECOND // 15  # Pyxel reports its place in a sound in steps a little shorter than this
DRIFT_CHECK_TICKS = 20


class Claim(NamedTuple):
    effect: Effect
    until: int  # the frame on which the effect ends


class Speaker:
    def __init__(self) -> None:
        self.band = Band()
        self.frames = 0  # Pyxel's own count stands still when there is no sound device
        self.claims: dict[int, Claim] = {}  # the channels on which effects are playing
        self.drone: Drone | None = None
        self.tune: int | None = None  # the current tune, even while music is off
        self.bookmarks: dict[int, float] = {}  # where each tune was last left
        self.munches = cycle(MUNCHES)
        self.volume = 1.0
        self.music_on = True

    def configure(self, tenths: int, music: bool) -> None:
        self.volume, self.music_on = tenths / 10, music
        self._assign_channels()

    def update(self) -> None:
        """Call once a frame."""
        self.frames += 1
        for channel, claim in list(self.claims.items()):
            if self.frames >= claim.until:
                del self.claims[channel]
                pyxel.stop(channel)
                self._assign_channels()

    def play(self, effect: Effect, semitones: int = 0) -> None:
        """Play an effect. It cuts off its own last playing, or else the least important sound."""

        def loss(channel: int) -> int:
            playing = self.claims[channel].effect if channel in self.claims else None
            return -1 if playing == effect else playing.rank if playing else 0

        may_borrow = effect.rank > 0 or DRUMS not in self.band.tracks
        channel = min([EFFECTS, DRUMS] if may_borrow else [EFFECTS], key=loss)
        if loss(channel) > effect.rank:
            return
        self.claims[channel] = Claim(effect, self.frames + length(effect.number) // TICK + 1)
        self._assign_channels()
        pyxel.play(channel, variant(effect.number, written(effect.number).speed, semitones))

    def munch(self) -> None:
        self.play(next(self.munches))

    def set_drone(self, drone: Drone | None) -> None:
        if drone == self.drone:
            return
        self.drone = drone
        if drone is None:
            pyxel.stop(MELODY)
        self._assign_channels()
        if drone:
            speed = at_tempo(pyxel.sounds[drone.number].speed, drone.tempo)
            pyxel.play(MELODY, variant(drone.number, speed, drone.semitones), loop=True)

    def music(self, tune: int, loop: bool = False) -> None:
        """Play a tune from its start, unless it is looping already."""
        if tune != self.tune or not loop:
            self.set_drone(None)
            self.start(tune, arrange(tune, loop=loop), 0)

    def accompany(self, tune: int, tempo: int, haunted: bool = False) -> None:
        """Keep a tune going at `tempo` percent, from where it was last stopped."""
        tracks = arrange(tune, tempo, haunted=haunted)
        if tune != self.tune:
            self.start(tune, tracks, self.bookmarks.get(tune, 0))
        elif tracks is not self.band.tracks:
            self.start(tune, tracks, self.band.place())

    def keep_in_step(self, tune: int, tracks: dict[int, Track], clock: int, bar: int = 0) -> None:
        """Keep a tune `clock` ticks from its start, or if that is negative, from its end.

        Given the length of a `bar`, a clock that stops for a moment does not trip the beat: the
        tune goes on, and repeats a bar once it is a bar ahead.
        """
        whole = max((track.length for track in tracks.values()), default=1)
        due = clock * TICK % whole
        if tune != self.tune or tracks is not self.band.tracks:
            self.start(tune, tracks, due)
        elif clock % DRIFT_CHECK_TICKS == 0:
            ahead = (self.band.place() - due + whole / 2) % whole - whole / 2
            if abs(ahead) > (bar or MOST_DRIFT):
                off_the_bar = ahead - round(ahead / bar) * bar if bar else 0
                self.start(tune, tracks, (due + off_the_bar) % whole)

    def forget_bookmarks(self) -> None:
        """Have `accompany` take each tune from the top again."""
        self.bookmarks.clear()

    def stop_music(self, effects_too: bool = False) -> None:
        if self.tune is not None:
            self.start(None, {}, 0)
        self.set_drone(None)
        if effects_too:
            self.claims.clear()
            pyxel.stop()

    def start(self, tune: int | None, tracks: dict[int, Track], place: float) -> None:
        """Play these tracks of a tune, from that place in it."""
        if self.tune is not None:
            self.bookmarks[self.tune] = self.band.place()
        self.tune = tune
        self.band.load_tracks(tracks, place)
        self._assign_channels()

    def _assign_channels(self) -> None:
        """The tune gets each channel that no effect or drone has."""
        for channel in CHANNELS:
            effect = channel in self.claims
            pyxel.channels[channel].gain = self.volume * (EFFECT_GAIN if effect else TUNE_GAIN)
            if self.music_on and not effect and not (self.drone and channel == MELODY):
                self.band.join(channel)
            else:
                self.band.leave(channel)

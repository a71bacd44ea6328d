"""Plays a tune on the channels that it is given, and keeps them in step."""

import pyxel

from .tracks import Track


class Band:
    def __init__(self) -> None:
        self.tracks: dict[int, Track] = {}
        self.playing: dict[int, int] = {}  # for each channel in use, the sound that it began with
        self._place = 0.0

    @property
    def length(self) -> int:
        return max((track.length for track in self.tracks.values()), default=0)

    def place(self) -> float:
        """Where the tune has got to, by Pyxel's own count. With no sound device it stands still."""
        for channel, first in self.playing.items():
            place = self.tracks[channel].place(channel, first)
            self._place = self.length if place is None else place
            if place is not None:
                break
        return self._place

    def load_tracks(self, tracks: dict[int, Track], place: float) -> None:
        """Change to these tracks. Each is silent until `join` is called for its channel."""
        for channel in self.playing:
            pyxel.stop(channel)
        self.tracks, self.playing, self._place = tracks, {}, place

    def leave(self, channel: int) -> None:
        if channel in self.playing:
            self.place()  # this may be the last channel that knows it
            del self.playing[channel]
            pyxel.stop(channel)

    def join(self, channel: int) -> None:
        """Bring a channel's track in where the others are."""
        if channel in self.playing or channel not in self.tracks:
            return
        track, place = self.tracks[channel], self.place()
        if not track.loop and place >= track.length:
            return
        # Not `playm`, which in Pyxel 2.9.9 can deadlock with the audio thread.
        first = track.play(channel, place)
        if self.place() != place:  # the audio thread ran meanwhile, and will not again so soon
            first = track.play(channel, self.place())
        self.playing[channel] = first

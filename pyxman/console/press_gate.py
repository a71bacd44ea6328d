"""The rule that a press never acts on a screen that its owner has not seen.

A screen that the player asked for only risks a double press, so the button that opened it is
ignored for a moment, and every other works as soon as the screen shows. A screen that comes by
itself, as after game over, may find the player mashing. It waits until all has been left alone.
A pause can do no harm, and must never be lost, so it waits for neither kind.
"""

from collections.abc import Hashable

# All of these are in frames.
DOUBLE_PRESS_GAP = 18
DOUBLE_TAP_GAP = 30  # a double tap is slower than a double press
MASHING_GAP = 45  # presses that are closer than this may all be made without looking
REACTION_FRAMES = 15  # nobody sees a screen that comes by itself any sooner than this


class PressGate:
    """A `signal` is whatever can be pressed again: a button, a letter, or a place to tap."""

    def __init__(self) -> None:
        self.now = 0  # in frames
        self.shown_at = -MASHING_GAP  # when this screen came
        self.visible_at = 0  # when it can first have been seen
        self.was_asked_for = True
        self.last_signal: Hashable = None
        self.last_press_at = -MASHING_GAP
        self.is_seen = True  # a press has counted on this screen
        self.ignored = 0  # presses, since the last one that counted

    @property
    def is_open(self) -> bool:
        """Whether a press of any button would count just now."""
        return not self._is_blind(self.last_signal)

    def new_screen(self, by_a_press: bool, hidden_frames: int = 0) -> None:
        """The new screen cannot be seen, or has nothing to press yet, for `hidden_frames`."""
        # A screen that soon follows one that was asked for, as after loading, was asked for too.
        follows_soon = self.was_asked_for and self.now - self.shown_at < MASHING_GAP
        self.was_asked_for = by_a_press or follows_soon
        self.shown_at, self.is_seen = self.now, False
        self.visible_at = self.now + 1 + hidden_frames
        if not self.was_asked_for:
            self.visible_at += REACTION_FRAMES

    def allows(self, signal: Hashable, pauses: bool = False) -> bool:
        """Call for every press. Returns whether it should act."""
        if pauses and not self._is_double(signal):
            self.last_signal, self.last_press_at = signal, self.now
            return True
        is_blind = self._is_blind(signal)
        # An early press of some other button is simply dropped, and holds back no later one.
        if not (is_blind and self.was_asked_for and signal != self.last_signal):
            self.last_signal, self.last_press_at = signal, self.now
        self.is_seen = not is_blind
        self.ignored = self.ignored + 1 if is_blind else 0
        return not is_blind

    def lift(self) -> None:
        """A tap acts as the finger lifts, so the gap before a second tap is timed from then."""
        self.last_press_at = self.now

    def _is_blind(self, signal: Hashable) -> bool:
        if self.is_seen:
            return False
        if self.now < self.visible_at:
            return True
        if not self.was_asked_for:
            return self.now - self.last_press_at < MASHING_GAP
        return self._is_double(signal)

    def _is_double(self, signal: Hashable) -> bool:
        """Whether this is the press that opened the screen, made again."""
        gap = DOUBLE_TAP_GAP if isinstance(signal, tuple) else DOUBLE_PRESS_GAP
        is_new = not self.is_seen and self.now - self.shown_at < MASHING_GAP
        return is_new and signal == self.last_signal and self.now - self.last_press_at < gap

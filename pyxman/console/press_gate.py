"""The rule that a press never acts on a screen that its owner has not seen.

When the screen changes, whoever was pressing a button, or starts to before the new screen could
have been seen, is still pressing it for the old one. So that button is ignored until it has been
left alone for a moment. Every other button works at once, and nobody who knows the menus waits.
"""

from collections.abc import Hashable

# How long a button must be left alone, in frames.
DOUBLE_PRESS_GAP = 18  # if the player asked for this screen, the only risk is a double press
DOUBLE_TAP_GAP = 30  # a double tap is slower than a double press
MASHING_GAP = 45  # if it came by itself, the player may be pressing steadily without looking
REACTION_FRAMES = 15  # nobody sees a screen that comes by itself any sooner than this
NAG_AFTER = 6  # after ignoring this many presses, tell the player why


class PressGate:
    """A `signal` is whatever can be pressed again: a button, any letter, or a place to tap."""

    def __init__(self) -> None:
        self.now = 0  # in frames
        self.shown_at = -MASHING_GAP  # when this screen came
        self.visible_at = 0  # when it can first have been seen
        self.was_asked_for = True
        self.last_pressed: dict[Hashable, int] = {}
        self.unseen: set[Hashable] = set()  # signals that are still meant for an earlier screen
        self.ignored = 0  # presses, since the last one that counted

    @property
    def is_open(self) -> bool:
        """Whether a press of any button would count just now."""
        return self.now >= self.visible_at and not any(map(self._is_repeat, self.unseen))

    def new_screen(self, by_a_press: bool, hidden_frames: int = 0) -> None:
        """The new screen cannot be seen, or has nothing to press yet, for `hidden_frames`."""
        # A screen that soon follows one that was asked for, as after loading, was asked for too.
        follows_soon = self.was_asked_for and self.now - self.shown_at < MASHING_GAP
        self.was_asked_for = by_a_press or follows_soon
        self.shown_at = self.now
        self.visible_at = self.now + 1 + hidden_frames
        if not self.was_asked_for:
            self.visible_at += REACTION_FRAMES
        recent = self.now - MASHING_GAP
        self.last_pressed = {key: at for key, at in self.last_pressed.items() if at > recent}
        self.unseen = set(self.last_pressed)

    def allows(self, signal: Hashable) -> bool:
        """Call for every press. Returns whether it should act."""
        is_blind = self.now < self.visible_at or (signal in self.unseen and self._is_repeat(signal))
        self.last_pressed[signal] = self.now
        if is_blind:
            self.unseen.add(signal)
            self.ignored += 1
            return False
        # Pressing something else shows that the player has moved on, unless they are mashing keys.
        self.unseen = set() if self.was_asked_for else self.unseen - {signal}
        self.ignored = 0
        return True

    def _is_repeat(self, signal: Hashable) -> bool:
        gap = DOUBLE_TAP_GAP if isinstance(signal, tuple) else DOUBLE_PRESS_GAP
        return self.now - self.last_pressed[signal] < (gap if self.was_asked_for else MASHING_GAP)

"""The action button, on its way from the player's presses to the rules' ticks.

The rules fire when the button is down in one tick and was up in the last. Presses do not come so
neatly: a tap has no length, two can come in one frame, and at a slow speed a frame may have no
tick. So they are counted here, and each is given a tick of its own, after one with the button up.
"""


class ActionButton:
    def __init__(self) -> None:
        self.waiting = 0  # presses that no tick has had yet
        self.is_held = False

    def take(self, was_down: bool) -> bool:
        """Whether it is down for the next tick. Only a press puts it down: a hold keeps it so."""
        if not self.waiting:
            return was_down and self.is_held
        if not was_down:
            self.waiting -= 1
        return not was_down

    def forget(self) -> None:
        self.waiting, self.is_held = 0, False

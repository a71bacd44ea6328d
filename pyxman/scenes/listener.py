"""The way for a feature to follow a game while it is played."""

from enum import Enum

from ..console.video.layout import Layout
from ..rules.events import TickEvent
from ..ui.menu import Item
from ..ui.scene import Scene
from .card import Card


class Listener:
    """Override whichever are wanted."""

    def hear(self, events: list[TickEvent]) -> None:
        """A tick has been played: live, or unseen while a stored game is brought back."""

    def memory(self) -> list[int] | None:
        """A life has begun. Return what `recall` needs, for CONTINUE to skip the ticks until now.

        With None it skips none, which is the default for a listener that hears them.
        """
        return [] if type(self).hear is Listener.hear else None

    def recall(self, memory: list[int]) -> None:
        """The run has skipped to the tick at which `memory` gave these whole numbers."""

    def react(self, happened: list[Enum], then: Scene) -> Scene:
        """These kinds of event have happened live. Return `then`, or a screen that leads to it."""
        return then

    def is_crowned(self) -> bool:
        """Whether Pac-Man wears his crown. It is asked whenever play begins or goes on."""
        return False

    def draw_under(self, layout: Layout) -> None:
        """Draw over the maze, and under the actors."""

    def draw(self) -> None:
        """Draw over the game."""

    def note(self) -> str:
        """A line to show under the first READY!"""
        return ""

    def pause_items(self) -> list[Item]:
        return []

    def amend(self, card: Card) -> Card:
        """A chance to change what the results say."""
        return card

    def result_buttons(self, results: Scene) -> list[Item]:
        """Buttons for that screen, which is where theirs should lead back to."""
        return []

    def again(self) -> Scene | None:
        """For RESTART and AGAIN, a new game to play in place of the usual one."""
        return None

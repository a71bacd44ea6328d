"""What every screen has in common."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .app import App


class Scene:
    is_action = False  # nothing may cover the picture
    takes_letters = False  # letters are text here, not shortcuts
    under: Scene | None = None  # the scene that this one is drawn over

    def __init__(self, app: App) -> None:
        self.app = app
        self.controls = app.controls

    def enter(self) -> None:
        """This has become the current scene, for the first time or again."""

    def update(self) -> Scene:
        """Act on one frame's controls, and return the next scene: itself, to stay."""
        return self

    def draw(self) -> None:
        raise NotImplementedError

    def interrupt(self) -> None:
        """The game may be about to close: store anything that would be lost."""

    def continues(self, other: Scene) -> bool:
        """Whether this shows the same picture, so that no fade should come between them."""
        return self.under is other or (self.under is not None and self.under is other.under)

"""The base of the scenes that have a presenter."""

from ..ui.scene import Scene
from .presenter import Presenter


class RunScene(Scene):
    """It shows its presenter for as long as the scene can be seen."""

    shows_a_game = True

    def __init__(self, back: Scene, presenter: Presenter) -> None:
        super().__init__(back.console)
        self.back: Scene = back
        self.presenter, self.run = presenter, presenter.run

    @property
    def can_pause(self) -> bool:
        return True

    def appear(self) -> None:
        self.presenter.show()

    def disappear(self) -> None:
        self.presenter.hide()

    def enter(self) -> None:
        self.console.sound.stop_music()

    def draw_behind(self) -> None:
        self.presenter.draw()

    def was_left_by_a_press(self) -> bool:
        """A game ends by itself, whatever else was pressed just then."""
        return self.controls.asks_pause

    def wants_pause(self) -> bool:
        return self.controls.asks_pause or self.console.interrupted

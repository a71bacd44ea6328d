"""The base of the scenes that have a playfield."""

from ..ui.scene import Scene
from .playfield import Playfield


class PlayfieldScene(Scene):
    """It shows its playfield for as long as the scene can be seen."""

    shows_a_game = True

    def __init__(self, back: Scene, playfield: Playfield) -> None:
        super().__init__(back.console)
        self.back: Scene = back
        self.playfield, self.run = playfield, playfield.run

    @property
    def can_pause(self) -> bool:
        return True

    def appear(self) -> None:
        self.playfield.show()

    def disappear(self) -> None:
        self.playfield.hide()

    def enter(self) -> None:
        self.console.sound.stop_music()

    def draw_behind(self) -> None:
        self.playfield.draw()

    def was_left_by_a_press(self) -> bool:
        """A game ends by itself, whatever else was pressed just then."""
        return self.controls.asks_pause

    def wants_pause(self) -> bool:
        return self.controls.asks_pause or self.console.interrupted

"""The base of the scenes that have a playfield."""

from ..console.controls import Button
from ..console.video.hud import PAUSE_BUTTON
from ..ui.scene import Scene
from .playfield import Playfield


class PlayfieldScene(Scene):
    """It shows its playfield for as long as the scene can be seen."""

    shows_a_game = True

    def __init__(self, back: Scene, playfield: Playfield) -> None:
        super().__init__(back.console)
        self.back: Scene = back
        self.playfield, self.run = playfield, playfield.run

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
        return self.controls.busy and self.wants_pause()

    def wants_pause(self) -> bool:
        controls = self.controls
        asked = controls.busy and (
            Button.PAUSE in controls.pressed or controls.tapped(*PAUSE_BUTTON)
        )
        return asked or self.console.interrupted

"""What every screen has in common. The loop calls these methods; a scene never calls the loop."""

from ..console.console import Console


class Scene:
    shows_a_game = False  # a game is on screen, so no notice may cover it
    takes_letters = False  # letters are text here, not shortcuts
    opening_frames = 0  # presses are ignored for this long, so that its opening is not missed
    back_label = "LEAVE"  # the label of a menu item that leads back to this scene
    under: "Scene | None" = None  # the scene that this one is drawn over
    back: "Scene | None" = None  # the scene that leaving this one leads to
    would_be_lost = False  # this is a game that the player could not come back to

    def __init__(self, console: Console) -> None:
        self.console = console
        self.controls = console.controls

    @property
    def can_pause(self) -> bool:
        """Whether PAUSE only stops this scene, so that it is heard even during a fade."""
        return False

    def refresh(self) -> None:
        """Read whatever this scene shows that can change while it is open: see transition.py."""

    def appear(self) -> None:
        """This scene is about to be seen, on top or under another."""

    def disappear(self) -> None:
        """This scene can no longer be seen."""

    def enter(self) -> None:
        """This scene has come to the top, or has first appeared under the one that is on top."""

    def update(self) -> "Scene":
        """Act on one frame's controls, and return the next scene: itself, to stay."""
        return self

    def draw(self) -> None:
        raise NotImplementedError

    def draw_behind(self) -> None:
        """The picture without its prompts, for when another scene is over it."""
        self.draw()

    def was_left_by_a_press(self) -> bool:
        """Whether the player asked for the scene that `update` has just returned."""
        return self.controls.busy

    def interrupt(self) -> None:
        """The game may be about to close: store anything that would be lost."""

    def trail(self) -> "list[Scene]":
        """The full screens that going back would pass through, from this one to the title."""
        screen = self.stack()[0]
        return [screen, *screen.back.trail()] if screen.back else [screen]

    @property
    def home(self) -> "Scene":
        """The title."""
        return self.trail()[-1]

    def stack(self) -> "list[Scene]":
        """This and the scenes under it, the lowest first."""
        return [*self.under.stack(), self] if self.under else [self]

"""The page that says how to win each of a world's medals."""

import pyxel

from ...console.audio import sound
from ...console.video import sprites, text
from ...console.video.colours import GREEN, LAVENDER, NAVY, SILVER, WHITE, YELLOW
from ...console.video.headline import fitted
from ...games.cart import MOST_GHOSTS
from ...ui import frames
from ...ui.scene import Scene
from . import sheet
from .medals import JourneyProgress, Medal
from .rules import GUIDE_COLUMNS

TOP, PITCH = 25, 30
WORDS_X = 27


class MedalGuide(Scene):
    def __init__(self, back: Scene, progress: JourneyProgress, world: int) -> None:
        super().__init__(back.console)
        self.back: Scene = back
        self.progress, self.world = progress, world

    def update(self) -> Scene:
        if frames.wants_back(self.controls) or frames.wants_ok(self.controls) or self.controls.tap:
            self.console.sound.play(sound.CANCEL)
            return self.back
        return self

    def draw(self) -> None:
        frames.backdrop(self.console)
        frames.page(fitted(self.progress.world(self.world).title, 108))
        text.small_centred(14, "Clear this maze...", LAVENDER)
        for task in self.progress.tasks(self.world):
            y, won = TOP + PITCH * task.medal, task.medal in self.progress.medals(self.world)
            pyxel.line(7, y - 3, 120, y - 3, NAVY)
            sheet.medal(15, y + 8, task, won, big=True)
            text.bold(WORDS_X, y + 1, task.name, YELLOW if won else WHITE)
            for row, line in enumerate(text.wrap(task.how, GUIDE_COLUMNS, 2)):
                pyxel.text(WORDS_X, y + 10 + 7 * row, line, SILVER)
            if won:
                text.small_centred(y + 19, "WON", GREEN, 15)
        y, face = TOP + PITCH * Medal.GHOSTS + 3, self.progress.tasks(self.world)[-1].face
        if isinstance(face, int):
            for place in range(min(face, MOST_GHOSTS)):
                row, column = divmod(place, 4)
                sprites.frightened(117 - 8 * column, y + 20 * row, 0)
        frames.footer(self.controls)

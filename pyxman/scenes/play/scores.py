"""The top-ten tables."""

import pyxel

from ...console.audio import sound
from ...console.controls import Button
from ...console.video import text
from ...console.video.colours import GREEN, LAVENDER, NAVY, SILVER, WHITE, YELLOW
from ...games.cart import GameSpec, cart
from ...games.days import today
from ...storage.save import Record, Save
from ...ui.menu import Page, cycled
from ...ui.scene import Scene


def clock_time(frames: int) -> str:
    """A 1K time, whose frames are thirtieths of a second."""
    tenths = frames // 3
    return f"{tenths // 600}:{tenths // 10 % 60:02}.{tenths % 10}"


class Scores(Page):
    def __init__(self, back: Scene, game: GameSpec, mine: str = "") -> None:
        super().__init__(back, "HIGH SCORES")
        self.game, self.mine = game, mine

    def update(self) -> Scene:
        controls = self.controls
        step = 1 if Button.OK in controls.pressed else controls.step(Button.LEFT, Button.RIGHT)
        if controls.tap and controls.tap[1] < 110:
            step = 1 if controls.tap[0] > text.MIDDLE else -1
        if step:
            self.game = cycled(list(cart().games.values()), self.game, step)
            self.console.sound.play(sound.MOVE)
        return super().update()

    def draw(self) -> None:
        super().draw()
        draw_table(self.console.save, self.game, self.mine)
        text.bold(10, 14, "<", LAVENDER)
        text.bold(115, 14, ">", LAVENDER)


def draw_table(save: Save, game: GameSpec, mine: str = "") -> None:
    text.bold_centred(14, game.title, WHITE)
    table = save.table(game.name, today() if game.daily else None)
    if not table:
        text.small_centred(58, "No scores today" if game.daily else "No scores yet", LAVENDER)
        return
    _draw_row(24, ("", "WHO", "TIME" if game.timed else "SCORE", "LV", "DATE"), LAVENDER)
    for place, record in enumerate(table):
        y = 32 + 7 * place
        if record["id"] == mine:
            pyxel.rect(5, y - 1, 118, 7, NAVY)
        colour = YELLOW if place == 0 else WHITE if record["id"] == mine else SILVER
        _draw_row(y, (str(place + 1), *_columns(record)), colour)
        if record["easy"]:
            pyxel.text(63, y, "*", GREEN)
    if any(record["easy"] for record in table):
        text.small_centred(106, "* with easier settings", GREEN)


def _columns(record: Record) -> tuple[str, ...]:
    result = clock_time(record["frames"]) if "frames" in record else str(record["score"])
    fields = record["initials"][:3], result[-7:], str(record["level"])[-3:], record["date"][:10]
    return tuple(map(text.plain, fields))


def _draw_row(y: int, columns: tuple[str, ...], colour: int) -> None:
    for right, words in zip((14, 30, 62, 78, 122), columns, strict=True):
        text.small_right(right, y, words, colour)

"""The top-ten tables."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

import pyxel

from ..console.audio import sound
from ..console.controls import Button
from ..console.video import text
from ..console.video.colours import GREEN, LAVENDER, NAVY, SILVER, WHITE, YELLOW
from ..games.cart import GameSpec, cart
from ..games.catalogue import mode_of
from ..games.days import today
from ..storage.save import UNSIGNED, Save
from ..storage.scores import ScoreRow
from ..ui import frames
from ..ui.menu import Dialog, Item, Page, cycled
from ..ui.scene import Scene
from ..ui.words import clock_time
from .hooks import feature_items, why_locked
from .initials import Initials

TOP, PITCH = 32, 7


class ScoreTable(NamedTuple):
    """One table of the save, or for a daily game, one day of it."""

    name: str
    title: str
    day: str = ""
    timed: bool = False

    @classmethod
    def of(cls, game: GameSpec, day: str = "") -> "ScoreTable":
        day = (day or today()) if game.daily else ""
        title = f"{game.title} {text.plain(day[:10])}" if day else game.title
        return cls(game.name, title, day, mode_of(game.name).is_timed)

    def records(self, save: Save) -> list[ScoreRow]:
        return save.table(self.name, self.day)


class Scores(Page):
    def __init__(self, back: Scene) -> None:
        super().__init__(back, "HIGH SCORES")
        self.sheet, self.row = ScoreTable("", ""), 0
        self.refresh()
        # Open on the latest score of this sitting.
        save = self.console.save
        for sheet in self.sheets:
            for row, record in enumerate(sheet.records(save)):
                if record.id in save.played[-1:]:
                    self.sheet, self.row = sheet, row

    def refresh(self) -> None:
        save = self.console.save
        games = [g for g in cart().games.values() if save.table(g.name) or not why_locked(save, g)]
        earlier = (ScoreTable.of(game, day) for game in games for day in save.days(game.name)[::-1])
        self.runs = self.console.runs.all()
        mazes = (
            ScoreTable(kept.table, text.plain(kept.title).upper()[:14])
            for kept in self.runs
            if kept.table and kept.table not in cart().games
        )
        self.sheets = list(dict.fromkeys([*map(ScoreTable.of, games), *mazes, *earlier]))
        if self.sheet not in self.sheets:
            self.sheet, self.row = self.sheets[0], 0

    def update(self) -> Scene:
        controls, save = self.controls, self.console.save
        turn, move = controls.step(Button.LEFT, Button.RIGHT), controls.step(Button.UP, Button.DOWN)
        chosen, rows = frames.wants_ok(controls), len(self.sheet.records(save))
        if controls.swiped & (Button.LEFT | Button.RIGHT):
            turn = 1 if controls.swiped is Button.LEFT else -1
        elif controls.tap and controls.tapped(0, TOP - 1, text.SCREEN, rows * PITCH):
            row = (controls.tap[1] - TOP + 1) // PITCH
            chosen, move = row == self.row, row - self.row
        elif controls.tap and controls.tap[1] < 110:
            turn = 1 if controls.tap[0] > text.MIDDLE else -1
        if turn:
            self.sheet, self.row = cycled(self.sheets, self.sheet, turn), 0
        elif rows:
            self.row = (self.row + move) % rows
        if turn or move:
            self.console.sound.play(sound.MOVE)
        elif chosen and (items := self._actions()):
            self.console.sound.play(sound.ACCEPT)
            if len(items) > 1:
                day = text.plain(self.sheet.day[:10])
                title = self.sheet.title.removesuffix(f" {day}")
                return Dialog(self, title, items, [day] if day else [])
            return (items[0].action and items[0].action()) or self
        return super().update()

    def _actions(self) -> list[Item]:
        """What can be done with the lit row."""
        save, items = self.console.save, []
        for record in self.sheet.records(save)[self.row : self.row + 1]:
            if record.id in save.played or record.initials in UNSIGNED:
                items.append(Item("SIGN", partial(self._sign, record)))
            runs = (k for k in self.runs if record.id in [line.id for line in k.rows])
            if kept := next(runs, None):
                items += feature_items(self, kept)
        return items

    def _sign(self, record: ScoreRow) -> Scene:
        save = self.console.save
        second = record.initials in {save.options.initials2, UNSIGNED[1]} - {save.options.initials}
        sign = partial(save.sign, self.sheet.name, record.id, int(second))
        return Initials(self, f"SIGN {_result(record)}", record.initials, sign)

    def draw(self) -> None:
        super().draw()
        draw_table(self.console.save, self.sheet, self.row)
        if len(self.sheets) > 1:
            text.bold(6, 14, "<", LAVENDER)
            text.bold(119, 14, ">", LAVENDER)
        labels = [item.label for item in self._actions()]
        frames.footer(self.controls, ok="/".join(labels[:2]))


def draw_table(save: Save, sheet: ScoreTable, lit: int | None = None) -> None:
    text.bold_centred(14, sheet.title, WHITE)
    table = sheet.records(save)
    if not table:
        text.small_centred(58, "No scores today" if sheet.day else "No scores yet", LAVENDER)
        return
    _draw_row(24, ("", "WHO", "TIME" if sheet.timed else "SCORE", "LV", "DATE"), LAVENDER)
    for place, record in enumerate(table):
        y = TOP + PITCH * place
        if place == lit:
            pyxel.rect(5, y - 1, 118, PITCH, NAVY)
        colour = YELLOW if place == 0 else WHITE if record.id in save.played else SILVER
        fields = record.initials[:3], _result(record), str(record.level)[-3:], record.date
        _draw_row(y, [str(place + 1), *(text.plain(field[:10]) for field in fields)], colour)
        if record.easy:
            pyxel.text(63, y, "*", GREEN)
    if marked := [place for place, record in enumerate(table) if record.easy]:
        place = lit if lit in marked else marked[0]
        whose = f"No. {place + 1}: " if len({table[n].easier for n in marked}) > 1 else ""
        words = f"* {whose}{table[place].easier or 'with easier settings'}"
        text.small_centred(106, text.wrap(words, 29, 1)[0], GREEN)


def _result(record: ScoreRow) -> str:
    if record.frames is not None:
        return clock_time(record.frames)[-7:]
    score = record.score
    return str(score) if score < 10**7 else f"{score // 1000}K"[-7:]


def _draw_row(y: int, columns: Sequence[str], colour: int) -> None:
    for right, words in zip((14, 30, 62, 78, 122), columns, strict=True):
        text.small_right(right, y, words, colour)

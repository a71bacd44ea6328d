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
from ..games.catalogue import type_of
from ..games.days import today
from ..storage.save import UNSIGNED, Save
from ..storage.scores import TABLE_SIZE, ScoreRow
from ..ui import frames
from ..ui.grid import Grid
from ..ui.menu import Dialog, Item, Page, cycled
from ..ui.scene import Scene
from ..ui.words import clock_time, readable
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
        return cls(game.name, title, day, type_of(game.name).is_timed)

    def rows(self, save: Save) -> list[ScoreRow]:
        return save.table(self.name, self.day)


class Scores(Page):
    def __init__(self, back: Scene) -> None:
        super().__init__(back, "HIGH SCORES")
        self.table = ScoreTable("", "")
        self.grid = Grid(self.console, (0, TOP - 1, text.SCREEN, PITCH), TABLE_SIZE)
        self.refresh()
        # Open on the latest score of this sitting.
        save = self.console.save
        for table in self.tables:
            for place, row in enumerate(table.rows(save)):
                if row.id in save.played[-1:]:
                    self._show(table, place)

    def refresh(self) -> None:
        save = self.console.save
        games = [g for g in cart().games.values() if save.table(g.name) or not why_locked(save, g)]
        earlier = (ScoreTable.of(game, day) for game in games for day in save.days(game.name)[::-1])
        self.runs = self.console.runs.all()
        mazes = (
            ScoreTable(saved.table, readable(saved.title).upper()[:14])
            for saved in self.runs
            if saved.table and saved.table not in cart().games
        )
        self.tables = list(dict.fromkeys([*map(ScoreTable.of, games), *mazes, *earlier]))
        self._show(self.table if self.table in self.tables else self.tables[0], self.grid.index)

    def _show(self, table: ScoreTable, place: int = 0) -> None:
        self.table = table
        self.grid.fill(len(table.rows(self.console.save)), place)

    def update(self) -> Scene:
        controls, tapped = self.controls, self.grid.update()
        turn, chosen = controls.step(Button.LEFT, Button.RIGHT), frames.wants_ok(controls)
        if controls.swiped & (Button.LEFT | Button.RIGHT):
            turn = 1 if controls.swiped is Button.LEFT else -1
        elif tapped == self.grid.index:
            chosen = True
        elif tapped is not None:
            self.grid.index = tapped
            self.console.sound.play(sound.MOVE)
        elif controls.tap and controls.tap[1] < 110:
            turn = 1 if controls.tap[0] > text.MIDDLE else -1
        if turn:
            self._show(cycled(self.tables, self.table, turn))
            self.console.sound.play(sound.MOVE)
        elif chosen and (items := self._actions()):
            self.console.sound.play(sound.ACCEPT)
            if len(items) > 1:
                day = text.plain(self.table.day[:10])
                title = self.table.title.removesuffix(f" {day}")
                return Dialog(self, title, items, [day] if day else [])
            return (items[0].action and items[0].action()) or self
        return super().update()

    def _actions(self) -> list[Item]:
        """What can be done with the lit row."""
        save, items = self.console.save, []
        for row in self.table.rows(save)[self.grid.index :][:1]:
            if row.id in save.played or row.initials in UNSIGNED:
                items.append(Item("SIGN", partial(self._sign, row)))
            runs = (run for run in self.runs if row.id in [each.id for each in run.rows])
            if saved := next(runs, None):
                items += feature_items(self, saved)
        return items

    def _sign(self, row: ScoreRow) -> Scene:
        save = self.console.save
        second = row.initials in {save.options.initials2, UNSIGNED[1]} - {save.options.initials}
        sign = partial(save.sign, self.table.name, row.id, int(second))
        return Initials(self, f"SIGN {_result(row)}", row.initials, sign)

    def draw(self) -> None:
        super().draw()
        draw_table(self.console.save, self.table, self.grid.index)
        if len(self.tables) > 1:
            text.bold(6, 14, "<", LAVENDER)
            text.bold(119, 14, ">", LAVENDER)
        labels = [item.label for item in self._actions()]
        frames.footer(self.controls, ok="/".join(labels[:2]))


def draw_table(save: Save, table: ScoreTable, lit: int | None = None) -> None:
    text.bold_centred(14, table.title, WHITE)
    rows = table.rows(save)
    if not rows:
        text.small_centred(58, "No scores today" if table.day else "No scores yet", LAVENDER)
        return
    _draw_row(24, ("", "WHO", "TIME" if table.timed else "SCORE", "LV", "DATE"), LAVENDER)
    for place, row in enumerate(rows):
        y = TOP + PITCH * place
        if place == lit:
            pyxel.rect(5, y - 1, 118, PITCH, NAVY)
        colour = YELLOW if place == 0 else WHITE if row.id in save.played else SILVER
        fields = row.initials[:3], _result(row), str(row.level)[-3:], row.date
        _draw_row(y, [str(place + 1), *(text.plain(field[:10]) for field in fields)], colour)
        if row.easy:
            pyxel.text(63, y, "*", GREEN)
    if marked := [place for place, row in enumerate(rows) if row.easy]:
        place = lit if lit in marked else marked[0]
        whose = f"No. {place + 1}: " if len({rows[n].easier for n in marked}) > 1 else ""
        words = f"* {whose}{rows[place].easier or 'with easier settings'}"
        text.small_centred(106, text.wrap(words, 29, 1)[0], GREEN)


def _result(row: ScoreRow) -> str:
    if row.frames is not None:
        return clock_time(row.frames)[-7:]
    score = row.score
    return str(score) if score < 10**7 else f"{score // 1000}K"[-7:]


def _draw_row(y: int, columns: Sequence[str], colour: int) -> None:
    for right, words in zip((14, 30, 62, 78, 122), columns, strict=True):
        text.small_right(right, y, words, colour)

"""The one menu that every screen uses, by keys, pad, mouse or touch."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeVar

import pyxel

from ..console.audio import sound
from ..console.console import Console
from ..console.controls import Box, Button, is_within
from ..console.video import sprites, text
from ..console.video.colours import BLACK, LAVENDER, NAVY, SILVER, WHITE, YELLOW
from ..directions import RIGHT
from . import frames
from .scene import Scene

T = TypeVar("T")


class Item(NamedTuple):
    label: str
    action: Callable[[], Scene | None] | None = None  # returns the next scene, or None to stay
    hint: str | Callable[[], str] = ""
    value: Callable[[], str] | None = None
    adjust: Callable[[int], None] | None = None  # takes -1 or 1


def cycled(choices: Sequence[T], current: T, step: int) -> T:
    return choices[(choices.index(current) + step) % len(choices)]


class Menu:
    """Rows, and then the last few items as `buttons`, side by side along the foot of the page."""

    BUTTONS_Y = 103

    def __init__(
        self,
        console: Console,
        items: Sequence[Item],
        top: int = 0,
        spacing: int = 9,
        width: int = 116,
        buttons: int = 0,
        height: int = text.SCREEN,
    ) -> None:
        """Rows are `spacing` apart, or closer if they would not fit in the `height`."""
        self.console, self.items, self.buttons = console, items, buttons
        self.top, self.spacing, self.width, self.height = top, spacing, width, height
        self.left = text.MIDDLE - width // 2
        self.index = 0

    @property
    def rows(self) -> int:
        return len(self.items) - self.buttons

    @property
    def pitch(self) -> int:
        return min(self.spacing, self.height // max(self.rows, 1))

    @property
    def hint(self) -> str:
        hint = self.items[self.index].hint
        return hint if isinstance(hint, str) else hint()

    def fill(self, items: Sequence[Item]) -> None:
        """Take new items. If some have come or gone, the cursor stays with its own."""
        labels = [item.label for item in items]
        if self.items and len(items) != len(self.items):
            lit = self.items[self.index].label
            nearest = max(min(self.index, len(items) - 1), 0)
            self.index = labels.index(lit) if labels.count(lit) == 1 else nearest
        self.items = items

    def box(self, index: int) -> Box:
        """Where an item is. Buttons share out the room to spare."""
        if index < self.rows:
            return self.left, self.top - 1 + index * self.pitch, self.width, self.pitch
        widths = [text.small_width(item.label) for item in self.items[self.rows :]]
        spare, place = self.width + 1 - sum(widths), index - self.rows
        left, right = (sum(widths[:n]) + spare * n // self.buttons for n in (place, place + 1))
        return self.left + left, self.BUTTONS_Y - 2, right - left, 14

    def update(self, ok: bool = False) -> Scene | None:
        """Returns the next scene, if an item gave one. `ok` counts as a press of OK."""
        controls = self.console.controls
        chosen = ok or Button.OK in controls.pressed
        step, move = controls.step(Button.LEFT, Button.RIGHT), controls.step(Button.UP, Button.DOWN)
        if not chosen and (index := self._moved(step, move)) != self.index:
            self.index, step = index, 0  # a press that chooses never moves the cursor too
            self.console.sound.play(sound.MOVE)
        # A finger picks out an item as it lands, so that its hint shows, and chooses as it lifts.
        point = controls.tap or (controls.anchor if not controls.dragged else None)
        if point and (touched := self._index_at(*point)) is not None:
            self.index, step = touched, self._arrow_at(touched, point[0]) if controls.tap else 0
            chosen = bool(controls.tap) and not step
        item = self.items[self.index]
        if chosen and item.action:
            self.console.sound.play(sound.ACCEPT)
            return item.action()
        if item.adjust and (chosen or step):
            item.adjust(step or 1)
            self.console.sound.play(sound.MOVE)
        return None

    def _moved(self, across: int, down: int) -> int:
        if down and self.rows:  # all the buttons count as one row
            return (min(self.index, self.rows) + down) % (self.rows + bool(self.buttons))
        if self.index >= self.rows:
            return self.rows + (self.index - self.rows + (across or down)) % self.buttons
        return self.index

    def _index_at(self, x: int, y: int) -> int | None:
        for index in reversed(range(len(self.items))):
            if is_within((x, y), self.box(index)):
                return index
        return None

    def _arrow_at(self, index: int, x: int) -> int:
        """-1 or 1 if that is where one of a value's arrows is, or else 0."""
        item = self.items[index]
        if not (item.value and item.adjust):
            return 0
        if abs(x - (self._right - text.small_width(item.value()) - 9)) <= 6:
            return -1
        return 1 if x > self._right - 8 else 0

    @property
    def _right(self) -> int:
        return self.left + self.width - 2

    def draw(self) -> None:
        for index, item in enumerate(self.items):
            draw = self._draw_row if index < self.rows else self._draw_button
            draw(index, item, index == self.index)

    def _draw_row(self, row: int, item: Item, lit: bool) -> None:
        y = self.top + row * self.pitch
        if lit:
            pyxel.rect(self.left, y - 1, self.width, 8, NAVY)
            sprites.pac(self.left + 5, y + 3, RIGHT, self.console.frames // 4)
        text.bold(self.left + 11, y, item.label, YELLOW if lit else WHITE)
        if item.value:
            value, right = item.value(), self._right - (5 if item.adjust else 0)
            text.small_right(right, y + 1, value, YELLOW if lit else SILVER)
            if item.adjust:
                pyxel.text(self._right - text.small_width(value) - 10, y + 1, "<", LAVENDER)
                pyxel.text(self._right - 3, y + 1, ">", LAVENDER)

    def _draw_button(self, index: int, item: Item, lit: bool) -> None:
        left, _, width, _ = self.box(index)
        y, face, ink = self.BUTTONS_Y, YELLOW if lit else NAVY, BLACK if lit else WHITE
        pyxel.rect(left, y + 1, width - 1, 7, face)
        pyxel.rect(left + 1, y, width - 3, 9, face)
        pyxel.text(left + (width - text.small_width(item.label)) // 2, y + 2, item.label, ink)


class Page(Scene):
    """A full screen with a heading, a menu, the chosen item's hint, and a way back."""

    def __init__(self, back: Scene, title: str, items: Sequence[Item] = (), top: int = 14) -> None:
        super().__init__(back.console)
        self.title = title
        self.back: Scene = back
        self.menu = Menu(self.console, items, top, spacing=11, height=107 - top)

    def list_items(self) -> Sequence[Item]:
        """Override this if the items depend on anything that can change."""
        return self.menu.items

    def refresh(self) -> None:
        self.menu.fill(self.list_items())

    def enter(self) -> None:
        self.console.sound.music(sound.TITLE_TUNE, loop=True)

    def update(self) -> Scene:
        if frames.wants_back(self.controls):
            self.console.sound.play(sound.CANCEL)
            return self.back
        return (self.menu.update() if self.menu.items else None) or self

    def draw(self) -> None:
        frames.backdrop(self.console)
        frames.page(self.title)
        if self.menu.items:
            self.menu.draw()
            text.small_centred(107, self.menu.hint, LAVENDER)
        frames.footer(self.controls)


class Dialog(Scene):
    """A small menu over another scene, which stands still."""

    TALLEST = 110  # as a page is; the menu's rows close up to fit
    CLEAR_OF_HEADING = 16  # a dialog whose top is any higher would cut into a page's heading

    def __init__(
        self,
        under: Scene,
        title: str,
        items: Sequence[Item],
        lines: Sequence[str] = (),
        colour: int = YELLOW,
        cancel: Callable[[], Scene] | None = None,
    ) -> None:
        super().__init__(under.console)
        self.under: Scene = under
        self.title, self.lines, self.colour = title, lines, colour
        self.cancel = cancel or (lambda: under)
        widths = [text.bold_width(item.label) + (60 if item.value else 16) for item in items]
        widths += [text.bold_width(title) + 12, *(text.small_width(line) + 2 for line in lines)]
        self.width = min(max(widths), 116)
        self.width += self.width % 2  # so that it can be centred
        text_height = 7 * len(lines) + 3 if lines else 0
        self.height = min(13 + text_height + 10 * len(items), self.TALLEST)
        self.top = (120 - self.height) // 2 + 2
        menu_top, room = self.top + 10 + text_height, self.height - 13 - text_height
        self.menu = Menu(self.console, items, menu_top, 10, self.width, height=room)

    def update(self) -> Scene:
        if frames.wants_back(self.controls) or self.controls.pressed & Button.PAUSE:
            return self.cancel()
        return self.menu.update() or self

    def draw(self) -> None:
        if self.top >= self.CLEAR_OF_HEADING or self.under.shows_a_game:
            self.under.draw_behind()
            frames.dim(self.under.shows_a_game)
        else:
            pyxel.cls(BLACK)
        frames.panel(text.MIDDLE - self.width // 2 - 4, self.top, self.width + 8, self.height)
        frames.heading(self.top, self.title, self.colour)
        for row, line in enumerate(self.lines):
            text.small_centred(self.top + 9 + 7 * row, line, SILVER)
        self.menu.draw()
        frames.footer(self.controls)

    def interrupt(self) -> None:
        self.under.interrupt()


def confirm(under: Scene, title: str, words: str, yes: Item, no: Callable[[], Scene]) -> Dialog:
    """Ask a question. NO is lit at first, so that a stray press loses nothing."""
    return Dialog(under, title, [Item("NO", no), yes], words.splitlines(), cancel=no)


def message(under: Scene, title: str, words: str, back: Scene | None = None) -> Dialog:
    leave = back or under
    items = [Item("OK", lambda: leave)]
    return Dialog(under, title, items, text.wrap(words, 28, 11), cancel=lambda: leave)

"""The title screen."""

from functools import partial

from ..console import host
from ..console.audio import sound
from ..console.console import Console
from ..console.video import text
from ..console.video.colours import LAVENDER
from ..games.cart import GameSpec, cart
from ..games.catalogue import type_of
from ..games.days import today
from ..ui import frames
from ..ui.menu import Dialog, Item, Menu
from ..ui.scene import Scene
from ..ui.words import readable
from .attract import Attract
from .hooks import Place, feature_items, screen_hooks, unlocked
from .launch import launch, resume
from .logo import draw_logo, draw_parade
from .more import More
from .options import OptionsPage
from .scores import Scores

IDLE_TICKS = 15 * 60
ROWS_TOP, ROWS_HEIGHT = 48, 48
BOB = (0, 0, 1, 1, 1, 0, 0, -1, -1, -1)


class Title(Scene):
    back_label = "TITLE"

    def __init__(self, console: Console) -> None:
        super().__init__(console)
        self.ticks = self.idle = 0
        self.crowned = False
        self.offered = 0  # when the game that CONTINUE leads to was stored
        self.menu = Menu(console, [], ROWS_TOP, spacing=9, width=118, height=ROWS_HEIGHT)

    def enter(self) -> None:
        self.idle = 0
        self.console.sound.music(sound.TITLE_TUNE, loop=True)
        games = self.console.runs.under_way()
        if games and games[0].saved != self.offered:  # it has just been left
            self.menu.index, self.offered = 0, games[0].saved

    def update(self) -> Scene:
        self.ticks += 1
        self.idle = 0 if self.controls.busy or self.controls.held else self.idle + 1
        if self.idle >= IDLE_TICKS:
            return Attract(self)
        # In a browser, quitting would only freeze the page.
        if frames.wants_back(self.controls) and not host.IN_BROWSER:
            items = [Item("STAY", lambda: self), Item("QUIT", self.console.quit)]
            return Dialog(self, "QUIT?", items)
        return self.menu.update(ok=frames.wants_ok(self.controls)) or self

    def draw(self) -> None:
        options, menu = self.console.options, self.menu
        frames.backdrop(self.console)
        bob = 0 if options.calm else BOB[self.ticks // 10 % len(BOB)]
        draw_logo(17 + bob)
        draw_parade(38, self.ticks, options.shapes, self.crowned)
        frames.panel(2, 44, 124, 72)
        menu.draw()
        text.small_centred(96, menu.hint, LAVENDER)
        ok = "PLAY" if menu.index < menu.rows else "OPEN"
        frames.footer(self.controls, "" if host.IN_BROWSER else "QUIT", ok)

    def refresh(self) -> None:
        self.crowned = any(hooks.is_crowned(self.console.save) for hooks in screen_hooks())
        rows = [self._game_row(game) for game in unlocked(self.console.save, cart().title_games)]
        if kept := next(iter(self.console.runs.under_way()), None):
            hint = f"{readable(kept.title).title()[:16]}, as you left it"[:29]
            if kept.day not in ("", today()):
                hint = text.plain(f"{kept.title.title()[:14]} of {kept.day[:10]}")
            rows.insert(0, Item("CONTINUE", self._resume, hint, lambda: str(kept.score)))
        buttons = [
            *feature_items(self, Place.TITLE_PLAY),
            Item("SCORES", partial(Scores, self), "The top tens"),
            *feature_items(self, Place.TITLE),
            Item("MORE", partial(More, self), "More games, and more to do"),
            Item("OPTIONS", partial(OptionsPage, self), "Sound, speed and controls"),
        ]
        buttons = [item for item in buttons if item.label != "MORE" or More(self).list_items()]
        menu = self.menu
        menu.fill(rows + buttons)
        menu.buttons = len(buttons)
        menu.top = ROWS_TOP + (ROWS_HEIGHT - menu.pitch * len(rows)) // 2

    def _game_row(self, game: GameSpec) -> Item:
        def best() -> str:
            table = self.console.save.table(game.name, today() if game.daily else "")
            score = str(table[0].score)[:8] if table and not type_of(game.name).is_timed else ""
            return f"HI {score}" if 0 < len(score) < 6 else score

        label = game.title
        if game is cart().main_game:
            label = f"PLAY {label}" if text.bold_width(label) < 42 else "PLAY"
        return Item(label, partial(launch, self, game.name), game.blurb, best)

    def _resume(self) -> Scene:
        games = self.console.runs.under_way()  # another window may have finished it
        self.refresh()
        return resume(self, games[0]) if games else self

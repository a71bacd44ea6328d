"""The title screen. What its menu leads to is imported on the way there, for a quick start."""

from functools import partial

from ...console import host
from ...console.audio import sound
from ...console.console import Console
from ...console.video import text
from ...console.video.colours import LAVENDER
from ...games.cart import GameSpec, cart
from ...games.days import today
from ...storage.save import REFRESH_FRAMES
from ...ui import frames
from ...ui.menu import Dialog, Item, Menu
from ...ui.scene import Scene
from .logo import draw_logo, draw_parade

IDLE_TICKS = 15 * 60
ROWS_TOP, ROWS_HEIGHT = 53, 40
BOB = (0, 0, 1, 1, 1, 0, 0, -1, -1, -1)


class Title(Scene):
    way_back = "TITLE"

    def __init__(self, console: Console) -> None:
        super().__init__(console)
        self.ticks = self.idle = 0
        self.crowned = False
        self.offered = 0  # when the game that CONTINUE leads to was stored
        self.menu = Menu(console, [], ROWS_TOP, width=118)

    def enter(self) -> None:
        self.idle = 0
        self.console.sound.music(sound.TITLE_TUNE, loop=True)
        self._fill_menu()
        if self.console.save.marks:
            from ...games.medals import has_crown

            self.crowned = has_crown(self.console.save.marks)

    def update(self) -> Scene:
        self.ticks += 1
        self.idle = 0 if self.controls.busy or self.controls.held else self.idle + 1
        if self.idle >= IDLE_TICKS:
            from .attract import Attract

            return Attract(self)
        # In a browser, quitting would only freeze the page.
        if frames.wants_back(self.controls) and not host.IN_BROWSER:
            items = [Item("STAY", lambda: self), Item("QUIT", self.console.quit)]
            return Dialog(self, "QUIT?", items)
        if self.ticks % REFRESH_FRAMES == 0:
            self.console.save.refresh()
        return self.menu.update(ok=frames.wants_ok(self.controls)) or self

    def draw(self) -> None:
        options, menu = self.console.options, self.menu
        frames.backdrop(self.console.frames, options.calm)
        bob = 0 if options.calm else BOB[self.ticks // 10 % len(BOB)]
        draw_logo(18 + bob)
        draw_parade(40, self.ticks, options.shapes, self.crowned)
        frames.panel(2, 48, 124, 68)
        menu.draw()
        text.small_centred(95, menu.hint, LAVENDER)
        ok = "PLAY" if menu.index < menu.rows else "OPEN"
        frames.footer(self.controls, "" if host.IN_BROWSER else "QUIT", ok)

    def _fill_menu(self) -> None:
        self.console.save.refresh()
        rows = [self._game_row(game) for game in cart().title_games]
        if kept := next(iter(self.console.runs.under_way()), None):
            hint = f"{text.plain(kept.title).title()[:16]}, as you left it"[:29]
            rows.insert(0, Item("CONTINUE", self._resume, hint, lambda: str(kept.score)))
        buttons = [
            Item("SCORES", self._scores, "The top tens"),
            Item("MORE", self._more, _what_more()),
            Item("OPTIONS", self._options, "Sound, speed and controls"),
        ]
        if cart().maze_game:
            buttons.insert(1, Item("MAZES", self._mazes, "Draw your own, or open one"))
        if journey := next((game for game in cart().games.values() if game.pars), None):
            buttons.insert(0, Item("MAP", partial(self._map, journey), "Worlds and medals to win"))
        menu = self.menu
        lit = menu.items[menu.index].label if menu.items else ""
        labels = [item.label for item in rows + buttons]
        newly_left = kept and kept.saved != self.offered
        self.offered = kept.saved if kept else 0
        menu.index = labels.index(lit) if lit in labels and not newly_left else 0
        menu.items, menu.buttons = rows + buttons, len(buttons)
        menu.pitch = min(ROWS_HEIGHT // len(rows), 10)
        menu.top = ROWS_TOP + (ROWS_HEIGHT + 2 - menu.pitch * len(rows)) // 2

    def _game_row(self, game: GameSpec) -> Item:
        def best() -> str:
            table = self.console.save.table(game.name, today() if game.daily else "")
            score = str(table[0].score)[:8] if table and not game.timed else ""
            return f"HI {score}" if 0 < len(score) < 6 else score

        label = game.title
        if game is cart().main_game:
            label = f"PLAY {label}" if text.bold_width(label) < 42 else "PLAY"
        return Item(label, partial(self._play, game.name), game.blurb, best)

    def _play(self, game: str) -> Scene:
        from ..play.start import start

        return start(self, game)

    def _resume(self) -> Scene:
        from ..runs.resume import resume

        games = self.console.runs.under_way()  # another window may have finished it
        self._fill_menu()
        return resume(self, games[0]) if games else self

    def _map(self, game: GameSpec) -> Scene:
        from ..journey.map import Map

        return Map(self, game)

    def _scores(self) -> Scene:
        from ..play.scores import Scores

        return Scores(self)

    def _mazes(self) -> Scene:
        from ..mazes.shelf import Mazes

        return Mazes(self)

    def _more(self) -> Scene:
        from .more import more_games

        return more_games(self)

    def _options(self) -> Scene:
        from .options import options_page

        return options_page(self)


def _what_more() -> str:
    if any(game.two_players for game in cart().games.values()):
        return "Practice, two players and more"
    return "Practice, codes and more" if cart().mixable_games else "Replays and codes"

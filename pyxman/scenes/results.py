"""The card at the end of a game. Its scores are stored already, so one press plays again."""

from collections.abc import Callable
from functools import partial

import pyxel

from ..console.audio import sound
from ..console.video import sprites, text
from ..console.video.colours import BLACK, GREEN, LAVENDER, NAVY, SILVER, WHITE, YELLOW
from ..games.days import day_of
from ..ui import frames
from ..ui.menu import Item, Menu
from ..ui.scene import Scene
from ..ui.words import readable
from .autosave import Autosave
from .card import COUNT_FRAMES, WON, Card
from .initials import Initials

SIGN_FRAMES = 90  # the card shows for this long before it asks for initials
PLACES = ("1ST", "2ND", "3RD", *(f"{n}TH" for n in range(4, 11)))
TWINKLES = ((14, 16), (112, 27), (22, 33), (104, 14))


class Results(Scene):
    opening_frames = 30

    def __init__(
        self,
        game: Scene,
        card: Card,
        autosave: Autosave,
        back: Scene,
        buttons: Callable[[Scene], list[Item]],
    ) -> None:
        """`buttons` is given this screen, so that their own screens can lead back to it."""
        super().__init__(game.console)
        self.under: Scene = game
        self.back: Scene = back
        self.card, self.autosave = card, autosave
        self.players = range(len(autosave.saved.rows))  # none, if the game sets no record
        setup = autosave.run.setup
        self.title = setup.spec.title
        if setup.spec.daily:
            self.title += " " + day_of(setup.seed)[:10]
        elif setup.board:
            self.title = readable(setup.board.name).upper()[:16] or "OWN MAZE"
        self.age = 0
        self.new_best = 1 in map(self._place, self.players) and len(autosave.table()) > 1
        self.to_sign = list(filter(self._is_asked_to_sign, self.players))
        items = buttons(self)
        if any(map(self._place, self.players)):
            items.append(Item("SIGN", self._sign_all))
        self.menu = Menu(self.console, items, buttons=len(items))

    def update(self) -> Scene:
        self.age += 1
        if self.age == COUNT_FRAMES and self.new_best:
            self.console.sound.play(sound.HIGH_SCORE)
        if self.to_sign and self.age < SIGN_FRAMES:
            return self
        if self.to_sign:
            player = self.to_sign.pop(0)
            title = f"PLAYER {player + 1}" if len(self.players) > 1 else "SIGN IT"
            row = self.autosave.row(player)
            sign = partial(self.console.save.sign, self.autosave.saved.table, row.id, player)
            return Initials(self, title, row.initials, sign)
        if frames.wants_back(self.controls):
            return self.back
        return self.menu.update() or self

    def _place(self, player: int) -> int | None:
        """From 1, or None if that player's score is not in the table."""
        ids, ours = [row.id for row in self.autosave.table()], self.autosave.row(player).id
        return ids.index(ours) + 1 if ours in ids else None

    def _is_asked_to_sign(self, player: int) -> bool:
        """A new best is, and so is any score in the table whose player has never signed one."""
        place = self._place(player)
        return place == 1 or bool(place and not self.console.save.has_signed(player))

    def _sign_all(self) -> None:
        self.age = max(self.age, SIGN_FRAMES)
        self.to_sign = list(filter(self._place, self.players))

    def draw_behind(self) -> None:
        card = self.card
        pyxel.cls(BLACK)
        frames.page(self.title)
        is_best = self.new_best and len(card.figures) == 1 and self.age >= COUNT_FRAMES
        if is_best and card.verdict != WON:
            text.bold_centred(14, "NEW BEST!", GREEN)
        else:
            text.bold_centred(14, card.verdict, card.colour)
        if (is_best or card.verdict == WON) and not self.console.options.calm:
            for number, (x, y) in enumerate(TWINKLES):
                sprites.spark(x, y, (self.console.frames // 6 + 3 * number) % 10)
        for player, figure in enumerate(card.figures):
            self._draw_player(player, figure, 4 + 60 * (2 * player + 1) // len(card.figures))
        pyxel.rect(6, 46, 116, 16, NAVY)
        for column, (name, value) in enumerate(card.facts):
            x = 6 + 58 * (2 * column + 1) // len(card.facts)
            text.small_centred(48, name, LAVENDER, x)
            text.small_centred(55, value, WHITE, x)

    def draw(self) -> None:
        self.draw_behind()
        self.card.picture(self.age)
        text.small_centred(94, self.card.next_up, SILVER)
        if self.controls.gate.is_open and not self.to_sign:
            self.menu.draw()
            frames.footer(self.controls, self.back.back_label)

    def _draw_player(self, player: int, figure: int | str, x: int) -> None:
        alone = len(self.card.figures) == 1
        if isinstance(figure, int) and text.big_width(figure) < (116 if alone else 58):
            text.big_centred(24, figure * min(self.age, COUNT_FRAMES) // COUNT_FRAMES, YELLOW, x)
        else:
            text.bold_centred(27, str(figure), YELLOW, x)
        text.small_centred(38, self._standing(player) if self.players else "NO RECORD", WHITE, x)

    def _standing(self, player: int) -> str:
        place, row = self._place(player), self.autosave.row(player)
        initials = row.initials
        rank = PLACES[place - 1] if place else "--"
        if len(self.players) > 1:
            return f"{player + 1}UP {initials}: {rank}"
        if self.card.verdict == WON and not row.score:
            return "NO POINTS TO RECORD"
        words = f"{initials}: {rank}" if place else f"{initials}: UNPLACED"
        if not self.console.save.is_saved:
            return f"{words} (NOT SAVED)"
        if row.easy:
            return f"{words} ({row.easier.partition(',')[0].upper()})"[:29]
        return f"{words} PLACE" if place else words

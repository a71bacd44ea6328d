"""The menus over a game: pause, the result, and entering initials."""

from collections.abc import Callable, Sequence

import pyxel

from ..console import sound, text
from ..console.colours import LAVENDER, NAVY, RED, WHITE, YELLOW
from ..console.controls import BACK, DOWN, LEFT, OK, PAUSE, RIGHT, UP
from ..console.options import INITIALS
from . import frames
from .menu import Dialog, Item, cycled
from .scene import Scene
from .scores import Scores
from .session import Recorder

PLACES = ("1ST", "2ND", "3RD", *(f"{n}TH" for n in range(4, 11)))


def pause(game: Scene, restart: Callable[[], Scene], back: Scene | None) -> Scene:
    game.app.sound.hush(chime_too=True)
    items = [Item("RESUME", lambda: game), Item("RESTART", restart), _leave(game, back)]
    return Dialog(game, "PAUSED", items)


def _leave(game: Scene, back: Scene | None) -> Item:
    return Item("BACK", lambda: back) if back else Item("TITLE", game.app.title)


class Results(Dialog):
    """The records are stored already, under the last initials used, so one press plays again."""

    def __init__(
        self,
        game: Scene,
        title: str,
        outcomes: Sequence[object],
        recorders: Sequence[Recorder],
        again: Callable[[], Scene],
        back: Scene | None = None,
        colour: int = RED,
        note: str = "",
    ) -> None:
        lines, items = [], [Item("PLAY AGAIN", again)]
        for player, outcome in enumerate(outcomes):
            who = f"P{player + 1} " if len(outcomes) > 1 else ""
            place = recorders[player].place() if recorders else None
            words = f"SCORE {outcome}" if isinstance(outcome, int) else str(outcome)
            lines.append(who + words + (f"  {PLACES[place - 1]} PLACE!" if place else ""))
            if place:
                items.append(Item(who + "INITIALS", self._signer(recorders[player])))
        lines += [note] if note else []
        leave = _leave(game, back)
        super().__init__(
            game, title, [*items, leave], lines, colour, lambda: back or game.app.title()
        )

    def _signer(self, recorder: Recorder) -> Callable[[], Scene]:
        return lambda: Initials(self, recorder)


class Initials(Scene):
    takes_letters = True
    SLOTS = (44, 64, 84)
    Y = 58

    def __init__(self, results: Results, recorder: Recorder) -> None:
        super().__init__(results.app)
        self.results, self.recorder = results, recorder
        self.under: Scene = results.under
        self.slot = 0
        self.typed = False  # a letter key is still down, and must not act as a direction too

    def update(self) -> Scene:
        controls = self.controls
        self.typed = bool(controls.letter or (self.typed and controls.held))
        if controls.letter:
            self._set(controls.letter)
            self.slot = min(self.slot + 1, 2)
        if self.typed and not controls.pressed & OK:
            return self
        keys = controls.repeated
        step = bool(keys & UP) - bool(keys & DOWN)
        self.slot = min(max(self.slot + bool(keys & RIGHT) - bool(keys & LEFT), 0), 2)
        for slot, x in enumerate(self.SLOTS):
            if controls.tap and controls.tapped(x - 10, self.Y - 20, 20, 46):
                self.slot, step = slot, 1 if controls.tap[1] < self.Y + 3 else -1
        if step:
            self._set(cycled(INITIALS, self.recorder.record["initials"][self.slot], step))
        if controls.pressed & (BACK | PAUSE) == BACK and controls.device == "keys":
            self.slot = max(self.slot - 1, 0)  # Backspace
        elif frames.wants_back(controls):
            return self.results
        elif controls.pressed & OK and controls.device == "pad" and self.slot < 2:
            self.slot += 1
        elif frames.wants_ok(controls):
            self.app.sound.play(sound.ACCEPT)
            return Scores(self.app, self.results, self.recorder.game, self.recorder.record["id"])
        return self

    def _set(self, letter: str) -> None:
        old = self.recorder.record["initials"]
        initials = old[: self.slot] + letter + old[self.slot + 1 :]
        self.recorder.store(flush=False, initials=initials)
        self.app.save.set_option("initials", initials)
        self.app.sound.play(sound.MOVE)

    def draw(self) -> None:
        self.under.draw()
        frames.dim(self.under.is_action)
        frames.panel(22, self.Y - 24, 84, 58)
        frames.heading(self.Y - 24, "INITIALS")
        for slot, x in enumerate(self.SLOTS):
            current = slot == self.slot
            pyxel.rect(x - 7, self.Y - 4, 15, 14, NAVY)
            letter = self.recorder.record["initials"][slot]
            text.bold_centred(self.Y, letter, YELLOW if current else WHITE, x)
            for base, tip in ((self.Y - 8, self.Y - 12), (self.Y + 13, self.Y + 17)):
                pyxel.tri(x - 4, base, x + 4, base, x, tip, YELLOW if current else LAVENDER)
        hint = {
            "keys": "Type, or use arrows",
            "pad": "Up and down change",
            "touch": "Tap the arrows",
        }
        text.small_centred(self.Y + 23, hint[self.controls.device], LAVENDER)
        frames.footer(self.controls, ok="DONE")

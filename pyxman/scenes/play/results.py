"""The menus over a game: pause, the result, and entering initials."""

from collections.abc import Callable, Sequence

import pyxel

from ...console.audio import sound
from ...console.controls import Button, Device
from ...console.video import text
from ...console.video.colours import LAVENDER, NAVY, RED, WHITE, YELLOW
from ...games.cart import cart
from ...storage.options import INITIALS
from ...ui import frames
from ...ui.menu import Dialog, Item, cycled
from ...ui.scene import Scene
from .recorder import Recorder
from .scores import Scores

PLACES = ("1ST", "2ND", "3RD", *(f"{n}TH" for n in range(4, 11)))


def pause(game: Scene, restart: Callable[[], Scene], back: Scene) -> Scene:
    game.console.sound.hush(effects_too=True)
    items = [Item("RESUME", lambda: game), Item("RESTART", restart), _leave(back)]
    return Dialog(game, "PAUSED", items)


def _leave(back: Scene) -> Item:
    return Item(back.way_back, lambda: back)


class Results(Dialog):
    """The records are stored already, under the last initials used, so one press plays again."""

    def __init__(
        self,
        game: Scene,
        title: str,
        outcomes: Sequence[str],
        recorders: Sequence[Recorder],
        again: Callable[[], Scene],
        back: Scene,
        colour: int = RED,
        note: str = "",
    ) -> None:
        lines, items = [], [Item("PLAY AGAIN", again)]
        for player, outcome in enumerate(outcomes):
            who = f"P{player + 1} " if len(outcomes) > 1 else ""
            place = recorders[player].place() if recorders else None
            lines.append(who + outcome + (f"  {PLACES[place - 1]} PLACE!" if place else ""))
            if place:
                items.append(Item(who + "INITIALS", self._signer(recorders[player])))
        lines += [note] if note else []
        leave = _leave(back)
        super().__init__(game, title, [*items, leave], lines, colour, lambda: back)

    def _signer(self, recorder: Recorder) -> Callable[[], Scene]:
        return lambda: Initials(self, recorder)


class Initials(Scene):
    takes_letters = True
    SLOTS = (44, 64, 84)
    Y = 58

    def __init__(self, results: Results, recorder: Recorder) -> None:
        super().__init__(results.console)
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
        if self.typed and not controls.pressed & Button.OK:
            return self
        keys = controls.repeated
        step = bool(keys & Button.UP) - bool(keys & Button.DOWN)
        self.slot = min(max(self.slot + bool(keys & Button.RIGHT) - bool(keys & Button.LEFT), 0), 2)
        for slot, x in enumerate(self.SLOTS):
            if controls.tap and controls.tapped(x - 10, self.Y - 20, 20, 46):
                self.slot, step = slot, 1 if controls.tap[1] < self.Y + 3 else -1
        if step:
            self._set(cycled(INITIALS, self.recorder.record["initials"][self.slot], step))
        if (
            controls.pressed & (Button.BACK | Button.PAUSE) == Button.BACK
            and controls.device is Device.KEYS
        ):
            self.slot = max(self.slot - 1, 0)  # Backspace
        elif frames.wants_back(controls):
            return self.results
        elif controls.pressed & Button.OK and controls.device is Device.PAD and self.slot < 2:
            self.slot += 1
        elif frames.wants_ok(controls):
            self.console.sound.play(sound.ACCEPT)
            return Scores(
                self.results,
                cart().games.get(self.recorder.name, cart().main_game),
                self.recorder.record["id"],
            )
        return self

    def _set(self, letter: str) -> None:
        old = self.recorder.record["initials"]
        initials = old[: self.slot] + letter + old[self.slot + 1 :]
        self.recorder.store(flush=False, initials=initials)
        self.console.save.set_option("initials", initials)
        self.console.sound.play(sound.MOVE)

    def draw(self) -> None:
        self.under.draw_behind()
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
        hint = self.controls.wording("Type, or use arrows", "Up and down change", "Tap the arrows")
        text.small_centred(self.Y + 23, hint, LAVENDER)
        frames.footer(self.controls, ok="DONE")

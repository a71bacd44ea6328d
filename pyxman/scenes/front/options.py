"""The options screen, and the screen that rebinds keys."""

from functools import partial

from ...console import host
from ...console.audio import sound
from ...games.cart import Engine, cart
from ...games.rulesets import own_rules
from ...storage.options import CHOICES, LETTERS
from ...ui import frames
from ...ui.menu import Item, Page, cycled
from ...ui.scene import Scene
from ...ui.words import on_or_off
from .backup import BackupPage

STEERING_HINTS = {
    "own": "Each game steers its own way",
    "held": "Hold a way; taps soon expire",
    "buffered": "A press waits for its turn",
    "step": "One cell for each press",
}
# Each option's label and hint.
COMMON = {
    "volume": ("VOLUME", ""),
    "music": ("MUSIC", "Off leaves the sound effects"),
    "mute": ("MUTE", ""),
    "speed": ("SPEED", "Slower marks a score as easy"),
    "calm": ("CALM SCREEN", "Less flashing, and no shake"),
    "shapes": ("GHOST SHAPES", "A shape for each ghost"),
    "fullscreen": ("FULLSCREEN", ""),
}
RARE = {
    "steering": ("STEERING", ""),
    "lives": ("LIVES", "More marks a score as easy"),
    "rival": ("RIVAL", "Race a replay of the best run"),
    "quirks": ("ARCADE QUIRKS", "Up-overflow and pass-through"),
    "filter": ("FILTER", "How the pixels are drawn"),
}


def options_page(back: Scene) -> Scene:
    def second_page() -> Scene:
        keys = Item("KEYS", lambda: Keys(second), "Choose your own letters")
        second: Scene = OptionsPage(first, "MORE OPTIONS", RARE, keys)
        return second

    onward = Item("MORE OPTIONS", second_page, _what_follows())
    backup = Item("BACKUP", lambda: BackupPage(first), "Keep or move your progress")
    first: Scene = OptionsPage(back, "OPTIONS", COMMON, backup, onward)
    return first


def _what_follows() -> str:
    names = [name for name in ("steering", "lives") if _is_offered(name)]
    return ", ".join([*names, "keys"]).capitalize()


class OptionsPage(Page):
    def __init__(
        self, back: Scene, title: str, rows: dict[str, tuple[str, str]], *last: Item
    ) -> None:
        items = [
            Item(
                label,
                hint=self._steering_hint if name == "steering" else hint,
                value=partial(self._show, name),
                adjust=partial(self._adjust, name),
            )
            for name, (label, hint) in rows.items()
            if _is_offered(name)
        ]
        super().__init__(back, title, [*items, *last], top=16)

    def _steering_hint(self) -> str:
        return STEERING_HINTS[self.console.options.steering]

    def _show(self, name: str) -> str:
        value = self.console.option(name)
        if isinstance(value, bool):
            return on_or_off(value)
        if name == "speed":
            return f"{value}%"
        return "NORMAL" if value == "own" else str(value).upper()

    def _adjust(self, name: str, step: int) -> None:
        old = self.console.option(name)
        value = (
            min(max(old + step, 0), 10) if name == "volume" else cycled(CHOICES[name], old, step)
        )
        self.console.set_option(name, value)


def _is_offered(name: str) -> bool:
    if name == "quirks":
        return any(own_rules(game).has_quirks for game in cart().games)
    games = cart().games.values()
    if name == "lives":
        return bool(cart().mixable_games)
    if name in ("steering", "rival", "shapes"):
        return any(game.engine is Engine.MAIN for game in games)
    return name != "fullscreen" or host.can_fill_screen()


class Keys(Page):
    takes_letters = True

    def __init__(self, back: Scene) -> None:
        self.asking = ""  # the button whose new letter is awaited
        items = [
            Item(name.upper(), partial(self._ask, name), self._hint, partial(self._show, name))
            for name in LETTERS
        ]
        items.append(Item("RESET ALL", lambda: self._bind(LETTERS)))
        super().__init__(back, "KEYS", items)

    def update(self) -> Scene:
        if not self.asking:
            return super().update()
        if (letter := self.controls.letter).isalnum():
            keys = self.console.options.keys
            # A letter that is in use swaps with the old one, so every button keeps a key.
            swap = {letter: keys[self.asking], keys[self.asking]: letter}
            self._bind({name: swap.get(old, old) for name, old in keys.items()})
            self.console.sound.play(sound.ACCEPT)
        elif frames.wants_back(self.controls) or self.controls.tap:
            self.asking = ""
        return self

    def _ask(self, name: str) -> None:
        self.asking = name

    def _bind(self, keys: dict[str, str]) -> None:
        self.asking = ""
        self.console.set_option("keys", keys)
        self.controls.new_screen(deaf_frames=1)  # the key that is down has a new meaning

    def _show(self, name: str) -> str:
        return "?" if name == self.asking else self.console.options.keys[name]

    def _hint(self) -> str:
        return "Press a letter or a digit" if self.asking else "The arrows always work too"

"""The options screen, and the screen that rebinds keys."""

from functools import partial

from ..console import host
from ..console.audio import sound
from ..console.console import Console
from ..games.cart import cart
from ..games.catalogue import games_allowing, main_engine_games, type_of
from ..games.words import reword
from ..storage.options import CHOICES, LETTERS
from ..ui import frames
from ..ui.menu import Item, Page, cycled
from ..ui.scene import Scene
from ..ui.words import on_or_off
from .backup import BackupPage
from .hooks import Place, feature_items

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
LONGEST_LABEL = 13  # a cart's own word for a ghost can make one too long
PLAYING = {"steering": ("STEERING", ""), "lives": ("LIVES", "More marks a score as easy")}
RARE = {
    "quirks": ("ARCADE QUIRKS", "Up-overflow and pass-through"),
    "filter": ("FILTER", "How the pixels are drawn"),
}


class OptionsPage(Page):
    def __init__(self, back: Scene) -> None:
        backup = Item("BACKUP", partial(BackupPage, self), "Keep or move your progress")
        onward = Item("MORE OPTIONS", partial(MoreOptions, self), _what_follows())
        super().__init__(back, "OPTIONS", [*_rows(back.console, COMMON), backup, onward], top=16)


class MoreOptions(Page):
    def __init__(self, back: Scene) -> None:
        super().__init__(back, "MORE OPTIONS", top=16)

    def list_items(self) -> list[Item]:
        playing, rare = _rows(self.console, PLAYING), _rows(self.console, RARE)
        keys = Item("KEYS", partial(Keys, self), "Choose your own letters")
        return [*playing, *feature_items(self, Place.OPTIONS), *rare, keys]


def option_item(console: Console, name: str, label: str, hint: str = "") -> Item:
    def show() -> str:
        value = console.option(name)
        if isinstance(value, bool):
            return on_or_off(value)
        if name == "speed":
            return f"{value}%"
        return "NORMAL" if value == "own" else str(value).upper()

    def adjust(step: int) -> None:
        old = console.option(name)
        if name == "volume":  # which stops at its ends, where the others go round
            console.set_option(name, min(max(old + step, 0), 10))
        else:
            console.set_option(name, cycled(CHOICES[name], old, step))

    def steering_hint() -> str:
        return STEERING_HINTS[console.options.steering]

    label = label if len(reword(label)) <= LONGEST_LABEL else label.split()[-1]
    return Item(
        reword(label), None, steering_hint if name == "steering" else reword(hint), show, adjust
    )


def _rows(console: Console, rows: dict[str, tuple[str, str]]) -> list[Item]:
    return [option_item(console, name, *words) for name, words in rows.items() if _is_offered(name)]


def _what_follows() -> str:
    names = [name for name in ("steering", "lives") if _is_offered(name)]
    return ", ".join([*names, "keys"]).capitalize()


def _is_offered(name: str) -> bool:
    game_types = list(map(type_of, cart().games))
    if name == "quirks":
        return any(game_type.rules.has_quirks for game_type in game_types)
    if name == "action":
        return any(game_type.rules.has_button for game_type in game_types)
    if name in ("lives", "steering"):
        return bool(games_allowing(name))
    if name == "shapes":
        return bool(main_engine_games())
    return name != "fullscreen" or host.can_fill_screen()


class Keys(Page):
    def __init__(self, back: Scene) -> None:
        self.asking = ""  # the button whose new letter is awaited
        items = [
            Item(name.upper(), partial(self._ask, name), self._hint, partial(self._show, name))
            for name in LETTERS
            if _is_offered(name)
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
            self._ask("")
        return self

    def _ask(self, name: str) -> None:
        self.asking, self.takes_letters = name, bool(name)

    def _bind(self, keys: dict[str, str]) -> None:
        self._ask("")
        self.console.set_option("keys", keys)
        self.controls.new_screen()  # the key that is down has a new meaning

    def _show(self, name: str) -> str:
        return "?" if name == self.asking else self.console.options.keys[name]

    def _hint(self) -> str:
        return "Press a letter or a digit" if self.asking else "The arrows always work too"

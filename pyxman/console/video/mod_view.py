"""Draws a game's mods: whatever they draw themselves, and any symbol that they leave out."""

import pyxel

from ...directions import Cell
from ...games.cart import GameSpec
from ...rules.game import GameState
from ...rules.goals import ClearMazes
from ...rules.mod import Mod
from ...rules.mod_errors import mistake
from ...rules.mod_set import ModSet
from ...rules.mod_state import comparable, copied_mods
from ...rules.offers import Icon
from ...rules.snapshots import Actor
from . import text
from .colours import BLACK, PLUM, WHITE
from .layout import Layout
from .sheet_parts import SHEET

MOST_NEW_RULES = 2  # that can be read during one READY; any more wait for their next maze
CHECK_TICKS = 31  # how often to make sure that drawing has not changed a mod


class LayoutPen:
    """The `Pen` that a mod is given."""

    def __init__(self, layout: Layout, calm: bool) -> None:
        self._layout, self.size, self.calm = layout, layout.cell, calm

    def xy(self, place: Cell | Actor) -> tuple[int, int]:
        if isinstance(place, Actor):
            return self._layout.of_point(place.point)
        return self._layout.of_cell(*place)

    def sprite(self, place: Cell | Actor, u: int, v: int, w: int = 7, h: int = 7) -> None:
        x, y = self.xy(place)
        pyxel.blt(x - abs(w) // 2, y - abs(h) // 2, SHEET, u, v, w, h, BLACK)


class ModView:
    """It serves one maze. Making it scribbles on the screen, so do that before drawing a frame."""

    def __init__(self, game: GameState, layout: Layout, calm: bool) -> None:
        self.layout, self.pen = layout, LayoutPen(layout, calm)
        self.undrawn = _undrawn_symbols(game, calm)

    def draw_under(self, mods: ModSet) -> None:
        for symbol, cell in self.undrawn:
            owner = next(mod for mod in mods.all if symbol in mod.symbols)
            if owner.icon and len(owner.symbols) == 1:
                self.pen.sprite(cell, *owner.icon)
            else:
                x, y = self.pen.xy(cell)
                pyxel.rect(x - 2, y - 3, 5, 7, PLUM)
                pyxel.text(x - 1, y - 2, symbol, WHITE)
        self._draw(mods, "draw")

    def draw_over(self, mods: ModSet) -> None:
        self._draw(mods, "draw_over")
        if mods.hooks["status"]:
            lines = mods.ask("status")
            if words := text.plain("  ".join(str(line) for line in lines if line))[:31]:
                width = text.small_width(words) + 4
                pyxel.rect(text.MIDDLE - width // 2, text.SCREEN - text.BAR, width, text.BAR, BLACK)
                text.small_centred(text.SCREEN - text.BAR + 1, words, WHITE)

    def _draw(self, mods: ModSet, hook: str) -> None:
        if not mods.hooks[hook]:
            return
        # Drawing must not change a mod. Copying one is slow, so they take turns to be checked.
        turn, wait = divmod(mods.game.ticks, CHECK_TICKS)
        suspect = mods.all[turn % len(mods.all)]
        before = None if wait else copied_mods([suspect])
        pyxel.clip(*self.layout.box())
        mods.ask(hook, self.pen)
        _tidy_up()
        if before and comparable(before) != comparable([suspect]):
            cause = f"{hook} changes the mod, which would break replays; do that in tick"
            raise mistake(getattr(suspect, hook), cause)


def rules_of(game: GameState, level: int) -> list[Mod]:
    """The mods that have a hint, and a part to play in that level's maze."""
    symbols = set(game.rules.mazes.maze(level, game.seed).symbols.values())
    mods = game.mods.all if game.mods else []
    return [mod for mod in mods if mod.hint and (not mod.symbols or symbols & {*mod.symbols})]


def new_rules(game: GameState, spec: GameSpec) -> list[Mod]:
    """The mods whose hints show at READY: those of this maze's that have not had their turn."""
    last_new_maze = max(len(spec.mazes), 1, *dict(spec.maze_at))
    if not game.mods or game.level.number > last_new_maze * len(game.mods.all):
        return []  # by now, all have had theirs
    if not rules_of(game, game.level.number):
        return []  # so that the earlier mazes need not be generated
    told: set[type[Mod]] = set()
    for level in range(1, game.level.number + 1):
        new = [mod for mod in rules_of(game, level) if type(mod) not in told][:MOST_NEW_RULES]
        told |= set(map(type, new))
    return new


def announcements(mods: ModSet) -> list[tuple[str, Icon | None]]:
    """The lines that the mods have for this READY."""
    lines: list[tuple[str, Icon | None]] = []
    for method, answer in zip(mods.hooks["announce"], mods.ask("announce"), strict=True):
        match answer:
            case None | "":
                pass
            case str(line):
                lines.append((line, None))
            case [str(line), [int(u), int(v)]]:
                lines.append((line, (u, v)))
            case _:
                raise mistake(method, f"announce must return a line, not {answer!r}")
    return lines


def _undrawn_symbols(game: GameState, calm: bool) -> list[tuple[str, Cell]]:
    """Those for which the mods leave no mark on a blank screen, as this level begins."""
    board, drawn = game.maze.board, {*"".join(mod.unseen for mod in game.rules.mods)}
    mods = GameState(game.rules, ClearMazes(), game.level.number, game.seed).mods
    if not mods:
        return []
    layout = Layout(board)
    for symbol in dict(board.symbols):
        cells = [cell for other, cell in board.symbols if other == symbol]
        if layout.scrolls:
            x, y = layout.of_cell(*cells[0])
            layout.look_at(x - layout.x, y - layout.y)
        pyxel.cls(BLACK)
        for hook in ("draw", "draw_over"):
            mods.ask(hook, LayoutPen(layout, calm))
            _tidy_up()
            pyxel.camera()
            centres = (layout.of_cell(*cell) for cell in cells)
            near = range(-(layout.cell // 2) + 1, layout.cell // 2)
            if any(
                pyxel.screen.pget(x + dx, y + dy) for x, y in centres for dx in near for dy in near
            ):
                drawn.add(symbol)
    return [(symbol, cell) for symbol, cell in board.symbols if symbol not in drawn]


def _tidy_up() -> None:
    """Undo whatever a mod may have left set."""
    pyxel.pal()
    pyxel.dither(1)
    pyxel.clip()

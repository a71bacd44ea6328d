"""Legends for any grid, from its shape. They are only ever offered, never assumed."""

import re
from collections.abc import Iterator, Mapping

from ....boards.board import DOOR, FLOOR, FRUIT, GHOST, HOUSE, PELLET, PLAYER, POWER, WALL
from ....boards.text import BLANK
from .quality import RARE, Shape, Walls
from .symbols import SymbolGrid, is_box_drawing

# What people tend to mean by a symbol or a word, likeliest first.
CUSTOMS = {
    WALL: "# % | \u2b1b \U0001f7e6 \U0001f9f1 wall brick block solid",
    PELLET: ". \u00b7 \u2022 pellet dot food coin biscuit",
    POWER: "o O * + \u25cf power pill energizer energiser capsule big super",
    FLOOR: "_ -1 floor empty blank nothing",
    DOOR: "- = ~ door gate",
    HOUSE: "H house pen lair home",
    PLAYER: "player pacman pac hero start P @ C S M p \U0001f600 \U0001f7e1",
    GHOST: "G g \U0001f47b ghost enemy blinky pinky inky clyde",
    FRUIT: "F \U0001f352 fruit cherry",
}
CUSTOMARY = {s: meaning for meaning, symbols in CUSTOMS.items() for s in symbols.split()}
WORD = "|".join(sorted((s for s in CUSTOMARY if len(s) > 2), key=len, reverse=True))
# A file's own key, as in `// 1 = wall` or `const WALL = 1`.
SYMBOL = r"""['"]?(\d{1,3}|\S)['"]?"""
KEY = re.compile(
    rf"(?<![^\s,(]){SYMBOL}(?: ?[=:-] ?| is | )(?:ghost[ -])?({WORD})s?(?![a-z]|\w* ?=)", re.I
)
CONSTANT = re.compile(rf"\b({WORD})(?:_pellet|_dot)? ?= ?{SYMBOL}(?![\w.])", re.I)
MOST_POWER, MOST_HOUSE = 12, 64  # cells


def key_in(text: str) -> dict[str, str]:
    """What a file's comments and constants say that its symbols mean."""
    pairs = [*KEY.findall(text), *(pair[::-1] for pair in CONSTANT.findall(text))]
    return {symbol: CUSTOMARY[word.lower()] for symbol, word in pairs[::-1] if word.isascii()}


def shape_of(grid: SymbolGrid, key: Mapping[str, str]) -> Shape:
    customs = {s: CUSTOMARY.get(s if len(s) == 1 else s.lower()) for s in grid.counts}
    customs |= {s: WALL for s in grid.counts if is_box_drawing(s)}
    for cast in ("bpic", "BPIC"):  # the ghosts' initials
        if all(grid.counts[initial] == 1 for initial in cast):
            customs |= dict.fromkeys(cast, GHOST)
    plain = Shape(grid, {symbol: custom for symbol, custom in customs.items() if custom})
    if not (said := {symbol: key[symbol] for symbol in grid.counts if symbol in key}):
        return plain
    # The key may be about something else, so it is believed only if its walls make a good maze.
    keyed = Shape(grid, {**plain.customs, **said})
    is_true = all(said[symbol] != WALL or symbol in keyed.best_walls[0] for symbol in said)
    return keyed if is_true and keyed.best_quality > 0.8 * plain.best_quality else plain


def proposals(shape: Shape, known: Mapping[str, str]) -> Iterator[dict[str, str]]:
    """A meaning for every symbol, the best maze first. Those in `known` keep theirs."""
    for guess in shape.best_walls[:3]:
        if shape.merit(guess) < 0.7 * shape.merit(shape.best_walls[0]):
            break
        walls = frozenset(s for s in shape.cells if known.get(s, s in guess and WALL) == WALL)
        indoors = _house(shape, walls, known)
        maze = shape.largest(shape.but(walls | set(indoors)))
        # Beside one kind of wall, what is nowhere near the maze is the empty space round it.
        near = maze | maze << 1 | maze >> 1
        near |= near << shape.down | near >> shape.down
        void = {s: FLOOR for s in walls if len(walls) == 2 and not shape.cells[s] & near}
        void = {s: FLOOR for s in void if shape.edge & ~shape.cells[s] and s not in shape.customs}
        taken = dict.fromkeys(walls, WALL) | void | indoors | dict(known)
        for pellet in _pellets(shape, maze, taken):
            meanings = _with_the_rest(shape, maze, taken | pellet)
            yield {s: meanings.get(s, WALL) for s, _ in shape.grid.counts.most_common()}


def _house(shape: Shape, walls: Walls, known: Mapping[str, str]) -> dict[str, str]:
    """A door is a rare symbol that shuts a room off from the maze. What is only there is house."""
    found: list[tuple[tuple[int, ...], dict[str, str]]] = []
    for symbol, door in shape.cells.items():
        custom = known.get(symbol) or shape.customs.get(symbol, DOOR)
        lowest = door & -door
        if door.bit_count() > RARE or custom != DOOR or shape.flood(lowest, door) != door:
            continue
        maze = shape.largest(shape.but(walls | {symbol}))
        solid = {s for s in walls if shape.cells[s] & (shape.around(maze) | shape.edge)}
        room = shape.flood(door, shape.but(solid) & ~maze) & ~door
        inside = [s for s, cells in shape.cells.items() if not cells & ~room]
        is_room = 2 < room.bit_count() <= MOST_HOUSE and (room & room >> 1).bit_count() > 1
        if (inside or is_room) and door & shape.around(maze) and not (room | door) & shape.edge:
            beds = {s: GHOST if shape.customs.get(s) == GHOST else HOUSE for s in inside}
            is_named, is_open = symbol in shape.customs, symbol not in walls
            found.append(((is_named, is_open, -room.bit_count()), {**beds, symbol: DOOR}))
    return max(found, key=lambda house: house[0], default=((), {}))[1]


def _pellets(shape: Shape, maze: int, taken: Mapping[str, str]) -> list[dict[str, str]]:
    """The symbols that fill the most corridor. Blanks and zeros are more often floor."""

    def claim(symbol: str) -> float:
        cells, custom = shape.cells[symbol], shape.customs.get(symbol)
        count = (cells & maze).bit_count()
        if custom == PELLET:
            return 4.0 * count + RARE + 1
        if symbol == BLANK or custom == FLOOR:
            return min(count, RARE + 0.5)
        return count / (4 if symbol == "0" or cells & ~maze else 1)

    left = sorted((s for s in shape.cells if s not in taken), key=claim, reverse=True)
    if not left or any(taken.get(symbol) == PELLET for symbol in shape.cells):
        return [{}]
    return [{symbol: PELLET} for symbol in left[:2] if 2 * claim(symbol) >= claim(left[0])]


def _with_the_rest(shape: Shape, maze: int, meanings: dict[str, str]) -> dict[str, str]:
    """Starts are taken only where custom marks them, since the defaults beat a wrong guess."""
    counts, customs = shape.grid.counts, shape.customs
    order = {symbol: place for place, symbol in enumerate(CUSTOMARY)}
    left = sorted((s for s in shape.cells if s not in meanings), key=lambda s: order.get(s, -1))
    spots = []  # symbols that are dotted about the corridors, as power pellets are
    for symbol in left:
        cells, custom = shape.cells[symbol], customs.get(symbol)
        is_inside, is_few = not cells & ~maze, counts[symbol] <= MOST_POWER
        is_apart = not cells & (shape.around(cells) | shape.edge)
        meanings[symbol] = FLOOR
        if custom in (PLAYER, FRUIT) and counts[symbol] == 1:
            if is_inside and custom not in meanings.values():
                meanings[symbol] = custom
        elif custom in (GHOST, HOUSE) and counts[symbol] <= 32:
            meanings[symbol] = custom
        elif custom in (POWER, PELLET) and is_inside:
            meanings[symbol] = POWER if is_few else PELLET
        elif custom == DOOR and counts[symbol] <= RARE and not cells & shape.edge:
            rest = maze & ~cells
            meanings[symbol] = DOOR if cells & cells >> 1 or shape.largest(rest) != rest else FLOOR
        elif is_inside and is_few and is_apart and custom != FLOOR and symbol not in (BLANK, "0"):
            spots.append(symbol)
    powers = [symbol for symbol in shape.cells if meanings[symbol] == POWER]
    is_lone_o = PLAYER not in meanings.values() and counts["o"] == 1 and "o" in left
    if is_lone_o and (len(powers) > 1 or "g" in counts):  # some games draw the player so
        meanings["o"] = PLAYER
    if spots and not powers:
        best = max(spots, key=counts.__getitem__)
        if counts[best] > 1 or len(spots) == 1 or best.isdigit():  # else they may all be starts
            meanings[min(spots) if counts[best] == 1 else best] = POWER
    return meanings

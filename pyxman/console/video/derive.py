"""Fill the empty parts of a short sheet, in memory, so that the game can draw from a full one."""

from . import sheet_parts as parts
from .colours import (
    BLACK,
    BLUE,
    FOREST,
    GREEN,
    LAVENDER,
    NAVY,
    ORANGE,
    PEACH,
    PINK,
    PLUM,
    RED,
    SILVER,
    WHITE,
    YELLOW,
)
from .sheet_parts import Part, Sheet
from .sprite_frames import (
    Frame,
    blank,
    from_hex,
    main_colour,
    mirrored,
    outline,
    overlaid,
    painted,
    recoloured,
    scale2x,
    scale3x,
    shaded,
    shrunk,
    standing,
    turned_down,
    turned_up,
)

EMPTY = blank(7, 7)
ORB = from_hex([".......", "..666..", ".67776.", ".67776.", ".67776.", "..666..", "......."])
# What a detail becomes if it is in the colour that the body is about to take.
STAND_INS = {RED: PLUM, PINK: PEACH, BLUE: LAVENDER, ORANGE: YELLOW, GREEN: FOREST, WHITE: RED}


def derive(sheet: Sheet) -> None:
    if not sheet.is_short():
        return
    sheet.write(parts.STAMP, [parts.AUTO])
    _rub_out_labels(sheet)
    _empty_the_corner(sheet)
    _derive_hero(sheet)
    _derive_enemies(sheet)
    _derive_scared(sheet)


def _rub_out_labels(sheet: Sheet) -> None:
    label = bytes((BLACK, parts.LABEL_COLOUR))
    for part in parts.LABELLED:
        empty = blank(part.width, part.height)
        sheet.write(part, [f if b"".join(f).strip(label) else empty for f in sheet.read(part)])


def _empty_the_corner(sheet: Sheet) -> None:
    """Move what is drawn in the top left corner to where the game looks for it."""
    sheet.fill(parts.PELLET, sheet.drawn(parts.DRAWN_PELLET) or [EMPTY])
    sheet.fill(parts.POWER, sheet.drawn(parts.DRAWN_POWER) or [ORB])
    sheet.fill(parts.SCARED, sheet.drawn(parts.DRAWN_SCARED) or [EMPTY])
    for part in parts.SHAPES[0]:
        sheet.clear(part)
    up, _, right = parts.ENEMIES[0]
    looking_right, looking_up = sheet.read(parts.DRAWN_ENEMY), sheet.read(right)
    sheet.write(right, looking_right)
    sheet.write(up, looking_up)


# ---- The hero ----


def _derive_hero(sheet: Sheet) -> None:
    right = sheet.fill(parts.HERO, [EMPTY])
    up = sheet.fill(parts.HERO_UP, [turned_up(frame) for frame in right])
    down = sheet.fill(parts.HERO_DOWN, [turned_down(frame) for frame in right])
    sheet.fill(parts.RIVAL, [outline(frame, SILVER) for frame in right + up + down])
    if not sheet.drawn(parts.DEATH):  # a drawn death may end early, and so must not repeat
        sheet.write(parts.DEATH, _death(right[1], up[1], down[1]))
    sheet.fill(parts.LIFE, [shrunk(right[1])])
    doubled = [scale2x(frame) for frame in right]
    small, middling, biggest = parts.BIG_HEROES
    big = sheet.fill(small, [standing(shaded(frame), 15) for frame in doubled])
    sheet.fill(middling, [standing(shaded(scale3x(frame)), 23) for frame in right])
    sheet.fill(biggest, [standing(shaded(scale2x(frame)), 31) for frame in doubled])
    sheet.fill(parts.ICON, [overlaid(blank(16, 16), big[1])])
    sheet.fill(parts.EMBLEM, [overlaid(_plaque(), right[1], 4, 4)])


def _death(right: Frame, up: Frame, down: Frame) -> list[Frame]:
    """One spin, and then the hero crumbles away in a puff."""
    crumbs = [
        [
            bytes(c if (3 * x + 5 * y + x * y) % 7 >= gone else BLACK for x, c in enumerate(row))
            for y, row in enumerate(up)
        ]
        for gone in (1, 3, 5)
    ]
    puffs = [
        [".......", ".......", "...7...", "..777..", "...7...", ".......", "......."],
        [".......", ".7.7.7.", ".......", ".7...7.", ".......", ".7.7.7.", "......."],
        ["6..6..6", ".......", ".......", "6.....6", ".......", ".......", "6..6..6"],
    ]
    return [up, right, down, mirrored(right), up, *crumbs, *map(from_hex, puffs)]


def _plaque() -> Frame:
    sides = ["c1" + "." * 11 + "1c"] * 11
    top = ["." + "c" * 13 + ".", "c" + "1" * 13 + "c"]
    return overlaid(blank(16, 16), from_hex(top + sides + top[::-1]))


# ---- The enemies ----


def _derive_enemies(sheet: Sheet) -> None:
    first: list[list[Frame]] = []
    for number, colour in enumerate(parts.BODY_COLOURS):
        places = parts.ENEMIES[number]
        looks = _looks(sheet, places) or first or [[EMPTY]] * 3
        first = first or looks
        for part, shape, look in zip(places, parts.SHAPES[number], looks, strict=True):
            frames = dyed(look, colour)
            sheet.write(part, frames)
            marked = [_marked(frame, colour, number) for frame in frames]
            sheet.write(shape, dyed(sheet.drawn(shape), colour) or marked)
    up, down, right_frames = (sheet.read(part) for part in parts.ENEMIES[0])
    sheet.fill(parts.EYES, [_eaten(look[0]) for look in (up, down, right_frames)])
    _derive_big_enemy(sheet, right_frames)


def _looks(sheet: Sheet, places: list[Part]) -> list[list[Frame]]:
    """One enemy looking up, down and right, or nothing if none of those is drawn."""
    up, down, right = map(sheet.drawn, places)
    if not (right := right or up or down):
        return []
    return [up or [_looking(f, 1) for f in right], down or [_looking(f, -1) for f in right], right]


def dyed(frames: list[Frame], colour: int) -> list[Frame]:
    """With `colour` in place of their main colour, whatever that is."""
    main = main_colour([row for frame in frames for row in frame])
    swaps = {colour: STAND_INS[colour], main: colour}
    return [recoloured(frame, swaps) for frame in frames]


def _split(frame: Frame) -> tuple[Frame, Frame]:
    """An enemy's body, and its eyes: whatever is white, and any navy beside that."""
    main = main_colour(frame)
    whites = {(x, y) for y, row in enumerate(frame) for x, c in enumerate(row) if c == WHITE}
    if main == WHITE or not whites:
        return frame, EMPTY

    def eye(x: int, y: int, colour: int) -> int:
        is_pupil = colour == NAVY and whites & {(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)}
        return colour if colour == WHITE or is_pupil else BLACK

    eyes = painted(frame, eye)
    return painted(frame, lambda x, y, colour: main if eyes[y][x] else colour), eyes


def _looking(frame: Frame, rise: int) -> Frame:
    """With its eyes a pixel higher or lower, unless that would take them off its body."""
    body, eyes = _split(frame)
    moved = overlaid(body, eyes, 0, -rise)
    fits = b"".join(moved).count(BLACK) == b"".join(frame).count(BLACK)
    return moved if fits and b"".join(moved).count(WHITE) == b"".join(frame).count(WHITE) else frame


def _marked(frame: Frame, body: int, number: int) -> Frame:
    """For players who cannot go by colour: plain, white above, white below, or striped."""
    rows = [y for y, row in enumerate(frame) if any(row)]

    def mark(x: int, y: int, colour: int) -> int:
        is_marked = (False, y in rows[:2], y in rows[-2:], x % 2 == 1)[number]
        return (NAVY if number == 3 else WHITE) if is_marked and colour == body else colour

    return painted(frame, mark)


def _eaten(frame: Frame) -> Frame:
    """Its eyes in a shadow of its shape. One with no eyes is an outline."""
    _, eyes = _split(frame)
    if eyes == EMPTY:
        return outline(frame, SILVER)
    return overlaid(painted(frame, lambda *_: NAVY), recoloured(eyes, {NAVY: BLUE}))


def _derive_big_enemy(sheet: Sheet, frames: list[Frame]) -> None:
    """The game draws one pair of eyes over both frames, and flips only the eyes."""
    if drawn := sheet.drawn(parts.BIG_ENEMY):
        sheet.write(parts.BIG_ENEMY, dyed(drawn, RED))
        return
    bodies, eyes = zip(*map(_split, frames), strict=True)
    if eyes[0] == eyes[1] and all(body == mirrored(body) for body in bodies):
        frames = list(bodies)
        pair = [bytes(eyes[0][y // 2][x // 2] for x in range(14)) for y in range(14)]
        looks = [overlaid(blank(16, 16), pair, 0, drop) for drop in (-1, 1, 0)]
        sheet.fill(parts.BIG_EYES, looks)
    sheet.write(parts.BIG_ENEMY, [_big(frame) for frame in frames])


def _big(frame: Frame) -> Frame:
    return overlaid(blank(16, 16), scale2x(frame))


def _derive_scared(sheet: Sheet) -> None:
    pale = [recoloured(frame, {RED: LAVENDER}) for frame in sheet.read(parts.ENEMIES[0][2])]
    scared = sheet.fill(parts.SCARED, pale)
    flash = RED if main_colour(scared[0]) == WHITE else WHITE
    sheet.fill(parts.RECOVERING, dyed(scared, flash))
    sheet.fill(parts.GREEN_SCARED, dyed(scared, GREEN))
    sheet.fill(parts.BIG_SCARED, [_big(frame) for frame in scared])

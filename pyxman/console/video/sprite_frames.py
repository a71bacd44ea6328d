"""Turning, recolouring and enlarging a sprite's frame, which is a list of rows of colours."""

from collections import Counter
from collections.abc import Callable, Iterable

from .colours import BLACK, DARKER, NAVY, SLATE, WHITE

Frame = list[bytes]


def from_hex(rows: Iterable[str]) -> Frame:
    """Each pixel is a hex digit, or a dot for black."""
    return [bytes(int(digit, 16) for digit in row.replace(".", "0")) for row in rows]


def blank(width: int, height: int) -> Frame:
    return [bytes(width)] * height


def main_colour(frame: Frame) -> int:
    """The commonest colour. Those that are often an outline count for half."""
    counts = Counter(b"".join(frame).replace(b"\0", b""))
    return max(counts, key=lambda c: counts[c] / (2 if c in (NAVY, SLATE) else 1), default=WHITE)


def recoloured(frame: Frame, swaps: dict[int, int]) -> Frame:
    table = bytes.maketrans(bytes(swaps), bytes(swaps.values()))
    return [row.translate(table) for row in frame]


def painted(frame: Frame, paint: Callable[[int, int, int], int]) -> Frame:
    """Each pixel that is not black becomes `paint(x, y, colour)`."""
    return [bytes([c and paint(x, y, c) for x, c in enumerate(r)]) for y, r in enumerate(frame)]


def mirrored(frame: Frame) -> Frame:
    return [row[::-1] for row in frame]


def turned_down(frame: Frame) -> Frame:
    """What faced right faces down."""
    return [bytes(column) for column in zip(*frame, strict=True)]


def turned_up(frame: Frame) -> Frame:
    return turned_down(frame)[::-1]


def overlaid(back: Frame, front: Frame, left: int = 0, top: int = 0) -> Frame:
    """Black is see-through, and whatever falls outside `back` is lost."""
    rows = [bytearray(row) for row in back]
    for y, row in enumerate(front, top):
        for x, colour in enumerate(row, left):
            if colour and 0 <= y < len(rows) and 0 <= x < len(rows[0]):
                rows[y][x] = colour
    return [bytes(row) for row in rows]


def standing(frame: Frame, size: int) -> Frame:
    """In the middle of the bottom edge of a larger square."""
    rows = [row.center(size, b"\0") for row in frame]
    return blank(size, size - len(rows)) + rows


def shrunk(frame: Frame) -> Frame:
    """A 7x7 frame within its middle 5x5. It keeps its edges and its middle, where a face is."""
    if not any(frame[0] + frame[6] + bytes(row[0] | row[6] for row in frame)):
        return frame
    kept = (0, 2, 3, 4, 6)
    return overlaid(blank(7, 7), [bytes(frame[y][x] for x in kept) for y in kept], 1, 1)


def outline(frame: Frame, colour: int) -> Frame:
    """Only the pixels on the edge of the shape."""
    p = _padded(frame)

    def edge(x: int, y: int, _: int) -> int:
        inside = p[y][x + 1] and p[y + 2][x + 1] and p[y + 1][x] and p[y + 1][x + 2]
        return BLACK if inside else colour

    return painted(frame, edge)


def shaded(frame: Frame) -> Frame:
    """Darken the underside of whatever is thick enough, so that a large sprite is not flat."""
    p = [bytes(len(frame[0])), *frame, bytes(len(frame[0]))]
    return painted(frame, lambda x, y, c: DARKER[c] or c if p[y][x] and not p[y + 2][x] else c)


def scale2x(frame: Frame) -> Frame:
    """Twice the size, with smooth diagonals. The letters are those of the published algorithm."""
    p, rows = _padded(frame), []
    for above, row, below in zip(p, p[1:], p[2:], strict=False):
        top, bottom = bytearray(), bytearray()
        for b, d, e, f, h in zip(above[1:], row, row[1:], row[2:], below[1:], strict=False):
            slopes = b != h and d != f
            top.extend((d if slopes and d == b else e, f if slopes and b == f else e))
            bottom.extend((d if slopes and d == h else e, f if slopes and h == f else e))
        rows += [bytes(top), bytes(bottom)]
    return rows


def scale3x(frame: Frame) -> Frame:
    """As `scale2x`, at three times the size."""
    p, rows = _padded(frame), []
    for y in range(len(frame)):
        top, middle, bottom = bytearray(), bytearray(), bytearray()
        for x in range(len(frame[0])):
            (a, b, c), (d, e, f), (g, h, i) = (row[x : x + 3] for row in p[y : y + 3])
            slopes = b != h and d != f
            db, bf, dh, hf = (slopes and same for same in (d == b, b == f, d == h, h == f))
            north = b if (db and e != c) or (bf and e != a) else e
            west = d if (db and e != g) or (dh and e != a) else e
            east = f if (bf and e != i) or (hf and e != c) else e
            south = h if (dh and e != i) or (hf and e != g) else e
            top.extend((d if db else e, north, f if bf else e))
            middle.extend((west, e, east))
            bottom.extend((d if dh else e, south, f if hf else e))
        rows += [bytes(top), bytes(middle), bytes(bottom)]
    return rows


def _padded(frame: Frame) -> Frame:
    edge = bytes(len(frame[0]) + 2)
    return [edge, *(b"\0" + row + b"\0" for row in frame), edge]

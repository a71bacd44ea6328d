"""Generate a maze that looks designed.

Start from a street plan: corridors along chosen rows and columns, with a block of wall in each
gap. Then close streets at random, in mirrored pairs, so that blocks join into the L, T and bar
shapes of a classic maze. Closing a street between two different blocks cannot cut a plan in two,
and no street is closed that would leave a dead end.
"""

from ..directions import Cell
from ..rng import Rng
from .board import DOOR, FLOOR, HOUSE, PELLET, POWER, WALL, Board, BoardError

DRAFTS = 100  # divided by the height: a small maze is quicker to draft, and easier to make dull
SIDES = range(11, 32, 2)
Street = tuple[Cell, Cell]  # two neighbouring crossings, as (column, row) of the plan
OUTSIDE = (-1, -1)  # the block that is the outer wall


def generate(seed: int, width: int, height: int) -> Board:
    if width not in SIDES or height not in SIDES:
        raise BoardError(f"the size must be odd numbers from 11x11 to 31x31, not {width}x{height}")
    rng = Rng(seed, width, height)
    middle, thick = width // 2, max(width, height) > 21
    # The house is a block of its own, with a street all round it.
    room = 2 if max(width, height) > 17 and width > 13 else 1  # its floor, each side of the middle
    side = rng.choice([x for x in (middle - room - 2, middle - room - 3) if x == 1 or x > 2])
    top = rng.choice([y for y in range(height // 2 - 3, height // 2) if 3 <= y <= height - 8])
    drafts = [_draft(rng, width, height, (side, top), thick) for _ in range(DRAFTS // height)]
    plan, xs, ys = max(drafts, key=lambda draft: draft[0].charm())

    cells = [[WALL] * width for _ in range(height)]
    for (a, b), (c, d) in plan.streets:
        for y in range(ys[b], ys[d] + 1):
            cells[y][xs[a] : xs[c] + 1] = PELLET * (xs[c] - xs[a] + 1)
    if thick:  # as in the arcade, the street round the house is bare
        for y in range(top, top + 5):
            cells[y] = [
                FLOOR if s == PELLET and side <= x < width - side else s
                for x, s in enumerate(cells[y])
            ]
    cells[top + 1][middle] = DOOR
    cells[top + 2][middle - room : middle + room + 1] = HOUSE * (2 * room + 1)

    edge_rows = [y for y in ys[1:-1] if cells[y][1] != WALL]
    tunnels = rng.choice((0, 1, 1, 1, 2) if height > 15 else (0, 1, 1))
    for y in rng.shuffled(edge_rows)[:tunnels]:
        cells[y][0] = cells[y][-1] = FLOOR
    for corner_y in (rng.choice((1, 2)), height - rng.choice((2, 3))):
        y = min(range(height), key=lambda y: (cells[y][1] != PELLET, abs(y - corner_y)))
        cells[y][1] = cells[y][-2] = POWER

    below = [y for y in range(top + 4, height - 1) if cells[y][middle - 1] != WALL]
    start = min(
        (y for y in below if cells[y][middle] != WALL), key=lambda y: abs(y - height * 3 // 4)
    )
    cells[start][middle] = FLOOR
    ghosts = ((middle, top), *((middle + dx, top + 2) for dx in (0, -room, room)))
    return Board(tuple(map("".join, cells)), (middle, start), ghosts)


def _draft(
    rng: Rng, width: int, height: int, house: Cell, thick: bool
) -> tuple["_Plan", list[int], list[int]]:
    """A plan, with the column of cells and the row of cells that each of its streets runs along."""
    (side, top), middle = house, width // 2
    half = _lines(rng, 1, side, thick)
    half += _lines(rng, side, middle - (middle - side > 2 and rng.below(2)), thick)
    xs = sorted({*half, *(width - 1 - x for x in half)})
    ys = [*_lines(rng, 1, top, thick), top + 2, *_lines(rng, top + 4, height - 2, thick)]
    plan = _Plan(len(xs), len(ys), xs.index(side), ys.index(top))
    plan.join_blocks(rng)
    return plan, xs, ys


def _lines(rng: Rng, first: int, last: int, thick: bool) -> list[int]:
    """Streets from first to last, with one or two cells of wall between them."""
    lines = [first]
    while left := last - lines[-1]:
        gaps = [
            gap for gap in ((3, 3, 3, 2) if thick else (2, 2, 2, 3)) if left - gap not in (-1, 1)
        ]
        lines.append(lines[-1] + rng.choice(gaps))
    return lines


class _Plan:
    def __init__(self, columns: int, rows: int, house_column: int, house_row: int) -> None:
        self.columns, self.rows = columns, rows
        crossings = [(x, y) for y in range(rows) for x in range(columns)]
        across = [((x, y), (x + 1, y)) for x, y in crossings if x + 1 < columns]
        down = [((x, y), (x, y + 1)) for x, y in crossings if y + 1 < rows]
        self.house = {
            (x, y)
            for x in range(house_column, columns - 1 - house_column)
            for y in (house_row, house_row + 1)
        }
        self.streets = {s for s in across + down if not self.house >= set(self._blocks_beside(s))}
        self.shapes = {block: {block} for block in [*crossings, OUTSIDE]}

    def join_blocks(self, rng: Rng) -> None:
        largest = rng.choice((3, 4, 4))
        notches = rng.below(2 + self.rows // 4)  # blocks that may join the outer wall, each side
        for street in rng.shuffled(sorted(self.streets)):
            pair = {street, self._mirror(street)}
            if not pair <= self.streets or any(self._ways(end, pair) < 2 for end in street):
                continue  # the plan is the same on both sides, so one street's ends will do
            beside = [self._blocks_beside(s) for s in sorted(pair)]
            if self.house & set(beside[0]):
                continue
            shapes = dict(self.shapes)
            for a, b in beside:
                if a in shapes[b]:
                    break
                joined = shapes[a] | shapes[b]
                shapes.update(dict.fromkeys(joined, joined))
            else:
                if len(joined) <= (1 + 2 * notches if OUTSIDE in joined else largest):
                    self.streets -= pair
                    self.shapes = shapes

    def charm(self) -> int:
        """More for blocks with a bend in them, and less for streets that run right across."""
        shapes = {frozenset(shape) for shape in self.shapes.values()}
        bent = sum(min(len({x for x, _ in s}), len({y for _, y in s})) > 1 for s in shapes)
        across = sum(
            all(((x, y), (x + 1, y)) in self.streets for x in range(self.columns - 1))
            for y in range(self.rows)
        )
        return 2 * bent - across

    def _mirror(self, street: Street) -> Street:
        a, b = sorted((self.columns - 1 - x, y) for x, y in street)
        return a, b

    def _blocks_beside(self, street: Street) -> tuple[Cell, Cell]:
        """A block is named after the crossing at its top left."""
        (x, y), (_, end_y) = street
        other = (x, y - 1) if end_y == y else (x - 1, y)
        return self._block(x, y), self._block(*other)

    def _block(self, x: int, y: int) -> Cell:
        return (x, y) if 0 <= x < self.columns - 1 and 0 <= y < self.rows - 1 else OUTSIDE

    def _ways(self, crossing: Cell, closed: set[Street]) -> int:
        x, y = crossing
        before = {((x - 1, y), crossing), ((x, y - 1), crossing)}
        after = {(crossing, (x + 1, y)), (crossing, (x, y + 1))}
        return len(((before | after) - closed) & self.streets)

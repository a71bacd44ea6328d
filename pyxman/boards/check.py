"""Turn a drawing into a Board: find the starts, supply what is missing, refuse what is lost."""

from collections.abc import Callable, Sequence
from itertools import takewhile

from ..directions import Cell
from .board import (
    CORRIDOR,
    DOOR,
    FLOOR,
    FRUIT,
    GHOST,
    HOUSE,
    INDOORS,
    MAX_GHOSTS,
    MIN_SIDE,
    PELLET,
    PLAYER,
    POWER,
    SYMBOLS,
    UNREACHED,
    WALL,
    Board,
    BoardError,
    Draft,
    Grid,
    possible_links,
)

Place = Callable[[Cell], str]
DEFAULT_GHOSTS = 4


def row_and_column(cell: Cell) -> str:
    return f"row {cell[1] + 1}, column {cell[0] + 1}"


def settle(
    drawing: Grid,
    remarks: list[str],
    player: Cell | None = None,
    ghosts: Sequence[Cell] = (),
    place: Place = row_and_column,
    needs_pellets: bool = True,
) -> Board:
    """`player` and `ghosts` are starts given apart from the drawing's own P and G marks."""
    players = _starts(drawing, PLAYER, "player", [player] if player else [], place)
    ghosts = _starts(drawing, GHOST, "ghosts", ghosts, place)
    for cells, what in ((players, "player"), (drawing.find(FRUIT), "fruit")):
        if len(cells) > 1:
            raise BoardError(f"there is a second {what} at {place(cells[1])}", cells)
    return finish(draft_of(drawing, player, ghosts), remarks, place, needs_pellets)


def draft_of(drawing: Grid, player: Cell | None = None, ghosts: Sequence[Cell] = ()) -> Draft:
    """Lift the starts and any mods' symbols off a drawing. A start in a wall is forgotten."""

    def is_open(cell: Cell) -> bool:
        return drawing.contains(cell) and drawing.at(cell) != WALL

    players = [player] if player and is_open(player) else drawing.find(PLAYER)
    return Draft(
        _without_marks(drawing).rows,
        next(iter(players), None),
        tuple(filter(is_open, ghosts or drawing.find(GHOST))),
        next(iter(drawing.find(FRUIT)), None),
        symbols=tuple((drawing.at(cell), cell) for cell in drawing.find(_mod_symbols(drawing))),
    )


def refuse_if_small(grid: Grid) -> None:
    if min(grid.width, grid.height) < MIN_SIDE:
        size = f"{grid.width}x{grid.height}"
        raise BoardError(f"the maze is {size}; the smallest is {MIN_SIDE}x{MIN_SIDE} cells")


def finish(
    draft: Draft, remarks: list[str], place: Place = row_and_column, needs_pellets: bool = True
) -> Board:
    refuse_if_small(draft)
    pellets = draft.find(PELLET + POWER)
    if not pellets and needs_pellets:
        problem = "the maze has no pellets, so there is nothing to win"
        raise BoardError(problem, gist="It needs a pellet")
    if not (pellets or draft.player):
        raise BoardError("a maze with no pellets needs a P, where the player starts")
    player = draft.player or _default_player(draft, pellets)
    if not draft.player:
        remarks.append(f"no start is marked; the player starts at {place(player)}")
    for wrong, how in (
        (draft.at(player) in INDOORS, "starts in the house"),
        (not draft.exits[draft.index(player)], "is walled in"),
        (player in draft.ghosts, "starts on a ghost"),
    ):
        if wrong:
            raise BoardError(f"the player {how}, at {place(player)}", [player], f"Player {how}")
    reach = draft.distances([player], possible_links(draft.symbols))
    refuse_unreached(draft, reach, place)
    grid = _with_rooms_behind_doors(draft, reach)
    starts = _place_ghosts(grid, reach, draft.ghosts, remarks, place)
    return Board(grid.rows, player, starts, draft.fruit, draft.name, draft.symbols)


def refuse_unreached(maze: Board | Draft, reach: list[int], place: Place = row_and_column) -> None:
    fruit = [maze.fruit] if maze.fruit else []
    for cells, what in ((maze.find(PELLET + POWER), "pellet"), (fruit, "fruit")):
        if lost := [cell for cell in cells if reach[maze.index(cell)] == UNREACHED]:
            more = f", nor can {len(lost) - 1} more" if len(lost) > 1 else ""
            problem = f"the {what} at {place(lost[0])} cannot be reached{more}"
            raise BoardError(problem, lost, "Marked cells are cut off")


def _starts(drawing: Grid, mark: str, key: str, given: Sequence[Cell], place: Place) -> list[Cell]:
    marked = drawing.find(mark)
    if given and marked and list(given) != marked:
        raise BoardError(f"the '{key}:' line disagrees with the mark at {place(marked[0])}")
    for x, y in given:
        if not drawing.contains((x, y)) or drawing.at((x, y)) == WALL:
            where = "in a wall" if drawing.contains((x, y)) else "outside the maze"
            raise BoardError(f"{x},{y} in the '{key}:' line is {where}; cells count from 0,0")
    return list(given) or marked


def _mod_symbols(drawing: Grid) -> str:
    return "".join(set().union(*drawing.rows) - set(SYMBOLS))


def _without_marks(drawing: Grid) -> Grid:
    bare = str.maketrans(dict.fromkeys(PLAYER + GHOST + FRUIT + _mod_symbols(drawing), FLOOR))
    housed = [c for c in drawing.find(GHOST) if HOUSE in map(drawing.at, drawing.beside(c))]
    return Grid(tuple(row.translate(bare) for row in drawing.rows)).painted(housed, HOUSE)


def _default_player(grid: Draft, pellets: list[Cell]) -> Cell:
    """Low in the middle, as in the arcade, and in the part of the maze with the most pellets."""
    best: list[int] = []
    most = 0
    for pellet in pellets[:: len(pellets) // 4 + 1]:
        reach = grid.distances([pellet])
        count = sum(reach[grid.index(cell)] != UNREACHED for cell in pellets)
        if count > most:
            best, most = reach, count
        if 2 * most > len(pellets):
            break
    cells = [c for c in grid.find(CORRIDOR) if best[grid.index(c)] != UNREACHED]
    taken = {*grid.ghosts[:MAX_GHOSTS], *_margin(grid)}
    cells = [cell for cell in cells if cell not in taken] or cells
    x, y = (grid.width - 1) // 2, grid.height * 3 // 4
    return min(cells, key=lambda c: (grid.at(c) == POWER, (c[0] - x) ** 2 + (c[1] - y) ** 2))


def _margin(grid: Grid) -> list[Cell]:
    """Where a whole side is bare floor, as on a map, the floor that leads in to the outer wall."""
    across = [[(x, y) for x in range(grid.width)] for y in range(grid.height)]
    down = [list(column) for column in zip(*across, strict=True)]

    def bare(line: list[Cell]) -> list[Cell]:
        return list(takewhile(lambda cell: grid.at(cell) == FLOOR, line))

    if not any(bare(side) == side for side in (across[0], across[-1], down[0], down[-1])):
        return []
    return [cell for line in across + down for cell in bare(line) + bare(line[::-1])]


def _with_rooms_behind_doors(grid: Grid, reach: list[int]) -> Grid:
    """Floor that only ghosts can get to is house floor."""
    queue = grid.find(INDOORS)
    rooms: dict[Cell, None] = {}
    for cell in queue:
        for other in grid.beside(cell):
            shut_off = grid.at(other) == FLOOR and reach[grid.index(other)] == UNREACHED
            if shut_off and other not in rooms:
                rooms[other] = None
                queue.append(other)
    return grid.painted(rooms, HOUSE) if rooms else grid


def _place_ghosts(
    grid: Grid, reach: list[int], marked: Sequence[Cell], remarks: list[str], place: Place
) -> tuple[Cell, ...]:
    onward = grid.ways_out(reach)
    beds = [cell for cell in onward if grid.at(cell) == HOUSE]
    if len(marked) > MAX_GHOSTS:
        remarks.append(f"{len(marked)} ghosts are marked; the first {MAX_GHOSTS} play")
    if not beds:
        remarks.append("there is no ghost house; an eaten ghost revives at a ghost's start")

    def spare_starts() -> list[Cell]:
        if not beds:
            return _far_cells(grid, reach)
        first = next(iter(onward))
        outside = [onward[first]] if grid.at(first) == DOOR else []
        return [cell for cell in outside if reach[grid.index(cell)] > 2] + beds

    if not marked:
        spares = spare_starts()[:DEFAULT_GHOSTS]
        spares += spares[-1:] * (DEFAULT_GHOSTS - len(spares))
        where = "in the house" if beds else "far from the player"
        remarks.append(f"no ghosts are marked; they start {where}")
        return tuple(spares)
    starts = list(marked[:MAX_GHOSTS])
    shut_in = [i for i, c in enumerate(starts) if c not in onward and reach[grid.index(c)] < 0]
    spares = spare_starts() if shut_in else []
    for count, i in enumerate(shut_in):
        old, starts[i] = starts[i], spares[count % len(spares)]
        remarks.append(f"the ghost at {place(old)} is walled in; it starts at {place(starts[i])}")
    return tuple(starts)


def _far_cells(grid: Grid, reach: list[int]) -> list[Cell]:
    """Four cells in the half of the maze furthest from the player, spread apart."""
    far = max(reach)
    cells = [cell for cell in grid.find(CORRIDOR) if 2 * reach[grid.index(cell)] > far]
    chosen = [max(cells, key=lambda cell: reach[grid.index(cell)])]
    while len(chosen) < DEFAULT_GHOSTS:
        chosen.append(
            max(cells, key=lambda c: min(abs(c[0] - x) + abs(c[1] - y) for x, y in chosen))
        )
    return chosen

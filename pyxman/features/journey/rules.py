"""A journey's keys in cart.toml: `pars`, `tally`, `opens_after`, `feats`, `ending`, `old_order`."""

from json import dumps
from pathlib import Path
from textwrap import wrap
from typing import NamedTuple

from ...games.cart import GameSpec, cart
from ...games.hooks import RuleHooks
from ...games.table import Table, is_misspelling
from .editions import edition_of, old_order_of

ENDINGS = ("lap", "curtain_call")
NAME_LETTERS = 11  # a feat's name has this much room on the tally
CARD_COLUMNS, GUIDE_COLUMNS = 8, 24  # the map's card and the guide each have two lines this long

Icon = tuple[int, int]  # where in the sheet a 7x7 sprite begins


class Feat(NamedTuple):
    """A maze's own third medal, for earning one of a mod's bonuses often enough."""

    bonus: str  # the words that the mod gives to `add_points`
    times: int
    name: str
    how: str
    icon: Icon | None  # None leaves it to the maze's newest rule


class Lock(NamedTuple):
    """A journey opens when this maze of another journey has been cleared."""

    game: GameSpec
    maze: int


def journeys() -> list[GameSpec]:
    return list(filter(pars_of, cart().games.values()))


def pars_of(spec: GameSpec) -> tuple[int, ...]:
    """The seconds to beat in each maze. A game that has them is a journey."""
    pars = spec.table.numbers("pars", 1, 999)
    _need_one_for_each_maze(spec, "pars", len(pars))
    return pars


def has_tally(spec: GameSpec) -> bool:
    """Whether a tally follows each maze, as it always does in a journey."""
    asked_for, is_journey = spec.table.get("tally", bool, False), bool(pars_of(spec))
    return asked_for or is_journey


def ending_of(spec: GameSpec) -> str:
    return spec.table.one_of("ending", ENDINGS, ENDINGS[0])


def feats_of(spec: GameSpec) -> list[Feat | None]:
    """One for each maze. None stands for the usual medal, for eating every ghost."""
    rows = spec.table.get("feats", list, [])
    if not all(isinstance(row, dict) for row in rows):
        raise spec.table.fault("feats", "must be a list of tables, each in { }")
    _need_one_for_each_maze(spec, "feats", len(rows))
    tables = (Table(row, f"{spec.table.path}feats, maze {n}: ") for n, row in enumerate(rows, 1))
    return [_feat(table) if table.data else None for table in tables] or [None] * len(spec.mazes)


def lock_of(spec: GameSpec) -> Lock | None:
    """There is none if the game that it names has been deleted, or is no longer a journey."""
    if "opens_after" not in spec.table:
        return None
    table, games = spec.table.table("opens_after"), cart().games
    name, maze = table.get("game", str), table.number("maze", 1, 999)
    table.refuse_others()
    if name not in games and not is_misspelling(name, games):
        return None
    if name in games and not pars_of(games[name]):
        return None
    earlier = [key for key in list(games)[: list(games).index(spec.name)] if pars_of(games[key])]
    if name not in earlier:
        choices = f": {', '.join(earlier)}" if earlier else ""
        raise table.fault("game", f"is {name!r}, but must be a journey above this one{choices}")
    return Lock(games[name], min(maze, len(games[name].mazes)))  # that game may have been shortened


def _feat(table: Table) -> Feat:
    feat = Feat(
        bonus=table.words("bonus", 31),
        times=table.number("times", 1, 99),
        name=table.words("name", NAME_LETTERS),
        how=table.words("how", 2 * GUIDE_COLUMNS + 1),
        icon=table.pair("icon") if "icon" in table else None,
    )
    for key, words, columns in (
        ("name", feat.name, CARD_COLUMNS),
        ("how", feat.how, GUIDE_COLUMNS),
    ):
        if len(wrap(words, columns)) > 2 or max(map(len, words.split())) > columns:
            raise table.fault(key, f"must fit on two lines of {columns} letters")
    table.asked.add("icon")
    table.refuse_others()
    return feat


def _need_one_for_each_maze(spec: GameSpec, key: str, count: int) -> None:
    if count and count != len(spec.mazes):
        raise spec.table.fault(key, f"must have one for each maze: {len(spec.mazes)}, not {count}")


class JourneyRules(RuleHooks):
    def check(self) -> None:
        for spec in cart().games.values():
            for key in ("opens_after", "feats", "ending"):
                if key in spec.table and not pars_of(spec):
                    raise spec.table.fault(key, "is only for a journey, which is a game with pars")
            for read in (has_tally, lock_of, feats_of, ending_of, old_order_of):
                read(spec)  # which raises CartError if its key is wrong

    def tables_for_update(self, old_engine: Path) -> list[str]:
        if (old_engine / "features/journey/editions.py").exists() or "old_order" in cart().table:
            return []
        lists = [
            f"{spec.name} = {dumps([*map(str, edition_of(spec))], ensure_ascii=False, indent=2)}"
            for spec in journeys()
        ]
        heading = "[old_order]  # the mazes of medals won on Pyxman 1.2; leave it as it is"
        return ["\n".join([heading, *lists])] if lists else []


HOOKS = JourneyRules()

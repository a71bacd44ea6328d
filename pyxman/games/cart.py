"""resources/cart.toml, read into specs. That file describes each key.

The title needs only this much, so the rules of a game are read later, in rulesets.py.
"""

import re
import tomllib
from enum import StrEnum, auto
from functools import cache
from typing import NamedTuple

from .. import RESOURCES
from ..encoding import as_text
from .table import REQUIRED, CartError, Table

MENUS = {"title": 4, "more": 5, "tributes": 6}  # with the most games that each has room for
GHOSTS = 4
TILE_SETS = 8
TUNES = 8
FRUIT = 8
SPEEDS = range(10, 241)
NAME = r"[a-z0-9][a-z0-9_-]{0,31}"
NAME_RULE = "may hold only small letters, digits, - and _, and at most 32"


class Engine(StrEnum):
    MAIN = auto()
    PICO1K = auto()


class World(NamedTuple):
    title: str
    tiles: int  # its set of wall tiles in the sheet
    edge: int  # the colours of its walls, where they are plain
    fill: int
    tune: int | None = None


PLAIN = World("Maze", TILE_SETS - 1, 12, 1)  # for a cart with no worlds


class GhostSpec(NamedTuple):
    name: str
    colour: int
    habit: str
    table: Table  # its target rule


class GameSpec(NamedTuple):
    name: str  # on the command line and in saves
    title: str
    blurb: str
    menu: str
    engine: Engine
    mazes: tuple[str, ...]  # none: they are generated
    worlds: tuple[World, ...]
    levels: str
    daily: bool
    pars: tuple[int, ...]  # in seconds, for each world; none unless it is a journey
    tally: bool
    intermissions: bool
    two_players: bool
    green_fright: bool
    tune: int | None
    siren: bool
    rules: Table
    landmarks: Table
    race: Table  # empty, unless it is played against the clock

    @property
    def takes_boards(self) -> bool:
        return bool(self.mazes) and self.engine is Engine.MAIN

    @property
    def is_race(self) -> bool:
        return bool(self.race.data) and self.engine is Engine.MAIN

    @property
    def timed(self) -> bool:
        """Whether it is won on time, not on points."""
        return self.engine is Engine.PICO1K

    def world(self, level: int) -> World:
        return self.worlds[(level - 1) % len(self.worlds)]

    def tune_in(self, world: World) -> int | None:
        """None stands for the siren."""
        if self.siren:
            return None
        return world.tune if self.tune is None else self.tune


class LessonSpec(NamedTuple):
    name: str
    persona: int
    rule: str
    trick: str
    hint: str
    pac_speed: int
    ghost_speed: int
    drawing: str


class Cart(NamedTuple):
    title: str
    id: str
    author: str
    description: str
    has_logo: bool  # the sheet's spells this title
    address: str
    fruit: tuple[str, ...]
    cast: tuple[GhostSpec, ...]
    worlds: dict[str, World]
    games: dict[str, GameSpec]
    lessons: dict[str, LessonSpec]
    credits: tuple[tuple[str, str], ...]  # each with its heading

    @property
    def main_game(self) -> GameSpec:
        return next(iter(self.games.values()))

    @property
    def maze_game(self) -> GameSpec | None:
        """The one under whose rules players' own mazes are played."""
        return next((game for game in self.games.values() if game.takes_boards), None)

    @property
    def mixable_games(self) -> list[GameSpec]:
        """A race is left out: its board, its levels and its lives are not for choosing."""
        return [g for g in self.games.values() if g.engine is Engine.MAIN and not g.is_race]

    @property
    def title_games(self) -> list[GameSpec]:
        return self.games_in("title")

    def games_in(self, *menus: str) -> list[GameSpec]:
        return [game for game in self.games.values() if game.menu in menus]


def resource(name: str) -> bytes:
    try:
        return (RESOURCES / name).read_bytes()
    except OSError as problem:
        raise CartError(f"{name}: {problem.strerror}") from None


@cache
def cart() -> Cart:
    return read_cart(as_text(resource("cart.toml")))


def read_cart(text: str) -> Cart:
    try:
        top = Table(tomllib.loads(text))
    except tomllib.TOMLDecodeError as problem:
        raise CartError(f"cart.toml: {problem}") from None
    title, name = _line(top, "title"), top.get("id", str)
    if not title:
        raise top.fault("title", "must not be empty")
    if not re.fullmatch(NAME, name):
        raise top.fault("id", NAME_RULE)
    group = top.table("cast")
    names = {key: group.table(key).words("name", 9) for key in group.data}
    cast = {key: _ghost(table, names) for key, table in top.tables("cast")}
    if len(cast) != GHOSTS:
        raise top.fault("cast", f"must have {GHOSTS} ghosts, not {len(cast)}")
    worlds = {key: _world(table) for key, table in top.tables("worlds")} or {"plain": PLAIN}
    lessons = [_lesson(key, table, cast, names) for key, table in top.tables("lessons")]
    fruit = top.names("fruit")
    if len(fruit) > FRUIT:
        raise top.fault("fruit", f"must name at most {FRUIT}, not {len(fruit)}")
    author, thanks = _line(top, "author", ""), top.table("credits")
    credits = {"Made by": author} if author else {}
    credits |= {heading: thanks.get(heading, str) for heading in thanks.data}
    address = top.get("address", str, "")
    if not re.fullmatch(r"(https?://[^\s#]+)?", address):
        raise top.fault("address", "must begin with https://, and hold no space or #")
    whole = Cart(
        title=title,
        id=name,
        author=author,
        description=top.words("description", 60, ""),
        has_logo=top.get("logo", str, "").lower() == title.lower(),
        address=address,
        fruit=fruit,
        cast=tuple(cast.values()),
        worlds=worlds,
        games=_games(top, worlds),
        lessons={lesson.name: lesson for lesson in lessons},
        credits=tuple(credits.items()),
    )
    top.refuse_others()
    return whole


def _line(table: Table, key: str, default: str = REQUIRED) -> str:
    """In any alphabet: a window and a page can show it, if the screen cannot."""
    return " ".join(table.get(key, str, default).split())


def _about_ghosts(table: Table, key: str, most: int, names: dict[str, str]) -> str:
    """Words in which {blinky} stands for the name in [cast.blinky]."""
    words = table.get(key, str)
    for ghost, name in names.items():
        words = words.replace(f"{{{ghost}}}", name)
    if stray := re.search(r"\{.*?\}", words):
        raise table.fault(key, f"has {stray[0]}, but the cast is {', '.join(names)}")
    return table.fitted(key, words, most, needed=False)


def _ghost(table: Table, names: dict[str, str]) -> GhostSpec:
    table.get("target", str)
    name, colour = table.get("name", str).upper(), table.number("colour", 1, 15)
    return GhostSpec(name, colour, _about_ghosts(table, "habit", 23, names), table)


def _world(table: Table) -> World:
    title, tiles = table.words("title", 12), table.number("tiles", 0, TILE_SETS - 1)
    edge, fill = table.number("edge", 0, 15), table.number("fill", 0, 15)
    return World(title, tiles, edge, fill, _tune(table))


def _tune(table: Table) -> int | None:
    number = table.number("tune", 0, TUNES - 1, 0)
    return number if "tune" in table else None


def _games(top: Table, worlds: dict[str, World]) -> dict[str, GameSpec]:
    games = [_game(key, table, worlds) for key, table in top.tables("games")]
    if not games:
        raise top.fault("games", "must have at least one table")
    games[0] = games[0]._replace(menu="title")  # the main game, whatever its table says
    for menu, room in MENUS.items():
        for game in [game for game in games if game.menu == menu][room:]:
            raise top.fault(f"games.{game.name}.menu", f"is {menu}, which holds only {room} games")
    return {game.name: game for game in games}


def _game(name: str, table: Table, worlds: dict[str, World]) -> GameSpec:
    if not re.fullmatch(NAME, name):
        raise CartError(f"cart.toml: the name in [games.{name}] {NAME_RULE}")
    engine = Engine(table.one_of("engine", list(Engine), Engine.MAIN.value))
    mazes, pars = table.files("mazes"), table.numbers("pars", 1, 999)
    if pars and len(pars) != len(mazes):
        raise table.fault("pars", f"must have one for each maze: {len(mazes)}, not {len(pars)}")
    for key in ("pars", "levels", "race", "rules", "landmarks", "daily", "two_players"):
        if key in table and engine is not Engine.MAIN:
            raise table.fault(key, "is only for games of the main engine")
    if engine is not Engine.MAIN and len(mazes) != 1:
        raise table.fault("mazes", "must name one file, for this engine")
    for key in ("mazes", "two_players", "tally", "intermissions"):
        if table.data.get(key) and "race" in table:
            raise table.fault(key, "is not for a race")
    return GameSpec(
        name=name,
        title=table.words("title", 12).upper(),
        blurb=table.words("blurb", 30, ""),
        menu=table.one_of("menu", MENUS, "more"),
        engine=engine,
        mazes=mazes,
        worlds=tuple(worlds[key] for key in table.names("worlds", worlds) or worlds),
        levels=table.file("levels", table.get("levels", str)) if engine is Engine.MAIN else "",
        daily=table.get("daily", bool, False),
        pars=pars,
        tally=table.get("tally", bool, False) or bool(pars),
        intermissions=table.get("intermissions", bool, False),
        two_players=table.get("two_players", bool, False),
        green_fright=table.get("green_fright", bool, False),
        tune=_tune(table),
        siren=table.get("siren", bool, False),
        rules=table.table("rules"),
        landmarks=table.table("landmarks"),
        race=table.table("race"),
    )


def _lesson(
    name: str, table: Table, cast: dict[str, GhostSpec], names: dict[str, str]
) -> LessonSpec:
    ghost = table.one_of("ghost", cast)
    taught, target = table.get("target", str), cast[ghost].table.get("target", str)
    if taught != target:
        advice = "rewrite the lesson, or delete it"
        raise table.fault("target", f"is {taught}, but cast.{ghost}.target is {target}: {advice}")
    return LessonSpec(
        name=f"lessons.{name}",
        persona=list(cast).index(ghost),
        rule=_about_ghosts(table, "rule", 80, names),
        trick=_about_ghosts(table, "trick", 100, names),
        hint=_about_ghosts(table, "hint", 16, names),
        pac_speed=table.number("pac_speed", SPEEDS[0], SPEEDS[-1]),
        ghost_speed=table.number("ghost_speed", SPEEDS[0], SPEEDS[-1]),
        drawing=table.get("maze", str),
    )

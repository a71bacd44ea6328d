"""resources/cart.toml, read into specs. That file describes each key.

A game's rules are read when it is first played, in rules_table.py.
"""

import re
import tomllib
from collections.abc import Collection
from functools import cache
from typing import NamedTuple

from ..cart_files import CartError, resource
from ..encoding import as_text
from ..feature_table import FEATURES
from ..rules.maze import CORNERS
from .table import REQUIRED, Table, is_misspelling

ART, PALETTE = "pyxman.pyxres", "pyxman.pyxpal"
MENUS = {"title": 5, "more": 5, "tributes": 6}  # each menu, and how many games it holds
MOST_GHOSTS = 8  # in a cast
TILE_SETS = 8
TUNES = 8
FRUIT = 8
# The keys of `[words]`, and how many letters the screens have room for.
WORDS = {"enemy": 7, "enemies": 8, "pellet": 7, "pellets": 8, "power_pellet": 12}
SPEEDS = range(10, 241)
NAME = r"[a-z0-9][a-z0-9_-]{0,31}"
NAME_RULE = "may hold only small letters, digits, - and _, and at most 32"


class World(NamedTuple):
    title: str
    tiles: int  # its set of wall tiles in the sheet
    edge: int  # the colours of its walls, where they are plain
    fill: int
    tune: int | None = None


PLAIN = World("Maze", TILE_SETS - 1, 12, 1)  # for a cart with no worlds


class GhostSpec(NamedTuple):
    key: str  # as in [cast.KEY]
    name: str
    colour: int
    habit: str
    corner: int  # its place in CORNERS
    table: Table  # which names its target rule


class GameSpec(NamedTuple):
    name: str  # on the command line and in saves
    title: str
    blurb: str
    menu: str
    mazes: tuple[str, ...]  # none, if they are generated
    maze_at: tuple[tuple[int, str], ...]  # a level and its maze, among the generated ones
    repeat_from: int  # after the last maze, play goes round to this one, counted from 1
    worlds: tuple[World, ...]
    levels: str
    daily: bool
    two_players: bool
    green_fright: bool
    tune: int | None
    siren: bool
    steady_tempo: bool  # its tunes keep in step with the clock that its mods read
    mods: tuple[str, ...]  # the names of files in mods/
    guests: tuple[GhostSpec, ...]  # ghosts of its own, for mazes with more than four starts
    table: Table  # for the keys that its game type and the features read

    @property
    def needs_pellets(self) -> bool:
        return self.table.table("rules").data.get("clears") != "mod"

    @property
    def maze_files(self) -> tuple[str, ...]:
        return (*self.mazes, *(file for _, file in self.maze_at))

    def maze_number(self, level: int) -> int:
        """Which of its own mazes a level is played in, from 1."""
        return in_first_round(level, len(self.mazes), self.repeat_from)

    def world(self, level: int) -> World:
        level = self.maze_number(level) if self.repeat_from > 1 else level
        return self.worlds[(level - 1) % len(self.worlds)]

    def tune_in(self, world: World) -> int | None:
        """The tune for a level in that world, or None if the siren sounds."""
        if self.siren:
            return None
        return world.tune if self.tune is None else self.tune


def in_first_round(level: int, count: int, repeat_from: int) -> int:
    if level <= count:
        return level
    return repeat_from + (level - repeat_from) % (count - repeat_from + 1)


class Cart(NamedTuple):
    title: str
    id: str
    author: str
    description: str
    has_logo: bool  # the logo in the sheet spells this title
    address: str
    fruit: tuple[str, ...]
    cast: tuple[GhostSpec, ...]
    worlds: dict[str, World]
    games: dict[str, GameSpec]
    credits: tuple[tuple[str, str], ...]  # each is a heading and its words
    words: dict[str, str]  # its own, for ghosts and pellets: see words.py
    features: tuple[str, ...]  # those that this cart uses
    table: Table  # for the keys that the features read
    unknown: tuple[CartError, ...]  # a complaint for each key that nothing here reads

    @property
    def main_game(self) -> GameSpec:
        return next(iter(self.games.values()))

    @property
    def personas(self) -> tuple[GhostSpec, ...]:
        """Every ghost: the cast, and then each game's guests. A persona is a place in this."""
        return self.cast + tuple(guest for game in self.games.values() for guest in game.guests)

    @property
    def title_games(self) -> list[GameSpec]:
        return self.games_in("title")

    def games_in(self, *menus: str) -> list[GameSpec]:
        return [game for game in self.games.values() if game.menu in menus]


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
    cast = _cast(top, ())
    if not cast:
        raise top.fault("cast", "must have at least one ghost")
    worlds = {key: _world(table) for key, table in top.tables("worlds")} or {"plain": PLAIN}
    fruit = top.names("fruit")
    if len(fruit) > FRUIT:
        raise top.fault("fruit", f"must name at most {FRUIT}, not {len(fruit)}")
    author, thanks = _line(top, "author", ""), top.table("credits")
    credits = {"Made by": author} if author else {}
    credits |= {heading: thanks.get(heading, str) for heading in thanks.data}
    address = top.get("address", str, "")
    if not re.fullmatch(r"(https?://[^\s#]+)?", address):
        raise top.fault("address", "must begin with https://, and hold no space or #")
    top.words("description", 60, "")  # it must fit the cover, but elsewhere it keeps its accents
    description, logo = _line(top, "description", ""), top.get("logo", str, "")
    words = _words(top.table("words"))
    games, unknown = _games(top, worlds, cast)
    features = _features(top, games.values(), unknown)
    unknown += top.unknown_keys(key for feature in FEATURES for key in feature.cart_keys)
    return Cart(
        title=title,
        id=name,
        author=author,
        description=description,
        has_logo=logo.lower() == title.lower(),
        address=address,
        fruit=fruit,
        cast=cast,
        worlds=worlds,
        games=games,
        credits=tuple(credits.items()),
        words=words,
        features=features,
        table=top,
        unknown=tuple(unknown),
    )


def _line(table: Table, key: str, default: str = REQUIRED) -> str:
    """One line in any alphabet. The window's title can show letters that the screen cannot."""
    return " ".join(table.get(key, str, default).split())


def _words(table: Table) -> dict[str, str]:
    words = {key: table.words(key, most, "") for key, most in WORDS.items()}
    table.refuse_others()
    for pair in (("enemy", "enemies"), ("pellet", "pellets")):
        for key, other in (pair, pair[::-1]):
            if words[other] and not words[key]:
                raise table.fault(key, f"is missing, though {other} is there")
    return {key: word for key, word in words.items() if word}


def about_ghosts(table: Table, key: str, most: int, names: dict[str, str]) -> str:
    """Words in which {blinky} stands for the name in [cast.blinky]."""
    words = table.get(key, str)
    for ghost, name in names.items():
        words = words.replace(f"{{{ghost}}}", name)
    if stray := re.search(r"\{.*?\}", words):
        raise table.fault(key, f"has {stray[0]}, but the cast is {', '.join(names)}")
    return table.fitted(key, words, most, needed=False)


def _cast(owner: Table, others: tuple[GhostSpec, ...]) -> tuple[GhostSpec, ...]:
    """The ghosts in a `cast` table, who come after the `others`."""
    group, ghosts = owner.table("cast"), []
    if len(group.data) > MOST_GHOSTS:
        raise owner.fault("cast", f"makes {len(group.data)} ghosts, and the most is {MOST_GHOSTS}")
    names = {ghost.key: ghost.table.get("name", str) for ghost in others}
    names |= {key: group.table(key).words("name", 9) for key in group.data}
    for place, (key, table) in enumerate(owner.tables("cast"), len(others)):
        table.get("target", str)
        name, colour = table.words("name", 9).upper(), table.number("colour", 1, 15)
        habit = table.get("habit", str, "") and about_ghosts(table, "habit", 23, names)
        corner = CORNERS.index(table.one_of("corner", CORNERS, CORNERS[place % len(CORNERS)]))
        ghosts.append(GhostSpec(key, name, colour, habit, corner, table))
    return tuple(ghosts)


def _world(table: Table) -> World:
    title, tiles = table.words("title", 12), table.number("tiles", 0, TILE_SETS - 1)
    edge, fill = table.number("edge", 0, 15), table.number("fill", 0, 15)
    return World(title, tiles, edge, fill, _tune(table))


def _tune(table: Table) -> int | None:
    number = table.number("tune", 0, TUNES - 1, 0)
    return number if "tune" in table else None


def _features(top: Table, games: Collection[GameSpec], unknown: list[CartError]) -> tuple[str, ...]:
    optional = [feature.name for feature in FEATURES if not feature.game_keys]
    left_out = top.names("leave_out")
    for name in sorted(set(left_out) - set(optional)):
        unknown.append(top.fault("leave_out", f"may name {', '.join(optional)}, but not {name!r}"))
        if is_misspelling(name, optional):
            raise unknown[-1]
    keys_used = {key for game in games for key, value in game.table.data.items() if value}
    return tuple(
        feature.name
        for feature in FEATURES
        if keys_used & set(feature.game_keys) or feature.name in set(optional) - set(left_out)
    )


def _games(
    top: Table, worlds: dict[str, World], cast: tuple[GhostSpec, ...]
) -> tuple[dict[str, GameSpec], list[CartError]]:
    """A game that is built on a feature whose folder has been deleted is left out."""
    group, games, unknown = top.table("games"), [], []
    for name in group.data:
        game = _game(name, group.table(name), worlds, cast)
        strays = game.table.unknown_keys(key for feature in FEATURES for key in feature.game_keys)
        unknown += strays
        if not strays or (game.levels and not game.table.has_unknown_table()):
            games.append(game)
    if not games:
        raise next(iter(unknown), top.fault("games", "must have at least one table"))
    games[0] = games[0]._replace(menu="title")  # the main game, whatever its table says
    for menu, room in MENUS.items():
        for game in [game for game in games if game.menu == menu][room:]:
            advice = "choose another `menu`, or delete a game"
            raise top.fault(
                f"games.{game.name}.menu", f"is {menu}, which holds only {room} games; {advice}"
            )
    return {game.name: game for game in games}, unknown


def _maze_at(game: Table) -> tuple[tuple[int, str], ...]:
    table = game.table("maze_at")
    if table.data and game.files("mazes"):
        raise game.fault("maze_at", "is for a game with no `mazes`, whose others are generated")
    for level in table.data:
        if not re.fullmatch(r"[1-9][0-9]{0,2}", level):
            raise table.fault(level, 'must be a level, as in maze_at = { 9 = "finale.txt" }')
    return tuple(sorted((int(at), table.file(at, table.get(at, str))) for at in table.data))


def _game(
    name: str, table: Table, worlds: dict[str, World], cast: tuple[GhostSpec, ...]
) -> GameSpec:
    if not re.fullmatch(NAME, name):
        raise CartError(f"cart.toml: the name in [games.{name}] {NAME_RULE}")
    table.asked |= {"rules", "landmarks"}  # these are read with the game's rules
    return GameSpec(
        name=name,
        title=table.words("title", 12).upper(),
        blurb=table.words("blurb", 30, ""),
        menu=table.one_of("menu", MENUS, "more"),
        mazes=table.files("mazes"),
        maze_at=_maze_at(table),
        repeat_from=table.number("repeat_from", 1, len(table.files("mazes")) or 1, 1),
        worlds=tuple(worlds[key] for key in table.names("worlds", worlds) or worlds),
        levels=table.get("levels", str, ""),
        daily=table.get("daily", bool, False),
        two_players=table.get("two_players", bool, False),
        green_fright=table.get("green_fright", bool, False),
        tune=_tune(table),
        siren=table.get("siren", bool, False),
        steady_tempo=table.get("steady_tempo", bool, False),
        mods=tuple(file.removesuffix(".py") for file in table.files("mods")),
        guests=_cast(table, cast),
        table=table,
    )

"""A match at the start of a life, as plain numbers, so that CONTINUE can skip the keys before it.

Pac-Man and the ghosts are made afresh for each life, and a player who waits for his turn is at the
start of one too. So only a few things need storing, and the game's own methods make the rest.
"""

import base64
import json
import zlib
from typing import NamedTuple

from ..rules.game import OVER, GameState
from ..rules.goals import ClearMazes
from ..rules.house import CountingHouse
from ..rules.match import Match
from .packing import MAX_UNPACKED
from .run import Run


class Player(NamedTuple):
    """All that one player's game brings from one life to the next."""

    score: int
    level: int
    lives: int
    ticks: int  # the luck of a life comes from this and the seed
    frozen_until: int
    keys: int  # those held in the life's first tick
    pellets: str  # the kind in each cell, in hexadecimal
    house_counts: list[tuple[int, int]]  # a ghost's index, and the pellets counted for it


class Checkpoint(NamedTuple):
    tick: int
    keys_crc: int  # of the keys before that tick
    turn: int
    is_new_level: bool  # otherwise a life has just been lost
    players: list[Player]
    memories: list[list[int]]  # what each of the game's listeners needs to go on from here

    @classmethod
    def of(cls, run: Run, is_new_level: bool, memories: list[list[int]]) -> "Checkpoint | None":
        """Call as a life begins. There is none unless the numbers give this very match back."""
        game_type = run.setup.game_type
        if not game_type.allows("carried") or game_type.rules.mods or run.over:
            return None
        match = run.match.copy()
        players = list(map(_player_of, match.games))
        made = cls(run.ticks, zlib.crc32(run.keys), match.turn, is_new_level, players, memories)
        return made if made.agrees_with(match) else None

    @classmethod
    def unpack(cls, text: str, keys: bytes) -> "Checkpoint":
        """Raises one of the store's DAMAGE if it is damaged, or was made for other keys."""
        try:
            data = zlib.decompressobj().decompress(base64.b64decode(text), MAX_UNPACKED)
        except zlib.error as problem:
            raise ValueError(problem) from None
        found = cls(*json.loads(data))
        players = [Player(*fields) for fields in found.players]
        numbers = [found.tick, found.turn, *(n for memory in found.memories for n in memory)]
        for *figures, _, house_counts in players:
            numbers += [*figures, *(n for pair in house_counts for n in pair)]
        if not all(type(number) is int and number >= 0 for number in numbers):
            raise ValueError("a checkpoint holds only whole numbers")
        if found.tick > len(keys) or found.keys_crc != zlib.crc32(keys[: found.tick]):
            raise ValueError("the checkpoint belongs to other keys")
        return found._replace(players=players)

    def pack(self) -> str:
        return base64.b64encode(zlib.compress(json.dumps(self).encode(), level=1)).decode()

    def match(self, like: Match) -> Match:
        """The match that it stands for. `like` is the same run's match, at any tick."""
        match = Match([])
        for number, (player, other) in enumerate(zip(self.players, like.games, strict=True)):
            match.games.append(_game_of(player, other, self.is_new_level and number == self.turn))
        match.turn = self.turn
        if match.over:
            raise ValueError("no life begins in a match that is over")
        return match

    def agrees_with(self, match: Match) -> bool:
        """Of a player who is out, only the numbers count: his actors never move or show again."""
        games = zip(self.match(match).games, match.games, strict=True)
        return self.turn == match.turn and all(
            _player_of(ours) == _player_of(theirs) if theirs.phase is OVER else ours == theirs
            for ours, theirs in games
        )


def _player_of(game: GameState) -> Player:
    level = game.level
    counts = level.house.counts if isinstance(level.house, CountingHouse) else {}
    return Player(
        score=game.score,
        level=level.number,
        lives=game.lives,
        ticks=game.ticks,
        frozen_until=game.frozen_until,
        keys=game.keys,
        pellets=level.pellets.dump().hex(),
        house_counts=list(counts.items()),
    )


def _game_of(player: Player, like: GameState, is_new_level: bool) -> GameState:
    game = GameState(like.rules, ClearMazes(), max(1, player.level - is_new_level), like.seed)
    game.score, game.lives = player.score, player.lives
    game.ticks, game.frozen_until = player.ticks, player.frozen_until
    if is_new_level:
        game.next_level()
    elif player.ticks:  # otherwise he has yet to have a turn
        game.next_life()
    if not player.lives:
        game.enter(OVER)
    game.keys = player.keys
    game.pac.steering.press(player.keys)

    level, pellets = game.level, bytes.fromhex(player.pellets)
    if len(pellets) != len(level.maze.pellets):
        raise ValueError("the pellets are those of another maze")
    level.pellets.load(level.maze.board, pellets)
    level.left = level.pellets.count()
    if isinstance(level.house, CountingHouse):
        level.house.counts = dict(player.house_counts)
    return game

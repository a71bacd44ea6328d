"""Handing the player a code, with a few words to send along with it."""

from collections.abc import Callable

from ...boards.board import Board
from ...console import host
from ...games.cart import cart
from ...games.codes import maze_code, run_code
from ...games.days import day_of
from ...games.packing import CodeError
from ...games.ranking import unusual_settings
from ...games.replay import Replay
from ...storage.options import Options
from ...ui.menu import message
from ...ui.scene import Scene
from ...ui.words import reason, sentence


def share_run(back: Scene, replay: Replay) -> Scene:
    if replay.initials == Options().initials:  # a friend would take the default for a name
        replay = replay._replace(initials="")
    setup, score = replay.setup, replay.best.score
    game = replay.title.title()
    if setup.spec.daily and not replay.why_unplayable():
        game += f" {day_of(setup.seed)}"
    settings = [] if replay.why_unplayable() else unusual_settings(replay)
    words = f"{replay.initials or 'I'} scored {score} in {cart().title} {game}"
    words += f" ({', '.join(settings)})" if settings else ""
    stem = f"{cart().id}-{replay.title.lower()}-{score}"
    return _share(back, stem, f"{words}. Can you beat it?", lambda: run_code(replay))


def share_maze(back: Scene, board: Board) -> Scene:
    words = f"Try my maze for {cart().title}: {board.name}"
    return _share(back, f"{cart().id}-{board.name}", words, lambda: maze_code(board))


def _share(back: Scene, stem: str, words: str, code: Callable[[], str]) -> Scene:
    # A page in a frame never sees the link's code, so a link to such a page needs pasting too.
    own = host.address()
    address = own or cart().address
    how = "" if own else "In the game, choose MORE, then OPEN A CODE.\n"
    try:
        said = host.share(stem, f"{words}\n{how}{address + '#' if address else ''}{code()}\n")
    except OSError as problem:
        return message(back, "CANNOT SHARE", sentence(reason(problem)))
    except CodeError as problem:
        return message(back, "CANNOT SHARE", sentence(problem))
    return message(back, "SEND THIS FILE", said) if said else back

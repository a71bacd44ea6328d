"""Codes: small, hard to damage unnoticed, and safe to open whoever made them."""

import json
import re
import textwrap
import tracemalloc
import zlib
from dataclasses import replace
from itertools import islice

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from playing import DATA, board_of
from soak import random_keys, rough_board

from pyxman.boards.board import Grid
from pyxman.boards.check import settle
from pyxman.boards.generate import generate
from pyxman.foresight.bot import Bot
from pyxman.games.cart import cart
from pyxman.games.codes import DIGITS, find_codes, maze_code, run_code
from pyxman.games.packing import MAX_TICKS, CodeError, pack_run, unpack_maze, unpack_run
from pyxman.games.replay import Replay
from pyxman.games.run import Run
from pyxman.games.setup import Setup
from pyxman.rng import Rng

MAZE = board_of("name: Caf\xe9 <b>\n#######\n#o...G#\n#.###.#\n#..P..#\n#######")


def recorded(ticks=900, **choices):
    run = Run(Setup.of(**choices), islice(random_keys(Rng(1)), ticks))
    return Replay.of(run, 85, "JO", "2026-12-26")


RUN = recorded(seed=7, board=MAZE, players=2, steering="step", quirks=False)
CODE = run_code(RUN)


def found(text):
    codes = find_codes(text if isinstance(text, bytes) else text.encode())
    if codes and isinstance(codes[0], CodeError):
        raise codes[0]
    return codes[0] if codes else None


def refusal(text):
    with pytest.raises(CodeError) as caught:
        found(text)
    return str(caught.value)


def deflated(data):
    return zlib.compress(data, wbits=-15)


@pytest.mark.parametrize("game", cart().games)
def test_a_run_of_any_game_comes_back_whole(game):
    replay = recorded(game=game, seed=-(10**30))
    assert re.fullmatch("[0-9A-Za-z]+", run_code(replay))
    assert found(run_code(replay)) == replay
    assert not replay.why_unplayable()


@given(st.integers(0, 10**6))
def test_any_maze_comes_back_whole(seed):
    board = rough_board(Rng(seed))
    assert found(maze_code(board)) == board


@pytest.mark.parametrize(
    "text",
    [
        f"Look! {CODE} and that is 1 good run",
        f"https://example.org/game/#{CODE}.",
        "\r\n> ".join(textwrap.wrap(CODE, 17)),
        "%20".join(textwrap.wrap(CODE, 40)),
        f"`{CODE[:30]}\u200b\xad{CODE[30:]}`",
        f"It begins {CODE[:20]}... here is all of it: {CODE}",
        CODE.encode("utf-16"),
    ],
    ids=range(7),
)
def test_what_stands_around_a_code_or_breaks_it_up_is_ignored(text):
    assert found(text) == RUN


def test_text_with_no_code_has_none():
    assert found("PYXMAN 1 is a game\n#####\n#P.G#\n#####") is None


def test_every_cut_and_every_slip_is_refused():
    for place in range(5, len(CODE)):
        assert "cut short" in refusal(CODE[:place])
        other = DIGITS[(DIGITS.index(CODE[place]) + 1 + place) % 62]
        if other != CODE[place]:
            assert "damaged" in refusal(CODE[:place] + other + CODE[place + 1 :])


def test_a_newer_code_says_so():
    assert "newer version" in refusal(CODE.replace("PYXR1", "PYXR3"))


def test_the_limits_are_refused_before_all_is_unpacked():
    line = b'["pocket",0,1,"classic","held",3,1,100,"","",0,20000,[0,1,3]]\n'
    bombs = {
        "1 MB": deflated(bytes(50_000_000)),
        "12 hours": deflated(line + bytes(20000) + b"\xff" * 20000),
    }
    for cause, bomb in bombs.items():
        tracemalloc.start()
        with pytest.raises(CodeError, match=cause):
            unpack_run(bomb)
        assert tracemalloc.get_traced_memory()[1] < 4_000_000
        tracemalloc.stop()
    assert len(unpack_run(pack_run(RUN._replace(keys=bytes(MAX_TICKS)))).keys) == MAX_TICKS


@settings(max_examples=600)
@given(
    st.lists(
        st.tuples(
            st.integers(0, 999),
            st.binary(max_size=3) | st.sampled_from([b"[", b"-1", b"null", b"9" * 9, b'"', b"1e3"]),
        ),
        max_size=4,
    ),
    st.integers(0, 2),
)
def test_any_forgery_is_refused_or_plays(changes, cut):
    data = bytearray(zlib.decompress(pack_run(RUN), wbits=-15))
    for place, new in changes:
        data[place % len(data) : place % len(data) + cut] = new
    with pytest.raises(CodeError):
        unpack_maze(deflated(data))
    try:
        replay = unpack_run(deflated(data))
    except CodeError as problem:
        assert "\n" not in str(problem)
        return
    if not replay.why_unplayable():
        assert Run(replay.setup, replay.keys[:200]).ticks <= 200


@given(st.text(DIGITS, max_size=80), st.sampled_from(["PYXR1", "PYXM1", "PYXR0"]))
def test_random_letters_are_refused(letters, mark):
    assert refusal(mark + letters)


def hasty_keys():
    """Three presses a second, each let go before the next: more changes than a bot makes."""
    rng = Rng(0)
    while True:
        yield from [1 << rng.below(4)] * (4 + rng.below(16))
        yield from [0] * (1 + rng.below(16))


@pytest.mark.parametrize("game", ["pocket", "rush"])
def test_two_minutes_fit_in_1000_characters(game):
    run = Run(Setup.of(game, seed=123_456_789))
    for keys in islice(Bot(run.game), 7300):
        run.tick(keys)
    replay = Replay.of(run, 100, "JOE", "2026-12-26")
    assert len(run_code(replay)) <= 1000
    assert len(run_code(replay._replace(keys=bytes(islice(hasty_keys(), 7300))))) <= 1000


def test_a_15x15_maze_fits_in_200_characters():
    rng = Rng(0)
    noise = [
        "".join(rng.choice("#...o ") if x % 2 and y % 2 else "." for x in range(15))
        for y in range(15)
    ]
    for board in (
        *(generate(seed, 15, 15) for seed in range(20)),
        settle(Grid(tuple(row.replace(" ", "#") for row in noise)), [], None, ()),
    ):
        assert len(maze_code(replace(board, name="A long name for a maze"))) <= 200


@pytest.mark.parametrize(
    "line",
    (DATA / "golden" / "codes.jsonl").read_text().splitlines(),
    ids=lambda line: json.loads(line)["name"],
)
def test_a_golden_code_still_opens_and_plays(line):
    case = json.loads(line)
    content = found(case["code"])
    if "rows" in case:
        assert (content.name, list(content.rows)) == (case["name"], case["rows"])
        return
    assert not content.why_unplayable()
    assert [list(each) for each in Run(content.setup, content.keys).state.standings()] == case[
        "standings"
    ]

"""`pyxman bot`, and the bots of docs/bots.md."""

import multiprocessing
import os
import re
import signal
import subprocess
import sys

import pytest
from playing import ROOT
from swamp import fences

import pyxman
from pyxman.cli import main
from pyxman.console.controls import Button
from pyxman.contest import referee
from pyxman.contest.live import Live
from pyxman.contest.player import Player
from pyxman.contest.table import Progress
from pyxman.games.setup import Setup
from pyxman.making.cart_builder import cart_files

MANUAL = {
    name[1]: source
    for source in fences("bots.md", "python")
    if (name := re.match(r"# (\w+\.py)\n", source))
}
BOTS = {
    "left.py": "def act(game):\n    print('thinking')\n    return 'L'",
    "dice.py": "import random\ndef act(game):\n    return random.choice('LRUD')",
    "late.py": "def act(game):\n    if game.ticks == 150:\n        1 / 0\n    return ''",
}


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    for name, source in (MANUAL | BOTS).items():
        (tmp_path / name).write_text(source)
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    return tmp_path


def python(*args, cwd=None):
    env = os.environ | {"PYTHONPATH": str(ROOT)}
    return subprocess.run([sys.executable, *args], cwd=cwd, env=env, capture_output=True, text=True)


def bot(*args):
    return python("-m", "pyxman", "bot", *args)


def rows(printed):
    return {line.split()[0]: line.split()[1:] for line in printed.splitlines()[1:]}


def first_maze(name, seed):
    game, bot = pyxman.new_game("pocket", seed=seed, mind="wander", lives=1), {}
    exec(MANUAL[name], bot)
    while game.phase in ("ready", "play") and game.ticks < 2400:
        game.step(bot["act"](game))
    return game


@pytest.mark.slow
def test_the_manuals_searches_outlive_its_greedy_bot():
    assert [first_maze("greedy.py", seed).phase for seed in (0, 1, 2)] == ["clear", *["dying"] * 2]
    assert first_maze("astar.py", 2).phase == "clear"
    game = first_maze("expectimax.py", 2)
    assert game.phase != "dying" and game.score > 1500


@pytest.mark.slow
def test_the_manuals_learner_improves_with_no_window_and_no_scene():
    shortened = MANUAL["learner.py"].replace("(0, 1, 4, 16)", "(0, 2)")
    loaded = "import sys; assert not [m for m in sys.modules if m == 'pyxel' or 'scenes' in m]"
    done = python("-c", shortened + loaded)
    scores = [int(line.split()[-1]) for line in done.stdout.splitlines()]
    assert (done.stderr, len(scores)) == ("", 2) and scores[1] > 5 * scores[0]


@pytest.mark.slow
def test_the_table_has_what_each_bot_scores_on_the_same_seeds():
    done = bot("left.py", "greedy.py", "--seeds", "2", "--seed", "5")
    greedy, scores, cleared = {}, [], 0
    exec(MANUAL["greedy.py"], greedy)
    for game in (pyxman.new_game(seed=5), pyxman.new_game(seed=6)):
        while not game.over:
            game.step(greedy["act"](game))
        scores, cleared = [*scores, game.score], cleared + game.level - 1
    spread = abs(scores[0] - scores[1]) / 2**0.5
    figures = [f"{sum(scores) / 2:.0f}", f"{spread:.0f}", f"{cleared / 2:.1f}"]
    assert list(rows(done.stdout))[:2] == ["greedy.py", "left.py"]
    assert rows(done.stdout)["greedy.py"][:3] == figures
    assert "0 of 4 games" in done.stderr and "thinking" not in done.stdout


def test_it_says_when_seeds_change_nothing_and_names_a_bot_that_raises():
    done = bot("left.py", "late.py", "dice.py", "--game", "arcade", "--seeds", "2")
    assert re.findall(r"changed nothing for (\S+):", done.stdout) == ["left.py"]
    assert "late.py" not in done.stdout and done.returncode == 2
    line = "pyxman: late.py: line 3: ZeroDivisionError: division by zero (seed 0, tick 150)\n"
    assert done.stderr.endswith(line)


@pytest.mark.parametrize(
    ("source", "says"),
    [
        ("def act(game)\n    pass", "line 1: SyntaxError"),
        ("def move(game): pass", "no function act"),
        ("def act(game): pass", "not None"),
        ("def act(game): return 'left'", "not 'left'"),
        ("def act(game):\n    game.advance('L')", "line 2: RuntimeError: act returns its keys"),
        ("def act(game):\n    game.add_points(9)", "line 2: RuntimeError: act may change a"),
        ("import os\ndef act(game): os._exit(0)", "its process died"),
        ("def act(game):\n    while True: pass", "line 2: stopped, as a move took over"),
    ],
)
@pytest.mark.slow
def test_a_bots_mistake_is_one_line(folder, capsys, monkeypatch, source, says):
    monkeypatch.setattr(referee, "MOVE_SECONDS", 1)
    (folder / "bad.py").write_text(source)
    assert main(["bot", "bad.py", "--seeds", "1"]) == 2
    assert re.match(f"pyxman: bad.py: .*{says}", capsys.readouterr().err.splitlines()[-1])
    assert not multiprocessing.active_children()


def test_a_game_that_would_never_end_is_stopped(folder, monkeypatch):
    (folder / "idle.py").write_text("def act(game): return ''")
    report, setup = referee.Report("idle.py", 0), Setup.of("pocket", ghost_count=0)
    referee._play(report, setup)
    assert report.stopped == "after 2 minutes of play without a point"
    monkeypatch.setattr(referee, "MOST_MINUTES", 1)
    referee._play(report := referee.Report("greedy.py", 0), setup)
    assert report.stopped == "after 1 minutes of play" and report.cleared


@pytest.mark.parametrize(
    "words",
    ["missing.py", "greedy", "left.py --game 1k", "left.py dice.py --watch", "left.py no.txt"],
)
def test_a_bad_command_is_refused_at_once(capsys, words):
    assert main(["bot", *words.split()]) == 2
    assert capsys.readouterr().err.count("\n") == 1


@pytest.mark.slow
def test_in_a_makers_folder_it_plays_that_game_even_where_processes_are_spawned(folder):
    assert python("-m", "pyxman", "new", "moth").returncode == 0
    script = folder / "spawning.py"
    script.write_text(
        "import multiprocessing\nfrom pyxman.cli import main\nif __name__ == '__main__':\n"
        "    multiprocessing.set_start_method('spawn')\n    main()"
    )
    (folder / "moth/mine.py").write_text("def act(game):\n    game.mod('webs')\n    return 'L'")
    done = python(script, "bot", "mine.py", "--seeds", "1", cwd=folder / "moth")
    assert list(rows(done.stdout)) == ["mine.py"], done.stderr
    assert not list((folder / "moth").rglob("*.pyc"))


def test_a_bot_may_choose_and_pyxmans_own_plays_too(folder):
    (folder / "picky.py").write_text("def act(game):\n    game.choose(game.options[-1])")
    picky = Player("picky.py", Setup.of("pocket"))
    pyxman.Game(picky.run.game).offer("PICK", ["One", "Two"])
    picky.play(picky.think())
    assert (picky.seat.ticks, picky.seat.options) == (1, ()) and picky.run.keys != b"\0"
    own = Player("pyxman", Setup.of("pocket"))
    for _ in range(300):
        own.play(own.think())
    assert own.seat.score > 100


def test_a_watched_bot_plays_only_as_far_as_has_been_seen(rig):
    player = Player("greedy.py", Setup.of("pocket"))
    rig.app.go(live := Live(rig.app.title, player))
    rig.settle()
    rig.run(200)
    rig.press(Button.OK)
    paused_at = player.run.ticks
    rig.run(20)
    assert live.run.ticks == player.run.ticks == paused_at > 190
    for button, tick in ((Button.LEFT, -180), (Button.RIGHT, 0), (Button.RIGHT, 180)):
        rig.press(button)
        rig.run(30)
        assert live.run.ticks == paused_at + tick
    assert live.run.game.score == player.run.game.score > 0


def test_a_watched_bot_that_raises_is_named_on_the_screen(rig):
    rig.app.go(Live(rig.app.title, Player("late.py", Setup.of("pocket"))))
    rig.run(200)
    assert rig.app.scene.lines[0].startswith("late.py: line 3")


@pytest.mark.parametrize(
    ("then", "says"),
    [("while True: pass", r"pyxman: slow.py: line \d: Interrupted\n"), ("return ''", "")],
)
def test_ctrl_c_closes_the_window_even_on_a_bot_that_is_stuck(folder, display, then, says):
    (folder / "slow.py").write_text(f"def act(game):\n    print('act', flush=True)\n    {then}")
    env = os.environ | {"PYTHONPATH": str(ROOT), "DISPLAY": display, "SDL_VIDEODRIVER": "x11"}
    env |= {"HOME": str(folder), "SDL_AUDIODRIVER": "dummy"}
    command, pipe = [sys.executable, "-m", "pyxman", "bot", "slow.py", "--watch"], subprocess.PIPE
    with subprocess.Popen(command, env=env, stdout=pipe, stderr=pipe, text=True) as watched:
        try:
            assert "act\n" in watched.stdout
            watched.send_signal(signal.SIGINT)
            printed = watched.communicate(timeout=20)[1]
        finally:
            watched.kill()
    assert watched.returncode == 0 and re.search(says, printed) and "Traceback" not in printed


def test_in_a_terminal_the_progress_fits_and_leaves_a_bots_prints_whole(capsys, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    monkeypatch.setenv("COLUMNS", "24")
    Progress(6).show(2, [referee.Report("left.py", 0, score=120)])
    print(5, file=sys.stderr)
    assert capsys.readouterr().err.split("\r")[-1] == "4 of 6 games played; 5\n"


def test_none_of_it_is_in_a_cart():
    assert not [name for name in cart_files() if "contest" in name]

"""The Gymnasium environment, as `gymnasium.make` gives it."""

import os
import random
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from copy import deepcopy

import gymnasium
import numpy as np
import pytest
from copying import Copy
from gymnasium.utils.env_checker import check_env
from playing import ROOT

import pyxman
from pyxman.games.catalogue import main_engine_games
from pyxman.games.codes import find_codes
from pyxman.games.run import Run
from pyxman.making.cart_builder import cart_files

ID = "pyxman.gym:Pyxman-v0"
GAMES = [game.name for game in main_engine_games()]
NOOP, UP, LEFT, DOWN, RIGHT = range(5)


def make(**arguments):
    return gymnasium.make(ID, **arguments)


def cells(env, grid, *names):
    planes = grid[[env.unwrapped.planes.index(name) for name in names]]
    return {(x, y) for _, y, x in np.argwhere(planes).tolist()}


def actions(count, seed=0, kinds=5):
    luck = random.Random(seed)
    return [action for _ in range(count // 5) for action in [luck.randrange(kinds)] * 5]


def python(code, **variables):
    command = [sys.executable, "-c", f"import gymnasium; ID = {ID!r}\n{code}"]
    env = {name: value for name, value in (os.environ | variables).items() if value}
    return subprocess.run(command, cwd=ROOT, env=env, capture_output=True, text=True, timeout=60)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("obs_type", ["grid", "rgb"])
@pytest.mark.parametrize("game", GAMES)
def test_it_passes_gymnasiums_own_check(game, obs_type):
    env = make(game=game, obs_type=obs_type, render_mode="rgb_array")
    check_env(env.unwrapped, skip_render_check=True)  # which would open a window
    assert env.unwrapped.render().shape == (128, 128, 3)


@pytest.mark.parametrize("name", GAMES)
def test_the_grid_shows_the_game_and_the_code_replays_it(name):
    env, total = make(game=name), 0
    env.reset(seed=5)
    game = env.unwrapped.game
    for action in actions(300, kinds=env.action_space.n):
        grid, reward, terminated, _, info = env.step(action)
        total += reward
        assert cells(env, grid, "pellets", "power_pellets") == game.pellets
        assert cells(env, grid, "power_pellets") == game.power_pellets
        assert cells(env, grid, "fruit") == {game.fruit} - {None}
        assert cells(env, grid, "player") == {game.player.cell}
        assert cells(env, grid, "ghosts", "frightened", "eyes") == {g.cell for g in game.ghosts}
        for extra, places in game.extras.items():
            assert cells(env, grid, extra) == set(places)
        assert (info["lives"], info["level"], terminated) == (game.lives, game.level, game.over)
    (replay,) = find_codes(env.unwrapped.code().encode())
    assert Run(replay.setup, replay.keys).game.score == total > 0


def test_an_episode_is_the_game_that_new_game_gives():
    arguments = {"game": "pocket", "level": 2, "ghosts": 2, "mind": "wander", "lives": 1}
    env, game = make(frameskip=np.int64(3), **arguments), pyxman.new_game(seed=7, **arguments)
    env.reset(seed=7)
    meanings = env.unwrapped.get_action_meanings()
    for action in actions(3000):
        terminated = env.step(action)[2]
        for _ in range(3):
            game.step(meanings[action].replace("NOOP", ""))
    assert terminated and env.unwrapped.code() == game.code()


def test_each_episode_has_fresh_luck_unless_it_is_given_a_seed():
    def mazes(env):
        return {env.reset()[0].tobytes() for _ in range(3)}

    assert len(mazes(make(game="endless"))) == 3
    assert mazes(make(game="endless", seed=4)) == {make(game="endless").reset(seed=4)[0].tobytes()}
    assert len(mazes(make(game="daily"))) == 1


def test_he_is_in_the_grid_all_the_way_through_the_arcades_tunnel():
    env, columns = make(game="arcade", ghosts=0, frameskip=1), []
    grid, _ = env.reset()
    game, (width, height) = env.unwrapped.game, env.unwrapped.game.size
    row = next(y for y in range(height) if "L" in game.ways((0, y)))
    game.move(game.player, (2, row), "L")
    while game.player.cell != (width - 3, row):
        grid = env.step(LEFT)[0]
        ((x, y),) = cells(env, grid, "player")
        ((ahead, _),) = cells(env, grid, "player_ahead")
        assert y == row and ahead in (x, (x - 1) % width)
        columns.append(x)
    assert list(dict.fromkeys(columns)) == [2, 1, 0, width - 1, width - 2, width - 3]


def test_the_planes_tell_frightened_ghosts_and_eyes_from_the_rest():
    env = make(ghosts=1)
    env.reset(seed=0)
    game = env.unwrapped.game
    while game.ghosts[0].state == "house" or game.phase != "play":
        env.step(NOOP)
    game.frighten(100)
    grid = env.step(NOOP)[0]
    assert cells(env, grid, "frightened") == {game.ghosts[0].cell}
    assert not cells(env, grid, "ghosts", "eyes")
    game.catch(game.ghosts[0])
    grid = env.step(NOOP)[0]
    assert cells(env, grid, "eyes") == {game.ghosts[0].cell}
    assert not cells(env, grid, "ghosts", "frightened")


def test_a_game_that_would_never_end_is_truncated():
    env = make(ghosts=0, frameskip=1)
    env.reset()
    while not (step := env.step(NOOP))[3]:
        assert not step[2]


@pytest.mark.parametrize(
    "bad", [{"obs_type": "ram"}, {"frameskip": 0}, {"frameskip": 2.5}, {"game": "1k"}, {"maze": ""}]
)
def test_a_bad_argument_is_refused(bad):
    with pytest.raises(ValueError, match=r"must|own"):
        make(**bad)


@pytest.mark.parametrize("action", [-1, 5, 1.5, "L"])
def test_a_bad_action_is_refused(action):
    env = make()
    env.reset()
    with pytest.raises(ValueError, match="an action is from 0 to 4"):
        env.step(action)


def test_a_copy_of_an_environment_goes_its_own_way():
    env = make(game="twist")
    env.reset(seed=1)
    twin = deepcopy(env)
    grids = [[each.step(action)[0] for action in actions(100)] for each in (twin, env)]
    assert np.array_equal(*grids)


@pytest.mark.parametrize("name", ["pocket", "arcade", "twist", "rush"])
def test_the_pixels_are_those_that_a_player_sees(rig, name):
    env = make(game=name, obs_type="rgb")
    env.reset(seed=0)
    for _ in range(80):
        picture = env.step(NOOP)[0]
    rig.start(name, seed=0)
    while rig.game.ticks < env.unwrapped.game.ticks:
        rig.run(1)
        rig.app.draw()
    seen = np.array(rig.picture().convert("RGB"))
    hints = slice(24 if name == "rush" else 0, None)  # only a person is given those
    assert np.array_equal(picture[hints], seen[hints])


def test_environments_in_one_process_never_disturb_each_other():
    def pictures(game, level, seed):
        env = make(game=game, level=level, obs_type="rgb")
        yield env.reset(seed=seed)[0]
        yield from (env.step(action)[0] for action in actions(100, seed, env.action_space.n))

    setups = [("pocket", 1, 1), ("pocket", 1, 2), ("arcade", 1, 3), ("rush", 1, 4)]
    setups += [("rush", 1, 5), ("twist", 9, 6), ("twist", 10, 7)]
    setups += [("haunt", 1, 8), ("haunt", 5, 9)]
    alone = [list(pictures(*setup)) for setup in setups]
    by_turns = list(zip(*(pictures(*setup) for setup in setups), strict=True))
    assert np.array_equal(np.swapaxes(by_turns, 0, 1), alone)


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
@pytest.mark.parametrize("context", ["fork", "spawn"] if sys.platform == "linux" else ["spawn"])
@pytest.mark.slow
def test_processes_give_what_one_process_gives(context):
    def played(mode, **options):
        envs = gymnasium.make_vec(ID, 2, mode, options, game="twist", obs_type="rgb", lives=1)
        envs.reset(seed=3)
        steps = [envs.step([action, 4 - action]) for action in actions(60)]
        codes = envs.call("code")
        envs.close()
        return [(step[0].tobytes(), *step[1], *step[4]["lives"]) for step in steps], codes

    assert played("sync") == played("async", context=context)  # Pyxel has begun before the fork


def test_another_thread_is_told_that_it_cannot_draw():
    env = make(obs_type="rgb")
    env.reset()
    with ThreadPoolExecutor() as threads, pytest.raises(RuntimeError, match="use processes"):
        threads.submit(env.reset).result()


@pytest.mark.slow
def test_a_grid_needs_no_pyxel_and_pixels_leave_the_program_as_it_was():
    done = python("""
import os, signal, sys
gymnasium.make(ID).reset()
assert "pyxel" not in sys.modules
folder = os.getcwd()
gymnasium.make(ID, obs_type="rgb").reset()
assert os.getcwd() == folder
signal.raise_signal(signal.SIGINT)
""")
    assert done.stderr.endswith("KeyboardInterrupt\n")


WATCHED = """
import time
from PIL.ImageGrab import grab
gymnasium.make(ID, obs_type="rgb").reset()  # as after training
env = gymnasium.make(ID, render_mode="human")
env.reset()
for _ in range(5):
    env.step(0)
began = time.monotonic()
for _ in range(8):
    env.step(0)
print(time.monotonic() - began > 0.25, (255, 236, 39) in {rgb for _, rgb in grab().getcolors()})
env.close()
time.sleep(0.2)
print(grab().getbbox())
"""


def test_a_window_shows_his_yellow_at_the_games_pace_until_it_is_closed(display):
    done = python(WATCHED, DISPLAY=display, SDL_VIDEODRIVER="x11")
    assert done.stdout == "True True\nNone\n", done.stderr


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can lack a display")
def test_a_window_that_cannot_open_is_an_error():
    done = python(WATCHED, DISPLAY="", WAYLAND_DISPLAY="", SDL_VIDEODRIVER="")
    assert "display" in done.stderr and done.stderr.endswith("could not open its window\n")


def test_none_of_it_is_in_the_cart():
    assert not [name for name in cart_files() if "gym" in name]


SHOP = """
from pyxman import Mod


class Shop(Mod):
    symbols = "E"

    def new_level(self, game):
        game.offer("Take one", ["1", "20", "300"])

    def chosen(self, game, name):
        game.add_points(int(name))

    def press(self, game):
        game.clear()

    def goals(self, game):
        return game.cells("E")
"""
IN_THE_SHOP = f"""
import gymnasium
from gymnasium.utils.env_checker import check_env

for obs_type in ("rgb", "grid"):
    env = gymnasium.make({ID!r}, game="shop", obs_type=obs_type, ghosts=0).unwrapped
    check_env(env, skip_render_check=True)
grid, info = env.reset()
for pick, width in ((2, 7), (1, 11)):
    plane = dict(zip(env.planes, grid))
    assert info["options"] == ("1", "20", "300") and plane["choosing"].all()
    assert plane["walls"][:, width - 1 :].all() and not plane["walls"][1, width - 2]
    assert plane["goals"][1, 2] == plane["goals"].sum() == plane["E"][1, 2] == 1
    grid, reward, _, _, info = env.step(pick)
    print(grid.shape[1:], reward, info)
    while "options" not in info:
        grid, _, _, _, info = env.step(5 * (env.game.phase == "play"))
print(*env.get_action_meanings(), bool(env.code()))
"""


@pytest.mark.slow
def test_a_makers_game_has_its_button_its_choices_and_mazes_of_two_sizes(tmp_path):
    copy = Copy(tmp_path / "shop")
    resources = copy.root / "resources"
    (resources / "mods/shop.py").write_text(SHOP)
    (resources / "boards/a.txt").write_text("#######\n#PE..G#\n#.###.#\n#.....#\n#######\n")
    (resources / "boards/b.txt").write_text("###########\n#PE......G#\n###########\n")
    with (resources / "cart.toml").open("a") as file:
        file.write('\n[games.shop]\ntitle = "Shop"\nlevels = "pocket.csv"\n')
        file.write('mazes = ["a.txt", "b.txt"]\nmods = ["shop"]\n')
    assert copy.output("-c", IN_THE_SHOP).splitlines() == [
        "(5, 11) 300.0 {'lives': 3, 'level': 1}",
        "(5, 11) 20.0 {'lives': 3, 'level': 2}",
        "NOOP U L D R A UA LA DA RA True",
    ]

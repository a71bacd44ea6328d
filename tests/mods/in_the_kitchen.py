"""Run by test_recipes.py, in a copy of the cart that has the games of kitchen/games.toml."""

import json
import pickle
import sys
from pathlib import Path

import pytest

from pyxman import new_game
from pyxman.cart_files import CartError
from pyxman.cli import main
from pyxman.games.run import Run
from pyxman.games.setup import Setup

TWO = ["One", "Two"]
CUES = ["new_level", "new_life", "press", "tick", "enter", "spares", "steer", "hear pellet"]
CUES += ["hear caught", "hear life_lost", "hear cleared", "hear new_level"]


@pytest.fixture
def script():
    script = sys.modules[type(new_game("puppet").mod("puppet")).__module__].SCRIPT
    yield script
    script.clear()


@pytest.fixture
def pyxman(capsys):
    return lambda *args: (main(list(map(str, args))), *capsys.readouterr())


def play(game, done, keys="", limit=3000):
    """Returns the kinds of the events."""
    kinds = []
    for _ in range(limit):
        if done():
            return kinds
        kinds += [event.kind for event in game.step(keys)]
    raise AssertionError(f"not done, in phase {game.phase}")


def started(name, **choices):
    game = new_game(name, **choices)
    play(game, lambda: game.clock)
    return game


def wait(game, ticks, keys=""):
    return [event.kind for _ in range(ticks) for event in game.step(keys)]


def act_at(cue, script, action):
    """A game in which the puppet has just acted, for the only time, on that cue."""

    def once(game, *_):
        del script[cue]
        action(game)

    script[cue] = once
    game = new_game("puppet")
    if cue in ("hear cleared", "hear new_level"):
        game.clear()
    while cue in script:
        assert game.ticks < 3000
        game.step("LA" if game.ticks % 2 else "L")
    return game


def standing(game):
    return game.player, game.ghosts, game.clock, game.score, game.lives, game.level


def keys_file(*frames):
    Path("keys.jsonl").write_text("".join(json.dumps(frame) + "\n" for frame in frames))
    return "--keys", "keys.jsonl"


# The button


def test_a_press_fires_once_and_only_while_the_actors_move(script):
    game = new_game("puppet")
    presses = game.mod("puppet").presses
    play(game, lambda: game.clock == 5, "A")  # held since READY
    assert (game.keys, presses) == ("A", [])
    game.step()
    wait(game, 3, "AL")
    assert (game.keys, presses) == ("LA", [7])

    game.frighten(600)
    game.move(game.player, next(g.cell for g in game.ghosts if g.state == "frightened"))
    assert "ghost_eaten" in wait(game, 4)
    clock = game.clock
    play(game, lambda: game.clock > clock + 1, "A")
    assert presses == [7]


def test_a_game_with_no_button_keeps_its_code():
    plain, pressed = new_game("pocket"), new_game("pocket")
    wait(plain, 200, "L")
    wait(pressed, 200, "LA")
    assert pressed.keys == "L" and plain.code() == pressed.code()
    assert plain.code().startswith("PYXR1")


# A choice


@pytest.mark.parametrize("cue", CUES)
def test_an_offer_from_any_hook_stops_the_game_for_one_tick(script, cue):
    game = act_at(cue, script, lambda game: game.offer("Which?", TWO))
    unasked = act_at(cue, script, lambda game: None)
    assert (game.phase, game.options) == ("choose", ("One", "Two"))
    twin = game.copy()
    game.choose("Two")
    twin.step("A")
    assert (game.mod("puppet").picks, twin.mod("puppet").picks) == (["Two"], ["One"])
    assert twin.mod("puppet").presses == unasked.mod("puppet").presses
    assert (game.phase, game.options, standing(game)) == (unasked.phase, (), standing(unasked))
    for _ in range(150):
        game.step("L"), unasked.step("L")
        assert game.phase == unasked.phase


def test_offers_wait_their_turn_and_each_goes_to_its_own_mod(script):
    script["new_level"] = lambda game: game.offer("First", TWO)
    script["chosen"] = lambda game: script.pop("chosen") and game.offer("Then", ["Three", "Four"])
    game = new_game("shop")
    for name in ("Cape", "Two", "Four"):
        game.choose(name)
    assert (game.mod("shop").chosen, game.mod("puppet").picks) == ("Cape", ["Two", "Four"])
    assert game.phase == "ready"
    game.clear()
    play(game, lambda: game.phase == "choose")
    game = game.copy()
    game.choose("Wand")
    assert game.mod("shop").chosen == "Wand"


def test_a_pick_can_save_his_last_life_but_none_comes_after_it(script):
    script["hear caught"] = lambda game: game.lives == 1 and game.offer("Go on?", TWO)
    script["hear life_lost"] = lambda game: game.over and game.offer("Too late", TWO)
    script["chosen"] = lambda game: script.pop("chosen") and game.add_life()
    game = new_game("puppet")
    assert play(game, lambda: game.over, limit=9000).count("life_lost") == 4
    assert (game.phase, game.options) == ("over", ())


def test_each_of_two_players_has_his_own_offers_and_his_own_win(script):
    script["new_life"] = lambda game: game.offer("Which?", TWO)
    script["tick"] = lambda game: game.catch(game.player) if game.lives == 3 else game.win()
    run, picks = Run(Setup.of("puppet", players=2)), []
    while not run.over:
        assert run.ticks < 3000
        picks += [run.match.turn] * (run.game.phase_name == "choose")
        run.tick(0)
    assert picks == [0, 1, 0, 1] and [game.won for game in run.match.games] == [True, True]


@pytest.mark.parametrize("early", [1, 2, 3])
def test_an_offer_at_the_last_moment_does_not_stop_a_race_from_ending(script, early):
    plain = new_game("race")
    play(plain, lambda: plain.over)
    script["tick"] = lambda game: game.ticks == plain.ticks - early and game.offer("Late", TWO)
    game = new_game("race")
    play(game, lambda: game.over, limit=plain.ticks + 2)
    assert game.mod("puppet").picks == ["One"]


def test_a_game_pickled_in_a_choice_goes_on():
    game = pickle.loads(pickle.dumps(new_game("shop")))
    game.choose("Cape")
    assert game.mod("shop").chosen == "Cape"
    assert pickle.loads(pickle.dumps(game)).code() == game.code()


def test_a_run_with_presses_and_picks_verifies(script, pyxman):
    script["press"] = lambda game: game.add_points(7)
    script["chosen"] = lambda game: game.add_points(1000 * (game.mod("puppet").picks == ["Two"]))
    script["hear pellet"] = lambda game: game.score > 17 or game.offer("?", TWO)
    game = started("puppet")
    game.step("A")
    play(game, lambda: game.options, "L")
    game.choose("Two")
    status, out, _ = pyxman("verify", game.code())
    assert game.code().startswith("PYXR2")
    assert (status, json.loads(out)["score"], game.score) == (0, 1017, 1017)


def test_a_trace_shows_each_pick_and_plays_again_from_its_own_lines(script, pyxman):
    script["press"] = lambda game: game.offer("Which?", TWO)
    frames = [{"keys": "", "pick": 3}] * 130 + [{"keys": "a"}, {"keys": ""}, {"keys": ""}]
    out = pyxman("trace", "--game", "shop", *keys_file(*frames), "--record", "run.txt")[1]
    lines = list(map(json.loads, out.splitlines()))
    assert {line["frame"]: line["pick"] for line in lines if "pick" in line} == {0: 3, 131: 1}
    assert [lines[130][key] for key in ("keys", "phase", "options")] == ["A", "choose", TWO]
    assert pyxman("trace", "--game", "shop", *keys_file(*lines))[1] == out
    assert pyxman("verify", "run.txt")[0] == 0


@pytest.mark.parametrize("pick", [0, 4, 5, "Hat", True])
def test_a_trace_refuses_a_pick_that_is_not_on_offer(pyxman, pick):
    status, _, said = pyxman("trace", "--game", "shop", *keys_file({"keys": "", "pick": pick}))
    assert status == 2 and "pick must be from 1 to" in said and said.count("\n") == 1


# A goal


@pytest.mark.parametrize("cue", CUES)
def test_clear_from_any_hook_ends_one_maze_for_no_points(script, cue):
    game = act_at(cue, script, lambda game: game.clear())
    level, lives, score = game.level, game.lives, game.score
    play(game, lambda: game.level > level, limit=400)
    wait(game, 80)
    assert (game.level, game.lives, game.score, game.phase) == (level + 1, lives, score, "play")


@pytest.mark.parametrize("cue", CUES)
def test_win_from_any_hook_ends_the_game_after_a_flourish(script, cue):
    game = act_at(cue, script, lambda game: (game.offer("Dropped", TWO), game.win()))
    before = game.level, game.lives, game.ticks
    assert game.won and not game.over
    play(game, lambda: game.over, limit=150)
    assert (game.level, game.lives) == before[:2] and game.ticks > before[2] + 100


@pytest.mark.parametrize("action", ["clear", "win"])
def test_a_pick_can_clear_or_win_while_he_dies(script, action):
    game = act_at("hear caught", script, lambda game: game.offer("Which?", TWO))
    script["chosen"] = lambda game: getattr(game, action)()
    play(game, lambda: game.over or game.level == 2, limit=150)
    assert (game.won, game.lives) == (action == "win", 3)


def test_a_race_can_be_won(script):
    script["tick"] = lambda game: game.win()
    game = new_game("race")
    play(game, lambda: game.over, limit=200)
    assert game.won


def test_the_last_pellet_does_not_clear_a_maze_that_a_mod_clears():
    game = started("rounds", level=3, ghosts=0)
    for cell in game.pellets:
        game.eat(cell)
    wait(game, 200)
    assert (game.pellets_left, game.phase, game.level) == (0, "play", 3)


@pytest.mark.parametrize("file", ["boards/vault.txt", "boards/bare.txt", "pyxman.pyxres"])
def test_only_such_a_game_takes_a_maze_with_no_pellets(pyxman, file):
    file = f"resources/{file}"
    assert pyxman("check", "--game", "door", file)[0] == 0
    assert pyxman("check", "--game", "bomb", file)[0] == 2
    game = new_game("door", maze=file)
    wait(game, 200, "L")
    assert not game.pellets and pyxman("verify", game.code())[0] == 0


def test_the_mazes_go_round_from_a_later_one():
    games = [new_game("rounds", level=level) for level in range(1, 9)]
    kinds = ["k" if g.cells("k") else "%" if g.cells("%") else g.size[0] for g in games]
    assert kinds == ["k", 13, "%", 7, 13, "%", 7, 13]


def test_slow_cells_differ_from_maze_to_maze():
    def ticks_in_a_cell(level):
        game = started("rounds", level=level, ghosts=1)
        game.move(game.ghosts[0], (5, 3), "L")
        began = game.ticks
        play(game, lambda: game.ghosts[0].cell != (5, 3))
        return game.ticks - began

    assert ticks_in_a_cell(2) > ticks_in_a_cell(1) > ticks_in_a_cell(3)


# Ghosts and fruit


@pytest.mark.parametrize("name", ["puppet", "ahead"])
def test_a_ghost_leaves_each_cell_as_it_was_steered(script, name):
    told, turns = {}, 0

    def steer(game, ghost, ways):
        assert set(ways) <= set(game.ways(ghost.cell))
        told[ghost.cell] = ways[game.random(len(ways))]
        return told[ghost.cell]

    script.update(steer=steer, spares=lambda game: True)
    game = started(name, ghosts=1)
    for _ in range(400):  # the first scatter, in which none turns round
        cell = game.ghosts[0].cell
        game.step()
        if game.ghosts[0].cell != cell and cell in told:
            assert game.ghosts[0].cell == game.beside(cell, told[cell])
            turns += 1
    assert turns > 10


def test_ways_leaves_out_what_a_mod_closes_to_that_actor(script):
    script["blocks"] = lambda game, actor, way: actor.is_player and way == "L"
    game = started("puppet")
    cell = game.player.cell
    assert "L" in game.ways(cell) == game.ways(cell, game.ghosts[0])
    assert game.ways(cell, game.player) == game.ways(cell).replace("L", "")


def test_a_lure_draws_a_ghost_away():
    game = started("rounds", ghosts=1)
    game.lure((11, 1), "L", 600)
    play(game, lambda: game.ghosts[0].cell == (11, 1), limit=400)
    assert game.lives == 3


def test_a_mod_brings_moves_and_takes_the_fruit():
    game = started("rounds", ghosts=0)
    for cell in ((1, 1), None, (3, 7)):
        game.put_fruit(cell)
        assert game.fruit == cell
    assert "fruit_eaten" in wait(game, 80, "L") and game.score == 100


@pytest.mark.parametrize(
    ("call", "says"),
    [
        (lambda game: game.offer("T", ["One"]), "2 to 4 options, not 1"),
        (lambda game: game.offer("T", list("abcde")), "2 to 4 options, not 5"),
        (lambda game: game.offer("T", "ab"), "a list of names"),
        (lambda game: game.offer("T", {"a", "b"}), "a set has no order"),
        (lambda game: game.offer("T", {"a": "line", "b": "line"}), "not a dict"),
        (lambda game: game.offer("T", ["a", "a"]), "a name of its own"),
        (lambda game: game.offer("T", ["a", ""]), "a name of its own"),
        (lambda game: game.offer("T", ["a", ("b", (0, 0))]), "write each as"),
        (lambda game: game.offer(TWO, "T"), "begins with its title"),
        (lambda game: game.choose("One"), "not among the options"),
        (lambda game: game.mod("nobody"), "no mod called 'nobody'"),
        (lambda game: game.put_fruit((0, 0)), "not a corridor"),
        (lambda game: game.put_fruit((99, 99)), "not a corridor"),
        (lambda game: game.lure(game.player, "L", 9), "a cell is written like"),
        (lambda game: game.lure((1, 1), "left", 9), "a way is one of"),
    ],
)
def test_a_wrong_argument_gets_one_line(script, pyxman, call, says):
    script["new_level"] = call
    status, _, said = pyxman("trace", "--game", "puppet", "--frames", 1)
    assert status and "mods/puppet.py: line" in said and says in said and said.count("\n") == 1


def test_steer_must_answer_with_a_way_and_blocks_may_not_offer(script):
    script["steer"] = lambda *_: "left"
    with pytest.raises(CartError, match="steer must return one of"):
        wait(new_game("puppet"), 200)
    script["blocks"] = lambda game, *_: game.offer("T", TWO)
    with pytest.raises(CartError, match="but not change it"):
        wait(new_game("puppet"), 200)


# The recipes


def test_the_dash_is_fast_and_needs_a_rest():
    def distance(game, keys):
        x = game.player.point[0]
        wait(game, 16, keys)
        return x - game.player.point[0]

    game = started("dash", ghosts=0)
    walk = distance(game.copy(), "L")
    assert distance(game, "LA") == 3 * walk
    wait(game, 5)
    assert distance(game, "RA") == -walk


def test_the_dash_goes_through_a_ghost():
    game = started("dash", ghosts=1)
    play(game, lambda: game.ghosts[0].state != "house")
    game.move(game.player, (5, 5), "L")
    game.move(game.ghosts[0], (3, 5), "R")
    assert "caught" in wait(game.copy(), 30, "L")
    assert "caught" not in wait(game, 30, "LA")


def test_the_bomb_breaks_only_the_rock_beside_it():
    game = started("bomb", ghosts=0)
    game.move(game.player, (1, 5))
    wait(game, 60, "DA")
    assert game.player.cell == (1, 5)
    play(game, lambda: game.player.cell == (1, 7), "D", limit=60)
    assert game.mod("bomb").rocks == {(4, 1), (8, 1)}


def test_the_door_needs_the_key():
    game = started("door", ghosts=0)
    game.move(game.player, (10, 1))
    assert "cleared" not in wait(game, 40, "R")
    play(game, lambda: game.score == 500, "L")
    assert game.mod("door").inventory(game) == ["Key"]
    play(game, lambda: game.level == 2, "R")


def test_each_upgrade_does_as_it_says():
    game = started("upgrades", ghosts=0)
    game.clear()
    play(game, lambda: game.options)
    after = {name: game.copy() for name in game.options}
    for name, twin in after.items():
        twin.choose(name)
        play(twin, lambda twin=twin: twin.clock == 30, "L")
    boots, heart, greed = after.values()
    assert boots.player.point[0] < heart.player.point[0]
    assert (heart.lives, greed.lives) == (4, 3) and greed.score == 2 * heart.score > 0


def test_statues_keep_their_pace_until_he_stops():
    game, plain = started("statues"), started("pocket")
    wait(game, 32, "L"), wait(plain, 32, "L")
    (x, y), (plain_x, plain_y) = game.ghosts[0].point, plain.ghosts[0].point
    assert abs(x - plain_x) + abs(y - plain_y) <= 1
    wait(game, 150, "L")
    point = game.ghosts[0].point
    wait(game, 300, "L")
    assert game.ghosts[0].point == point


def test_scatter_differs_by_seed_and_the_fruit_wanders_through_a_tunnel(script):
    script["spares"] = lambda game: True
    ends, fruit = set(), set()
    for seed in range(4):
        game = started("ahead", seed=seed, ghosts=1)
        game.put_fruit((2, 14))
        for _ in range(300):
            game.step()
            fruit.add(game.fruit)
        ends.add(game.ghosts[0].cell)
    assert len(ends) > 1 and {(1, 14), (26, 14)} <= fruit


def test_the_starters_dust_stuns_only_an_enemy_nearby_and_needs_a_rest():
    game = started("dust", ghosts=1)
    far = game.copy()
    far.step("A")
    game.move(game.ghosts[0], (4, 7))
    game.step("A")
    assert game.ghosts[0].stunned and not far.ghosts[0].stunned
    far.step()
    far.move(far.ghosts[0], (4, 7))
    far.step("A")
    assert not far.ghosts[0].stunned


def test_the_manuals_raid_has_a_shot_an_exit_an_upgrade_and_a_win():
    game = started("raid")
    game.move(game.ghosts[0], (3, 7), "R")
    game.step("A")
    assert game.ghosts[0].state == "eyes"
    for level in (1, 2, 3):
        play(game, lambda level=level: (game.level, game.phase) == (level, "play"))
        game.move(game.player, game.beside(game.cells(">")[0], "L"))
        play(game, lambda: game.options or game.over, "R")
        if not game.over:
            game.choose("Heart")
    assert (game.won, game.lives) == (True, 5)


@pytest.mark.parametrize("name", ["bomb", "door", "raid"])
def test_the_bot_clears_the_maze(pyxman, name):
    lines = pyxman("trace", "--game", name, "--bot", "--frames", 2500)[1].splitlines()
    assert json.loads(lines[-1])["level"] > 1

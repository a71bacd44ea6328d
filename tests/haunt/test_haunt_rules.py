import pytest
from haunting import CRYPT, begin, eat_until, face_off, names_held
from stepping import hold, lose_a_life, wait, words

from pyxman import new_game
from pyxman.games.mod_files import load

POWERS, CHARMS = load("haunt_powers").POWERS, load("haunt_charms").all_charms()


def charge(game):
    return game.mod("haunt_powers").charge


def with_stairs(*charms):
    game = begin("Dash", *charms, ghosts=0)
    stairs = game.mod("haunt_stairs")
    eat_until(game, lambda: stairs.cell)
    return game, stairs


def with_trick(name, **placing):
    game = face_off("Dash", name=name, **placing)
    tricks = load("haunt_tricks").Trick.__subclasses__()
    game.mod("haunt_tricks").learnt[name] = trick = next(t for t in tricks if t.ghost == name)()
    trick.new_life()
    return game, next(ghost.number for ghost in game.ghosts if ghost.name == name)


# Leave, or stay


def test_a_seed_gives_one_first_offer_of_three_powers():
    offers = [new_game("haunt", seed).options for seed in (*range(8), 0)]
    assert offers[0] == offers[-1] and {len(offer) for offer in offers} == {3}
    assert {name for offer in offers for name in offer} == set(POWERS)


def test_stairs_open_far_away_at_two_thirds_and_lead_to_a_common_charm():
    game, stairs = with_stairs()
    assert game.pellets_left / stairs.total == pytest.approx(1 / 3, abs=0.03)
    assert sum(abs(a - b) for a, b in zip(stairs.cell, game.player.cell, strict=True)) > 6
    game.move(game.player, stairs.cell)
    wait(game, lambda: game.phase == "choose", limit=200)
    assert game.level == 2 and [CHARMS[name].is_rare for name in game.options] == [False] * 3
    pick = game.options[1]
    game.choose(pick)
    assert (game.phase, names_held(game)) == ("ready", [pick])


def test_a_bare_floor_offers_rare_charms_or_a_life():
    game, _ = with_stairs()
    eat_until(game, lambda: not game.pellets_left)
    wait(game, lambda: game.phase == "choose", limit=200)
    assert all(CHARMS[name].is_rare for name in game.options[:3])
    game.choose("Life")
    assert (game.lives, names_held(game)) == (4, [])


def test_ghosts_speed_up_once_the_stairs_are_open_until_he_dies():
    game, stairs = with_stairs()
    game.add_ghost("blinky")
    hunter = game.ghosts[0]._replace(state="chase")
    speeds = [stairs.speed(game, hunter, 100)]
    game.stun(game.ghosts[0], 10**6)
    game.stun(game.player, 10**6)
    hold(game, "", 400)
    speeds.append(stairs.speed(game, hunter, 100))
    lose_a_life(game)
    assert [*speeds, stairs.speed(game, hunter, 100)] == pytest.approx([100, 116, 100])


def test_a_game_that_begins_lower_down_is_owed_a_charm_for_each_floor():
    game = new_game("haunt", 1, level=5)
    wait(game, lambda: game.phase == "ready")
    assert len(set(names_held(game))) == 4


# The button


@pytest.mark.parametrize("power", POWERS)
def test_each_power_saves_him_from_a_ghost_that_is_upon_him(power):
    """A bomb is for one that follows him, so he turns and runs as far as the wall."""
    plain = face_off(power, ghost_at=(6, 13))
    pressed = plain.copy()
    pressed.step("A")
    for game in (plain, pressed):
        hold(game, *(("L", 100) if power == "Bomb" else ("R", 40)))
    assert (plain.phase, pressed.phase) == ("dying", "play")


def test_a_press_spends_the_charge_and_pellets_bring_it_back():
    game = face_off("Bomb", ghost_at=(1, 1))
    powers = game.mod("haunt_powers")
    hold(game, "A", 1), hold(game, "", 1), hold(game, "A", 1)
    assert len(powers.at_work) == 1 and powers.refused_at == game.clock
    before = game.pellets_left + charge(game)
    eat_until(game, powers.is_charged)
    assert before - game.pellets_left == POWERS["Bomb"].cost


@pytest.mark.parametrize(("keys", "lands"), [("UA", (4, 11)), ("DA", (4, 1)), ("A", (7, 13))])
def test_blink_goes_through_the_wall_that_he_pushes_at_or_else_ahead(keys, lands):
    game = face_off("Blink", ghost_at=(1, 1))
    game.step(keys)
    assert game.player.cell == lands


def test_boo_frightens_only_those_that_are_near():
    game = face_off("Boo")
    game.step("A")
    assert [ghost.name for ghost in game.ghosts if ghost.state == "frightened"] == ["blinky"]


def test_a_decoy_draws_a_ghost_away_from_him():
    game = face_off("Decoy", ghost_at=(3, 11))
    game.step("A")
    game.move(game.player, (13, 1))
    assert "FOOLED" in words(game, "", 260)


# Charms


def test_a_magnet_takes_the_pellet_through_the_wall():
    game = face_off("Dash", "Magnet", ghost_at=(1, 1))
    wait(game, lambda: game.player.cell == (5, 13))
    assert (5, 11) not in game.pellets and (6, 11) in game.pellets


def test_a_streak_frightens_but_not_after_a_gap():
    for gap, frightens in ((0, True), (40, False)):
        game = begin("Dash", "Streak")
        for count in (13, 12):
            left = game.pellets_left
            eat_until(game, lambda: game.pellets_left == left - count)  # noqa: B023
            game.stun(game.player, gap)
            hold(game, "", gap)
        assert bool(game.fright) == frightens


def test_fangs_let_boo_pay_for_itself():
    game = face_off("Boo", "Fangs", ghost_at=(6, 13))
    game.step("A")
    wait(game, lambda: game.ghosts[0].state == "eyes", limit=100)
    assert game.mod("haunt_powers").is_charged()


@pytest.mark.parametrize(("charm", "uses"), [("Flask", 2), ("Echo", 2), ("Key", 1)])
def test_two_presses_with_no_food_between(charm, uses):
    game = face_off("Decoy", charm, ghost_at=(1, 1))
    game.stun(game.player, 200)
    hold(game, "A", 1), hold(game, "", 9), hold(game, "A", 150)
    assert len(game.mod("haunt_powers").at_work) == uses


@pytest.mark.parametrize(("charm", "keys"), [("Slime", "A"), ("Stare", ""), ("Thunder", "A")])
def test_some_charms_hold_a_ghost_back(charm, keys):
    placing = {"ghost_at": (8, 13)} if charm == "Stare" else {"ghost_at": (3, 13), "ghost_way": "R"}
    went = []
    for game in (face_off("Blink", charm, **placing), face_off("Blink", **placing)):
        start = game.ghosts[0].point[0]
        hold(game, keys, 25)
        went.append(abs(game.ghosts[0].point[0] - start))
    assert went[0] < went[1] - 2


@pytest.mark.parametrize(("charm", "sign"), [("Broom", 1), ("Key", -1)])
def test_some_charms_change_his_pace(charm, sign):
    went = []
    for game in (face_off("Dash", *charms, ghost_at=(1, 1)) for charms in ([charm], [])):
        for x in range(2, 13):
            game.eat((x, 13))
        hold(game, "R", 80)
        went.append(game.player.point[0])
    assert (went[0] - went[1]) * sign > 1


def test_a_key_opens_the_stairs_early():
    game, stairs = with_stairs("Key")
    assert game.pellets_left > stairs.total / 2


def test_a_near_miss_or_time_can_charge_him():
    for charm, gained in (("Daring", 6), ("Hourglass", 3), ("Key", 0)):
        game = face_off("Boo", charm, ghost_at=(3, 13))
        game.stun(game.player, 100)
        game.step()
        game.mod("haunt_powers").charge = 0
        hold(game, "", 48)
        assert charge(game) == gained


def test_greed_doubles_points_and_brings_one_more_ghost_to_each_life():
    game = begin("Dash", "Greed")
    lose_a_life(game)
    before = game.score
    eat_until(game, lambda: game.score > before)
    assert game.score - before == 20 and [ghost.name for ghost in game.ghosts][4:] == ["penny"]


def test_a_trap_sends_a_hunter_home():
    game = face_off("Dash", "Traps", ghost_at=(5, 9))
    game.move(game.player, (3, 9))
    game.step()
    game.frighten(0)
    game.move(game.player, (13, 13))
    game.move(game.ghosts[0], (4, 9), "R")  # the fright has left him about to turn round
    assert "SNAP" in words(game, "", 200)


def test_a_statue_is_safe_for_a_while():
    game = face_off("Dash", "Statue", ghost_at=(6, 13))
    game.mod("haunt_charms").new_life(game)  # he has been standing while the ghosts came out
    game.stun(game.player, 300)
    hold(game, "", 130)
    assert game.phase == "play"
    game.move(game.ghosts[0], game.player.cell)
    game.step()
    assert game.phase == "dying"


def test_a_shield_spends_a_charge_on_one_hit_a_floor():
    game = face_off("Dash", "Shield", "Flask")
    assert "SAVED" in words(game, "", 125) and charge(game) < 2 * POWERS["Dash"].cost
    game.move(game.ghosts[0], game.player.cell)
    game.step()
    assert game.phase == "dying"


def test_a_bat_eats_while_he_stands_still():
    game = begin("Dash", "Bat", ghosts=0)
    game.stun(game.player, 300)
    left = game.pellets_left
    hold(game, "", 200)
    assert left - game.pellets_left == 4


# The house fights back


def test_one_more_trick_is_learnt_and_named_on_floors_3_5_and_7():
    games = [begin(level=level, ghosts=0) for level in range(1, 10)]
    tricks = [game.mod("haunt_tricks") for game in games]
    assert [len(mod.learnt) for mod in tricks] == [0, 0, 1, 1, 2, 2, 3, 3, 3]
    named = [game.level for game, mod in zip(games, tricks, strict=True) if mod.announce(game)]
    assert named == [3, 5, 7]


def test_blinky_turns_where_he_turned():
    game, blinky = with_trick("blinky", ghost_at=(3, 13), ghost_way="R")
    wait(game, lambda: game.player.cell == (5, 11), "U")
    game.move(game.player, (12, 13))
    game.stun(game.player, 100)
    wait(game, lambda: game.ghosts[blinky].cell == (5, 12), limit=60)


def test_pinky_outruns_him_when_she_sees_him():
    game, pinky = with_trick("pinky", ghost_at=(2, 13), ghost_way="R")
    hold(game, "R", 40)
    assert game.player.point[0] - game.ghosts[pinky].point[0] < 16


def test_inky_comes_through_a_wall_after_a_warning():
    game, inky = with_trick("inky", ghost_at=(5, 11), ghost_way="L")
    game.mod("haunt_tricks").learnt["inky"].due = -1000
    game.move(game.player, (3, 13))
    game.stun(game.player, 200)
    assert wait(game, lambda: game.ghosts[inky].cell == (4, 13), limit=70) > 40


def test_clydes_web_slows_him_once():
    game, clyde = with_trick("clyde", ghost_at=(1, 1))
    webs = game.mod("haunt_tricks").learnt["clyde"]
    game.stun(game.player, 10**6)
    wait(game, lambda: webs.webs, limit=200)
    game.stun(game.ghosts[clyde], 10**6)
    game.stun(game.player, 0)
    plain, webs.webs = game.copy(), ((5, 13),)
    hold(game, "R", 60), hold(plain, "R", 60)
    assert game.player.point[0] < plain.player.point[0] - 4 and not webs.webs


def test_lighting_each_lamp_with_his_power_wins():
    game = begin("Boo", level=CRYPT, ghosts=0)
    host = game.mod("haunt_host")
    for left in reversed(range(9)):
        game.mod("haunt_powers").gain(game, 99)
        game.move(game.player, host.unlit[0])
        game.step()
        assert len(host.unlit) == left + 1 and not game.won
        game.step("A")
        assert len(host.unlit) == left
    wait(game, lambda: game.over, limit=400)
    assert game.won


def test_the_host_comes_through_walls_and_pellets_grow_back():
    game = begin(level=CRYPT, ghosts=0)
    eat_until(game, lambda: game.pellets_left < 10)
    game.stun(game.player, 10**6)
    wait(game, lambda: game.phase == "dying", limit=500)
    assert game.pellets_left > 15


@pytest.mark.parametrize(("power", "is_dazed"), [("Bomb", True), ("Boo", True), ("Blink", False)])
def test_a_blast_or_a_boo_dazes_the_host(power, is_dazed):
    game = begin(power, level=CRYPT, ghosts=0)
    host = game.mod("haunt_host")
    game.move(game.player, (7, 13), "R")
    game.stun(game.player, 10**6)
    host.x, host.y = 7 * 256, 12 * 256
    events = game.step("A") + [event for _ in range(60) for event in game.step()]
    assert ("DAZED" in [event.words for event in events]) == is_dazed
    assert (host.dazed_until > 200) == is_dazed

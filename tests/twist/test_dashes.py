"""Dash arrows."""

from stepping import hold, start, words


def in_lane(lane):
    """Begins in a maze of one lane, with a pellet out of the way below its right end."""
    rows = ["#" * 15, f"#{lane}#", "#" * 13 + ".#", "#" * 15]
    return start("twist", "\n".join(rows), seed=1, level=11, ghosts=lane.count("G"))


def distance(game, keys, ticks):
    """How far he goes, in eighths of a cell."""
    before = game.player.point[0]
    hold(game, keys, ticks)
    return abs(game.player.point[0] - before)


def test_an_arrow_speeds_him_only_its_own_way():
    plain, against, along = (distance(in_lane(f"{arrow:>11}P "), "L", 40) for arrow in " ><")
    assert against == plain
    assert along > 2 * plain


def test_he_eats_every_pellet_on_the_way():
    game = in_lane("..........<P ")
    hold(game, "L", 60)
    assert game.pellets == {(13, 2)}


def test_turning_back_ends_a_dash_and_the_arrow_needs_time_to_recharge():
    game = in_lane("          <P ")
    hold(game, "L", 15)
    assert distance(game, "R", 20) < 15
    hold(game, "R", 40)
    assert distance(game, "L", 40) < 30
    hold(game, "R", 200)
    assert distance(game, "L", 40) > 50


def test_he_bowls_over_a_row_and_each_after_the_first_is_a_strike():
    game = in_lane(" G G G    <P ")
    assert words(game, "L", 60) == ["100", "STRIKE", "STRIKE"]
    assert game.phase == "play"
    assert all(ghost.stunned for ghost in game.ghosts)
    hold(game, "L", 300)
    assert game.lives == 2 or game.phase == "dying"  # they have got up again


def test_against_the_arrow_a_ghost_catches_him():
    game = in_lane(" G G G    >P ")
    assert words(game, "L", 90) == []
    assert game.phase == "dying"


def test_a_frightened_ghost_is_eaten_as_usual():
    game = in_lane("G        o<P ")
    kinds = [event.kind for _ in range(70) for event in game.step("L")]
    assert "ghost_eaten" in kinds
    assert "bonus" not in kinds


def test_arrows_do_nothing_to_ghosts():
    games = [in_lane(f"P        {arrows}G") for arrows in ("<<<", "   ")]
    for game in games:
        hold(game, "L", 70)
    assert games[0].ghosts == games[1].ghosts
    assert games[0].ghosts[0].cell[0] < 11

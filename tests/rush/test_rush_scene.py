"""Rush on the screen: its pace, its picture, its card, and playing it by swipe."""

import pytest
from driving import (
    LEFT,
    OK,
    PAUSE,
    RIGHT,
    UP,
    assert_matches_screenshot,
    scene,
    shows,
)
from looking import lost_against

from pyxman.boards.generate import generate
from pyxman.console.controls import Button, Sample
from pyxman.console.video.colours import YELLOW
from pyxman.directions import DX, DY, OPPOSITE
from pyxman.features.rush import routes, sheet
from pyxman.features.rush.events import RushKind
from pyxman.features.rush.milestones import MILESTONES
from pyxman.features.rush.screens import FREEZES
from pyxman.foresight.bot import Bot
from pyxman.games.cart import cart
from pyxman.games.catalogue import flexible_games
from pyxman.games.run import Run
from pyxman.making.rig import Rig
from pyxman.rules.events import Kind, TickEvent
from pyxman.rules.game import PLAY
from pyxman.scenes.hooks import new_presenter
from pyxman.scenes.play import Play
from pyxman.scenes.results import Results
from pyxman.scenes.run_scene import RunScene


class Bare(RunScene):
    def draw(self):
        self.draw_behind()


def test_it_is_third_on_the_title_and_not_for_mixing(rig):
    assert rig.menu.items[2].label == "RUSH"
    rig.console.set_option("lives", 5)
    rig.choose("RUSH")
    assert rig.playing.run.setup.lives == rig.game.lives == 1
    assert "rush" not in [game.name for game in flexible_games()]


def test_a_bite_stops_time_and_a_near_hit_slows_it_but_the_rules_never_know(rig):
    rig.start("rush", seed=0)
    rig.let_bot_play(999, until=lambda game: game.life.chain)
    ticks = rig.game.ticks
    rig.run(3)
    assert rig.game.ticks == ticks
    rig.let_bot_play(
        999, until=lambda game: len(game.goal.train) == 6 and not game.life.ghost_clock.fright
    )
    rig.let_bot_play(5)
    back, frames, ticks = 1 << OPPOSITE[rig.game.pac.heading], 0, rig.game.ticks
    while rig.game.phase is PLAY:
        rig.run(1, back)
        frames += 1
    assert frames > 2 * (rig.game.ticks - ticks - 1) > 0
    run = rig.playing.run
    assert Run(run.setup, run.keys).game.score == run.game.score


def test_the_speed_option_applies(rig):
    rig.console.set_option("speed", 50)
    rig.start("rush")
    rig.run(200)
    assert rig.game.ticks == 100


@pytest.mark.parametrize("calm", [False, True])
def test_the_presenter_shows_the_same_picture_after_a_jump(rig, calm):
    """Mid-sweep, with a sleeper waking, mid-feast, and with a hunter on its way."""
    rig.console.set_option("calm", calm)
    rig.start("rush", seed=0)
    presenter = new_presenter(rig.console, Run(rig.playing.run.setup))
    rig.app.go(Bare(rig.app.title, presenter))
    bot, seen = Bot(rig.game), {}
    for tick in range(1, 1100):
        presenter.tick(next(bot))
        presenter.view.effects.forget()  # bursts are not replayed
        presenter.draw()
        if tick in (180, 380, 530, 1040):
            seen[tick] = rig.picture().tobytes()
    assert len(set(seen.values())) == 4
    for tick in reversed(seen):
        presenter.rewind(tick)
        assert rig.picture().tobytes() == seen[tick]


def test_it_can_be_played_by_swipes_at_top_speed(rig):
    """A flick takes nine frames, and begins up to two cells before its corner."""
    rig.start("rush", seed=0, level=24)
    game, flick = rig.game, []
    while game.ticks < 1500:
        pac, rush = game.pac, game.goal
        back = OPPOSITE[pac.heading] if rush.train.following else None
        ways = [way for way in game.maze.exits(pac.cell) if way is not back]
        ways.sort(key=lambda way: way is not pac.heading)
        wanted = routes.targets(game, rush, patient=True)[0]
        if not rush.train.frightened:  # look past the nearest pellets, as a player does
            wanted = wanted - set(game.maze.board.beside(pac.cell)) or wanted
        turns = [way for _, way in routes.route(game.maze, pac.cell, ways, wanted, ())[:2]]
        turn = next((way for way in turns if way is not pac.heading), None)
        if turn is not None and not flick:
            points = [(64 + DX[turn] * far, 64 + DY[turn] * far) for far in (0, 6, 12, 16)]
            flick = [Sample(0, *point, touching=True) for point in points]
            flick += [Sample(0, *points[-1])] * 5
        rig.app.step(flick.pop(0) if flick else Sample())
    assert game.goal.halves >= 6


def test_the_card_tells_the_run_and_one_press_plays_again(tmp_path):
    rig = Rig(tmp_path)
    rig.start("rush", seed=0)
    rig.let_bot_play(1400)
    game = rig.game
    while isinstance(rig.app.scene, Play):
        rig.run(1)
    rig.run(FREEZES[RushKind.TIME_UP])
    results = rig.app.scene
    assert isinstance(results, Results)
    card = results.card
    assert dict(card.facts)["HALVES"] == str(game.goal.halves) != "0"
    assert dict(card.facts)["TRAIN"] == str(game.goal.longest) != "0"
    assert dict(card.facts)["SPEED"] == f"LV {rig.console.save.table('rush')[0].level}"
    assert [record.score for record in Rig(tmp_path).console.save.table("rush")] == [game.score]
    results.to_sign.clear()
    rig.run(70)
    rig.picture()
    rig.press(Button.OK)
    assert isinstance(rig.app.scene, Play) and rig.game.ticks < 5


@pytest.mark.parametrize(
    ("until", "goal", "how"),
    [
        (lambda game: game.score >= 100, "CLEAR A HALF", "then the fruit"),
        (lambda game: game.goal.halves, "EAT YOUR TRAIN", "and turn back"),
        (lambda game: game.goal.halves == 4, "CLEAR 6 HALVES", "before each corner"),
        (lambda game: game.score > 112_500, "TO BRONZE", "A full train pays 100000"),
    ],
)
def test_the_card_sets_a_goal_within_reach_and_says_how(rig, until, goal, how):
    rig.start("rush", seed=0)
    rig.let_bot_play(7000, until)
    rig.press(PAUSE)
    rig.choose("END GAME", "END IT")
    rig.run(50)
    assert shows(rig, goal) and shows(rig, how)


def test_every_milestone_fits_the_card():
    for each in MILESTONES:
        assert len(each.how) <= 28 and len(f"NEXT: {each.title} 00/{each.needed}") <= 28


def has_hint(rig):
    """Whether there is yellow at the left of the top wall, where only a hint reaches."""
    return YELLOW in rig.picture().crop((20, 8, 34, 14)).tobytes()


def test_a_hint_gives_way_to_new_best(rig):
    rig.console.set_option("calm", True)
    rig.start("rush", seed=0)
    rig.let_bot_play(999, until=lambda game: game.score)
    assert has_hint(rig)
    rig.view.effects.hear(rig.game, [TickEvent(Kind.HIGH_SCORE, rig.game.pac.point)])
    assert not has_hint(rig)
    rig.let_bot_play(95)
    assert has_hint(rig)


def test_a_run_that_is_only_watched_has_no_hints(rig):
    rig.start("rush", seed=0)
    rig.let_bot_play(999, until=lambda game: game.score)
    assert has_hint(rig)
    run = rig.playing.run
    rig.app.go(Bare(rig.app.title, new_presenter(rig.console, Run(run.setup, run.keys), 0)))
    assert not has_hint(rig)


def test_a_race_shows_its_board_for_a_moment_after_a_pause(rig):
    rig.start("rush")
    rig.run(200)
    rig.press(PAUSE)
    ticks = rig.game.ticks
    rig.press(OK)
    rig.run(30)
    assert (scene(rig), rig.game.ticks) == ("Play", ticks)
    rig.run(30)
    assert rig.game.ticks > ticks


def test_the_sleepers_and_the_train_stand_out_from_neon(rig):
    poses = [(sheet.waking,)] + [(sheet.sleeper, beat) for beat in range(2)]
    for skin in ((), (True,), (True, True)):
        poses.append((lambda x, y, *skin: sheet.train([(x, y)], 0, *skin), *skin))
    assert lost_against(generate(1, 15, 15), cart().worlds["neon"], poses) == []


def test_it_matches_its_screenshot(rig):
    rig.start("rush", seed=1)
    rig.let_bot_play(20_000, lambda game: game.goal.train.full)
    assert_matches_screenshot(rig, "rush")


@pytest.mark.parametrize("overlap", [0, 3])
@pytest.mark.parametrize("start", range(92, 104))
def test_the_last_of_three_quick_taps_wins(rig, start, overlap):
    rig.start("rush")
    rig.run(start)
    for frame in range(14):
        taps = enumerate((UP, LEFT, RIGHT))
        rig.run(1, sum(key for n, key in taps if 0 <= frame - 3 * n < 2 + overlap))
    headings = []
    for _ in range(12):
        rig.run(1)
        headings.append(rig.game.pac.heading.name)
    assert "RIGHT" not in headings or "LEFT" not in headings[headings.index("RIGHT") :]
    assert headings[-1] != "LEFT"
    assert Run(rig.playing.run.setup, rig.playing.run.keys).state == rig.playing.run.state.copy()

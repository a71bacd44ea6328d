"""Ghost vision and the bot see through each of Twist's rules."""

from driving import run_until

from pyxman.foresight.bot import Bot
from pyxman.foresight.vision import Forecast
from pyxman.games.run import Run
from pyxman.games.setup import Setup
from pyxman.rules.game import CLEAR, PLAY, READY


def test_ghost_vision_shows_the_paths_that_ghosts_take_among_gates():
    game = Run(Setup.of("twist", level=2, seed=1)).game
    while game.life.clock < 60:
        game.tick(0)
    blinky = game.ghosts[0]
    foreseen, walked = Forecast(game, 0).path(blinky), {}
    while len(walked) < len(foreseen):
        game.tick(0)
        walked[blinky.point] = None
    assert len(foreseen) > 50 and list(walked) == foreseen


def test_the_bot_finds_the_layer_that_only_pads_lead_to():
    game = Run(Setup.of("twist", level=4, seed=1, ghost_count=0)).game
    bot = Bot(game)
    while game.phase in (READY, PLAY) and game.ticks < 3000:
        game.tick(next(bot))
    assert game.phase is CLEAR


def test_ghost_vision_follows_a_ghost_through_a_pad():
    game = Run(Setup.of("twist", level=4, seed=1)).game
    blinky = game.ghosts[0]
    while game.phase is not PLAY:
        game.tick(0)
    game.pac.stunned, game.life.ghost_clock = (
        600,
        type(game.life.ghost_clock)(()),
    )  # he stays, and they chase
    foreseen, walked = Forecast(game, 0).path(blinky), []
    while len(walked) < len(foreseen):
        game.tick(0)
        walked = list(dict.fromkeys([*walked, blinky.point]))
    assert walked == foreseen and blinky.cell[1] > 7


def test_ghost_vision_foresees_the_fire(rig):
    rig.start("twist", level=5, seed=0)
    run_until(rig, lambda: rig.game.life.clock == 40)
    foreseen = Forecast(rig.game, 0).points[79]
    rig.run(80)
    assert rig.game.ghosts[0].eaten
    assert foreseen == [ghost.point for ghost in rig.game.ghosts]


def test_ghost_vision_foresees_a_slide(rig):
    rig.start("twist", level=7, seed=0)
    run_until(rig, lambda: rig.game.life.clock == 1)
    blinky, foreseen, cells = rig.game.ghosts[0], Forecast(rig.game, 0), set()
    for points in foreseen.points:
        rig.run(1)
        assert points[0] == blinky.point
        cells.add(blinky.cell)
    assert {(9, 3), (10, 3), (11, 3)} <= cells


def test_ghost_vision_is_true_among_gates(rig):
    rig.start("twist", level=10)
    game = rig.game
    while game.phase is not PLAY:
        game.tick(0)
    forecast = Forecast(game, 0)
    assert len(forecast.points) > 30
    for points in forecast.points:
        game.tick(0)
        assert [ghost.point for ghost in game.ghosts] == points

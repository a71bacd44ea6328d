"""Remake the pictures in docs/images by playing the real game: python tools/doc_pictures.py"""

import json
import tempfile
from collections.abc import Callable, Sequence
from pathlib import Path

import pyxel
from PIL import Image
from sheet_map import labelled_sheet

from pyxman.boards.generate import generate
from pyxman.boards.tile_mazes import TILE_BANK
from pyxman.console.controls import Button
from pyxman.console.video.game_view import GameView
from pyxman.console.video.pellet_layer import PelletLayer
from pyxman.console.video.vision_view import draw_thought
from pyxman.features.journey.crowning import Crowning
from pyxman.features.journey.ending import Ending
from pyxman.features.journey.map import Map
from pyxman.features.journey.medals import JourneyProgress, MazeStats
from pyxman.features.journey.rules import feats_of
from pyxman.features.journey.tally import Tally
from pyxman.features.rush.goal import rush_of
from pyxman.foresight.bot import Bot
from pyxman.foresight.vision import Forecast, aim
from pyxman.games.cart import cart
from pyxman.games.run import Run
from pyxman.games.setup import Setup
from pyxman.main import init_headless
from pyxman.making.handicapped_bot import handicapped
from pyxman.making.pictures import all_chasing, screenshots
from pyxman.making.rig import Rig, picture_of
from pyxman.making.starter_sheet import makers_sheet
from pyxman.rules.api import Game
from pyxman.rules.game import GameState
from pyxman.scenes.dropped import open_dropped

HAUNT_SEED = 5
ROOT = Path(__file__).resolve().parent.parent
# A maze of Twist, and the ticks from its first bonus to its picture.
TWISTS = ((2, 10), (3, 10), (6, 10), (8, 10), (9, 10), (12, 8), (13, -50), (13, 14))


def for_docs(folder: Path) -> None:
    init_headless()
    picture_of(pyxel.images[TILE_BANK], 6).crop((0, 0, 384, 144)).save(folder / "tiles.png")
    shots = screenshots(2, gif=folder / "rush.gif")
    screens = [shots[name] for name in ("title", "arcade", "practice", "editor")]
    side_by_side(screens).save(folder / "screens.png")
    with tempfile.TemporaryDirectory() as saves:
        rig = Rig(Path(saves))
        worlds = [in_play(Rig(Path(saves, str(level))), level) for level in range(1, 7)]
        side_by_side(worlds).save(folder / "worlds.png")
        side_by_side([thinking(rig, persona) for persona in range(4)]).save(folder / "ghosts.png")
        side_by_side(journey(rig)).save(folder / "journey.png")
        generated = []
        for seed, side in enumerate((11, 15, 21, 31)):
            rig.start(board=generate(seed, side, side))
            rig.run(121)
            generated.append(rig.picture(2))
        side_by_side(generated).save(folder / "generated.png")
        importing(rig, Path(saves, "theirs.txt")).save(folder / "import.png")
    with tempfile.TemporaryDirectory() as saves:
        side_by_side(racing(Rig(Path(saves)))).save(folder / "rush.png")
    side_by_side([twist(*moment) for moment in TWISTS], columns=4).save(folder / "twist.png")
    with tempfile.TemporaryDirectory() as saves:
        side_by_side(haunting(Rig(Path(saves)))).save(folder / "haunt.png")
    labelled_sheet().save(folder / "sheet.png")
    starter_frames().save(folder / "starter.png")


def starter_frames() -> Image.Image:
    sheet = pyxel.Image(256, 256)
    blank = [[0] * sheet.width for _ in range(sheet.height)]
    rows = makers_sheet(blank, own_hero=True)
    sheet.set(0, 0, ["".join(f"{colour:x}" for colour in row) for row in rows])
    return picture_of(sheet, 6).crop((0, 0, 384, 192))


def in_play(rig: Rig, level: int) -> Image.Image:
    rig.start(level=level, seed=1)
    rig.let_bot_play(480)
    return rig.picture()


def journey(rig: Rig) -> list[Image.Image]:
    """The map, a tally, the ending and the crown, for medals that are made up."""
    spec, title, save = cart().main_game, rig.app.title, rig.console.save
    stats = [
        MazeStats(level, 4, 1500 + 90 * level, 0, 6, 4) for level in range(1, len(spec.mazes) + 1)
    ]
    start = JourneyProgress(spec, ())
    marks = [mark for feat in stats for mark in start.marks_for(feat)]
    save.earn(mark for feat in stats[:3] for mark in start.marks_for(feat))
    pictures = []
    for scene, ticks in (
        (Map(title, spec), 30),
        (Tally(title, spec.world(2), stats[1], start), 125),
        (Ending(title, JourneyProgress(spec, marks), 0), 690),
        (Crowning(title, JourneyProgress(spec, marks)), 200),
    ):
        rig.app.go(scene)
        rig.run(ticks)
        pictures.append(rig.picture(2))
    return pictures


def twist(level: int, delay: int) -> Image.Image:
    """A moment of the recorded run that wins a maze's feat."""
    wins = map(json.loads, (ROOT / "tests/data/twist_medals.jsonl").read_text().splitlines())
    win = next(win for win in wins if win["world"] == level)
    keys = [held for held, ticks in win["holds"] for _ in range(ticks)]
    run = Run(Setup.of("twist", level=level, seed=win["seed"]))
    feat = feats_of(run.setup.spec)[level - 1]
    while not any(feat and event.words == feat.bonus for event in run.tick(keys[run.ticks])):
        pass
    with tempfile.TemporaryDirectory() as saves:
        rig = Rig(Path(saves))
        rig.start("twist", level=level, seed=win["seed"])
        for held in keys[: run.ticks + delay]:
            rig.run(1, held)
        return rig.picture(2)


def haunting(rig: Rig) -> list[Image.Image]:
    """The first choice, a blast, open stairs and a lamp of the finale, in one run of the bot's."""

    def is_blasting(game: Game) -> bool:
        bombs = game.mod("haunt_powers").at_work
        return game.level > 1 and any(use.age == use.fuse + 3 < use.FUSE for use in bombs)

    moments: list[Callable[[Game], object]] = [
        is_blasting,
        lambda game: (
            game.level > 5
            and game.clock - game.mod("haunt_stairs").opened == 110
            and game.mod("haunt_stairs").cell
        ),
        lambda game: (
            game.level == 9
            and len(game.mod("haunt_host").unlit) == 5
            and game.ticks - game.mod("haunt_host").hit[1] == 10
        ),
    ]
    rig.start("haunt", seed=HAUNT_SEED, lives=9)
    rig.run(40)
    rig.point_at("Bomb")
    pictures = [rig.picture(2)]
    rig.choose("Bomb")
    keys, game = handicapped(rig.game), Game(rig.game)
    for moment in moments:
        while not (moment(game) or game.over):
            rig.playing.presenter.tick(next(keys))
        pictures.append(rig.picture(2))
    return pictures


def importing(rig: Rig, path: Path) -> Image.Image:
    rows = generate(2, 19, 19).rows
    path.write_text("\n".join(rows).translate(str.maketrans("#.o -H", "123040")))
    rig.app.go(open_dropped(rig.app.title, [str(path)]))
    rig.press(Button.DOWN, Button.DOWN)
    return rig.picture(3)


def racing(rig: Rig) -> list[Image.Image]:
    """Rush's first trail, a redraw, a full train and a feast."""
    rig.start("rush", seed=1)
    rush, pictures = rush_of(rig.game), []
    moments: list[Callable[[GameState], object]] = [
        lambda game: game.ticks == 232,
        lambda game: rush.halves == 4 and game.ticks == rush.redrawn_at + 10,
        lambda game: rush.train.full,
        lambda game: game.life.chain == 10,
    ]
    for moment in moments:
        rig.let_bot_play(9999, moment)
        pictures.append(rig.picture(2))
    return pictures


def thinking(rig: Rig, persona: int) -> Image.Image:
    """One ghost's reasoning, at a moment of a real arcade game when all of it is on the screen."""
    run, layer = Run(Setup.of("arcade", level=2, seed=persona)), PelletLayer(2)
    run.keep_pellets_in([layer])
    game = run.game
    for keys in Bot(game):
        run.tick(keys)
        ghost = game.ghosts[persona]
        goal = aim(game, ghost)
        gap = game.maze.gap(ghost.point, game.pac.point)
        central = 6 < game.pac.cell[0] < 21 and 7 < game.pac.cell[1] < 24
        chasing = all_chasing(game)
        if chasing and central and goal and game.maze.board.contains(goal) and 48 < gap < 120:
            break
    view, forecast = GameView(run.setup, rig.console.options), Forecast(game, keys)
    view.draw(game, layer, lambda: draw_thought(game, ghost, view.layout, forecast))
    return picture_of(pyxel.screen, 2)


def side_by_side(pictures: Sequence[Image.Image], gap: int = 8, columns: int = 0) -> Image.Image:
    (width, height), columns = pictures[0].size, columns or len(pictures)
    rows = -(-len(pictures) // columns)
    sheet = Image.new("P", ((width + gap) * columns - gap, (height + gap) * rows - gap))
    sheet.putpalette(pictures[0].getpalette() or [])
    for place, picture in enumerate(pictures):
        sheet.paste(
            picture, ((width + gap) * (place % columns), (height + gap) * (place // columns))
        )
    return sheet


if __name__ == "__main__":
    for_docs(ROOT / "docs" / "images")

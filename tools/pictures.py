"""Pictures made by playing the real game. Run this file to remake those in docs/images."""

import re
import tempfile
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from itertools import repeat
from pathlib import Path

import pyxel
from PIL import Image
from rig import Rig, enlarged, picture_of
from sheet_map import labelled_sheet

from pyxman.boards.generate import generate
from pyxman.console.controls import Button, Sample
from pyxman.console.video import sprites, text, tiles
from pyxman.console.video.colours import BLACK, PEACH, WHITE
from pyxman.console.video.game_view import GameView
from pyxman.console.video.pellet_layer import PelletLayer
from pyxman.console.video.stage import draw_stage
from pyxman.console.video.vision_view import draw_thought
from pyxman.directions import RIGHT
from pyxman.features.journey.crowning import Crowning
from pyxman.features.journey.ending import Ending
from pyxman.features.journey.map import Map
from pyxman.features.journey.medals import Feats, Progress
from pyxman.features.journey.tally import Tally
from pyxman.features.rush.goal import rush_of
from pyxman.foresight.bot import Bot
from pyxman.foresight.vision import Forecast, aim
from pyxman.games.cart import GameSpec, cart
from pyxman.games.run import Run
from pyxman.games.setup import Setup
from pyxman.rules.game import PLAY, Game
from pyxman.rules.ghost import ROAMING
from pyxman.scenes.dropped import open_dropped
from pyxman.scenes.logo import draw_logo

GIF_FRAMES, GIF_EVERY = 780, 3
POSE_TICKS = 600


def for_itch(folder: Path) -> None:
    """Of whatever games the cart has."""
    with tempfile.TemporaryDirectory() as saves:
        for name, picture in screenshots(Rig(Path(saves)), 5).items():
            picture.save(folder / f"screenshot-{name}.png")
    cover().save(folder / "cover.png")
    gif(folder / f"{cart().id}.gif")


def for_docs(folder: Path) -> None:
    with tempfile.TemporaryDirectory() as saves:
        rig = Rig(Path(saves))
        shots = screenshots(rig, 2)
        side_by_side([shots[name] for name in ("title", "arcade", "practice", "editor")]).save(
            folder / "screens.png"
        )
        side_by_side([in_play(rig, level) for level in range(1, 7)]).save(folder / "worlds.png")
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
    gif(folder / "rush.gif")
    labelled_sheet().save(folder / "sheet.png")


def screenshots(rig: Rig, scale: int) -> dict[str, Image.Image]:
    rig.run(20)
    shots = {"title": rig.picture(scale)}
    if cart().maze_game:
        rig.choose("MAZES")
        rig.press(Button.OK)
        rig.choose("GENERATED")
        shots["editor"] = rig.picture(scale)
    for spec in cart().title_games:
        if spec is cart().main_game or not spec.daily:
            shots[re.sub(r"\W+", "-", spec.title.lower())] = action_shot(rig, spec, scale)
    for spec in cart().mixable_games[:1]:
        rig.practise(spec.name, level=13, seed=1)
        rig.run(1, Button.LEFT)
        rig.let_bot_play(1200, lambda game: all_hunting(game) and not game.life.modes.scatter)
        shots["practice"] = rig.picture(scale)
    return shots


def action_shot(rig: Rig, spec: GameSpec, scale: int) -> Image.Image:
    """At a good moment or, if a small maze is over before one comes, half-way through it."""
    spares = []
    for frame, _ in enumerate(played(rig, spec, 1 if spec.is_race else 3)):
        if worth_a_picture(rig, spec):
            return rig.picture(scale)
        if frame % 30 == 0 and (spec.timed or not frame or rig.game.phase == PLAY):
            spares.append(rig.picture(scale))
    return spares[len(spares) // 2]


def played(rig: Rig, spec: GameSpec, level: int) -> Iterator[None]:
    """Plays a frame at a time, until the game ends. The bot cannot play 1K, which steers itself."""
    rig.start(spec.name, level=level, seed=1)
    scene, tick, keys = rig.playing, -1, 0
    bot = repeat(0) if spec.timed else Bot(rig.game)
    while not scene.run.over:
        if scene.run.ticks != tick:  # a race has frames with no tick
            tick, keys = scene.run.ticks, next(bot)
        rig.app.step(Sample(keys))
        if rig.app.scene is not scene:
            return
        yield


def worth_a_picture(rig: Rig, spec: GameSpec) -> bool:
    if spec.timed:
        return rig.playing.run.ticks >= POSE_TICKS // 4
    game = rig.game
    if spec.is_race:
        return rush_of(game).train.full or rush_of(game).time_left(game) < POSE_TICKS // 2
    will_do = game.ticks > 2 * POSE_TICKS and game.phase == PLAY and not game.life.modes.fright
    return will_do or (game.ticks > POSE_TICKS and all_hunting(game))


def in_play(rig: Rig, level: int) -> Image.Image:
    rig.start(level=level, seed=1)
    rig.let_bot_play(480)
    return rig.picture()


def journey(rig: Rig) -> list[Image.Image]:
    """The map, a tally, the ending and the crown, for medals that are made up."""
    spec, title, save = cart().main_game, rig.app.title, rig.console.save
    feats = [Feats(level, 4, 1500 + 90 * level, 0, 6, 4) for level in range(1, len(spec.pars) + 1)]
    start = Progress(spec, ())
    marks = [mark for feat in feats for mark in start.marks_for(feat)]
    save.earn(marks[:11])
    pictures = []
    for scene, ticks in (
        (Map(title, spec), 30),
        (Tally(title, spec.world(2), feats[1], start), 125),
        (Ending(title, Progress(spec, marks), 0), 690),
        (Crowning(title, Progress(spec, marks)), 200),
    ):
        rig.app.go(scene)
        rig.run(ticks)
        pictures.append(rig.picture(2))
    return pictures


def importing(rig: Rig, path: Path) -> Image.Image:
    rows = generate(2, 19, 19).rows
    path.write_text("\n".join(rows).translate(str.maketrans("#.o -H", "123040")))
    rig.app.go(open_dropped(rig.app.title, rig.app.title, [str(path)]))
    rig.press(Button.DOWN, Button.DOWN)
    return rig.picture(3)


def racing(rig: Rig) -> list[Image.Image]:
    """Rush's first trail, a redraw, a full train and a feast."""
    rig.start("rush", seed=1)
    rush, pictures = rush_of(rig.game), []
    moments: list[Callable[[Game], object]] = [
        lambda game: game.ticks == 232,
        lambda game: rush.halves == 4 and game.ticks == rush.redrawn_at + 10,
        lambda game: rush.train.full,
        lambda game: game.life.chain == 10,
    ]
    for moment in moments:
        rig.let_bot_play(9999, moment)
        pictures.append(rig.picture(2))
    return pictures


def all_hunting(game: Game) -> bool:
    return game.phase == PLAY and all(g.state == ROAMING and not g.blue for g in game.ghosts)


def gif(path: Path) -> None:
    """Of a race's first great feast and the train that leads to it, or else of the main game."""
    spec = next((game for game in cart().games.values() if game.is_race), cart().main_game)
    pictures: deque[Image.Image] = deque(maxlen=GIF_FRAMES // GIF_EVERY)
    last = None if spec.is_race else GIF_FRAMES + 120
    with tempfile.TemporaryDirectory() as saves:
        rig = Rig(Path(saves))
        for frame, _ in enumerate(played(rig, spec, 1 if spec.is_race else 2)):
            if frame % GIF_EVERY == 0:
                pictures.append(rig.picture())
            if last is None and rig.game.life.chain >= rush_of(rig.game).plan.full_train:
                last = frame + 100
            if frame == last:
                break
    first, *rest = (enlarged(picture, 3) for picture in pictures)
    first.save(path, save_all=True, append_images=rest, duration=1000 * GIF_EVERY // 60, loop=0)


def cover() -> Image.Image:
    """630x500, which is 126x100 at five pixels each."""
    draw_stage()
    pyxel.rect(0, 70, text.SCREEN, 58, BLACK)
    draw_logo(19)
    for persona in range(4):
        sprites.big_persona(60 - 17 * persona, 63, persona, RIGHT, persona)
    sprites.big_pac(87, 58, 11, 1, 1)
    pyxel.rect(105, 60, 2, 2, PEACH)
    sprites.item(116, 60, sprites.POWER)
    worlds = cart().main_game.worlds[:6]
    width = 126 // len(worlds)
    for place, world in enumerate(worlds):
        pyxel.clip(place * width, 70, 126, 30)
        tiles.draw_ledge(70, 0, world.tiles)
        sprites.emblem(place * width + width // 2 - 1, 88, world.tiles)
    pyxel.clip()
    lines = text.wrap(cart().description.upper(), 30, 2)
    for row, line in enumerate(lines):
        text.small_centred(41 - 3 * len(lines) + 6 * row, line, WHITE, 63)
    return picture_of(pyxel.screen, 5).crop((0, 0, 630, 500))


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
        chasing = all_hunting(game) and not game.life.modes.scatter
        if chasing and central and goal and game.maze.board.contains(goal) and 48 < gap < 120:
            break
    view, forecast = GameView(run.setup, rig.console.options), Forecast(game, keys)
    view.draw(game, layer, lambda: draw_thought(game, ghost, view.layout, forecast))
    return picture_of(pyxel.screen, 2)


def side_by_side(pictures: Sequence[Image.Image], gap: int = 8) -> Image.Image:
    width, height = pictures[0].size
    sheet = Image.new("P", ((width + gap) * len(pictures) - gap, height))
    sheet.putpalette(pictures[0].getpalette() or [])
    for place, picture in enumerate(pictures):
        sheet.paste(picture, ((width + gap) * place, 0))
    return sheet


if __name__ == "__main__":
    for_docs(Path(__file__).resolve().parent.parent / "docs" / "images")

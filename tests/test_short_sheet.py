"""A dozen frames make a reskin: deriving, pellet art, the PNG and the palette."""

import random

import pytest
import pyxel
from copying import Copy
from PIL import Image
from playing import ROOT

from pyxman.cart_files import CartError
from pyxman.console.video import sheet_parts as parts
from pyxman.console.video import sprites
from pyxman.console.video.derive import derive
from pyxman.console.video.pellet_layer import PelletLayer
from pyxman.console.video.sheet_parts import BODY_COLOURS, Part, Sheet
from pyxman.console.video.sprite_frames import from_hex, main_colour, recoloured
from pyxman.console.video.sprites import has_pellet_art
from pyxman.directions import DIRECTIONS
from pyxman.games.maze_sources import built_in_board
from pyxman.main import init_headless
from pyxman.making.sheet_png import export_png
from pyxman.making.starter_sheet import makers_sheet
from pyxman.rules.pellets import DOT, EMPTY, POWER_DOT

PYXRES = ROOT / "resources" / "pyxman.pyxres"
BLOCK = from_hex(["3333333"] * 7)


@pytest.fixture
def bank():
    """Pyxel's own bank 0, which is put back afterwards."""
    init_headless()
    pixels = memoryview(pyxel.images[0].data_ptr()).cast("B")
    before = bytes(pixels)
    has_pellet_art.cache_clear()
    yield pixels
    pixels[:] = before
    has_pellet_art.cache_clear()


def short(pixels, own_hero=True):
    rows = [list(pixels[at : at + 256]) for at in range(0, 256 * 256, 256)]
    return Sheet(bytearray(b"".join(map(bytes, makers_sheet(rows, own_hero)))))


def test_a_full_sheet_is_left_alone_even_where_it_is_empty(bank):
    sheet = Sheet(bytearray(bank))
    for part in (parts.DEATH, parts.EYES, parts.SCARED, parts.RIVAL):
        sheet.clear(part)
    before = bytes(sheet.pixels)
    derive(sheet)
    assert sheet.pixels == before


def drawings():
    """What the game's own code draws for the hero and the enemies, one picture each."""
    calls = [(sprites.dying_pac, frame) for frame in range(parts.DEATH.frames)]
    calls += [(sprites.item, sprites.LIFE), (sprites.item, sprites.POWER), (sprites.emblem, 0)]
    for beat in range(4):
        calls += [(sprites.big_pac, radius, 1, beat) for radius in (7, 11, 15)]
        calls += [
            (sprites.frightened, beat, skin)
            for skin in (parts.SCARED, parts.RECOVERING, parts.GREEN_SCARED)
        ]
        calls += [(sprites.big_frightened, beat)]
    for way in DIRECTIONS:
        calls += [(sprites.pac, way, 1), (sprites.rival, way, 1), (sprites.eyes, way)]
        for who in range(4):
            calls += [(sprites.ghost, who, way, 1, shaped) for shaped in (False, True)]
            calls += [(sprites.big_persona, who, way, 1)]
    for draw, *args in calls:
        pyxel.cls(0)
        draw(64, 64, *args)
        yield bytes(pyxel.screen.data_ptr())
    yield bytes(int(digit, 16) for digit in "".join(sprites.icon()))


def test_the_game_draws_something_new_for_every_picture_of_the_cast(bank):
    old, sheet = list(drawings()), short(bank)
    derive(sheet)
    bank[:] = sheet.pixels
    assert all(any(new) and new not in old for new in drawings())
    assert not sheet.drawn(parts.LOGO)


@pytest.mark.parametrize("colour", range(1, 16))
def test_the_enemies_take_their_colours_whatever_the_maker_drew_in(bank, colour):
    sheet = short(bank)
    drawn = sheet.read(parts.DRAWN_ENEMY)
    sheet.write(parts.DRAWN_ENEMY, [recoloured(frame, {8: colour}) for frame in drawn])
    derive(sheet)
    for looks, body in zip(parts.ENEMIES, BODY_COLOURS, strict=True):
        assert {main_colour(frame) for part in looks for frame in sheet.read(part)} == {body}
    shapes = {
        tuple(recoloured(sheet.read(looks[2])[0], dict.fromkeys(BODY_COLOURS, 8)))
        for looks in parts.SHAPES
    }
    assert len(shapes) == 4


def test_what_is_drawn_too_is_kept(bank):
    sheet = short(bank)
    for part in (parts.HERO_UP, parts.LIFE, parts.SCARED, parts.POWER, parts.ENEMIES[2][0]):
        sheet.write(part, [BLOCK])
    derive(sheet)
    for part in (parts.HERO_UP, parts.LIFE, parts.SCARED, parts.POWER):
        assert sheet.read(part)[0] == BLOCK
    assert sheet.read(parts.ENEMIES[2][2])[0] == recoloured(BLOCK, {3: 12})
    assert sheet.drawn(parts.RIVAL)


def test_rubbing_out_the_stamp_changes_nothing(bank):
    stamped, rubbed = short(bank), short(bank)
    rubbed.clear(parts.STAMP)
    derive(stamped)
    derive(rubbed)
    assert rubbed.pixels == stamped.pixels


@pytest.mark.parametrize("own_hero", [False, True])
def test_the_art_of_mods_passes_through(bank, own_hero):
    full = Sheet(bytearray(bank))
    areas = [(0, 120, 128, 8), (192, 88, 64, 16), (200, 104, 56, 24), (136, 32, 120, 8)]
    places = [Part(x, y, 1, width, height) for x, y, width, height in areas]
    for part in places:
        full.write(part, [[b"\3" * part.width] * part.height])
    sheet = short(full.pixels, own_hero)
    derive(sheet)
    assert all(sheet.read(part) == full.read(part) for part in places)
    assert (sheet.read(parts.HERO) == full.read(parts.HERO)) != own_hero


@pytest.mark.parametrize("colour", [0, 6, 7, 9, 15])
def test_pellets_of_any_art_are_read_and_erased_as_pixels(bank, colour):
    sheet = short(bank)
    sheet.write(parts.DRAWN_PELLET, [recoloured(BLOCK, {3: colour})])
    derive(sheet)
    bank[:] = sheet.pixels
    board, layer = built_in_board("pocket1.txt"), PelletLayer(2)
    cells = [(x, y) for y in range(board.height) for x in range(board.width)]
    kinds = bytes(random.Random(1).choices([EMPTY, DOT, POWER_DOT], k=len(cells)))
    pyxel.images[2].rect(0, 0, 256, 256, 15)  # as if the maker had drawn tiles there
    layer.load(board, kinds)
    assert layer.dump() == kinds and layer.count() == len(kinds) - kinds.count(EMPTY)
    assert bytes(map(layer.take, cells)) == kinds
    assert not any(pyxel.images[2].data_ptr())
    layer.put((3, 3))
    assert sum(map(bool, pyxel.images[2].data_ptr())) == (25 if colour else 1)
    assert layer.count() == 1 and layer.take((3, 3)) == DOT


def test_the_png_holds_the_sheet_and_pyxel_reads_it_back(bank, tmp_path):
    png = tmp_path / "sheet.png"
    export_png(PYXRES, png)
    with Image.open(png) as picture:
        assert picture.tobytes() == bytes(bank)
    pyxel.load_pal(str(PYXRES))  # another test may have left a fade half done
    assert bytes(pyxel.Image.from_image(str(png)).data_ptr()) == bytes(bank)
    with pytest.raises(CartError, match="No such file"):
        export_png(PYXRES, tmp_path / "nowhere" / "sheet.png")


def test_a_palette_may_have_a_byte_order_mark_hashes_and_crlf(tmp_path):
    copy, palette = Copy(tmp_path), tmp_path / "resources" / "pyxman.pyxpal"
    lines = palette.read_text().replace("1d2b53", "301040").split()
    palette.write_bytes("".join(f"#{line}\r\n" for line in lines).encode("utf-8-sig"))
    script = "from pyxman.making.rig import *; Rig(None).picture(); print(f'{pyxel.colors[1]:x}')"
    assert copy.output("-c", script).split() == ["301040"]

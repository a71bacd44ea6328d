"""Maps from the Tiled editor, as XML (.tmx) or JSON. A cell's symbol is its top tile's number."""

import base64
import json
import re
import struct
import zlib
from collections.abc import Iterator
from typing import Any
from xml.etree import ElementTree

from ....boards.board import MAX_SIDE, BoardError, too_big
from ....boards.text import quoted
from ....directions import Cell
from .symbols import SymbolGrid

Fields = dict[str, Any]  # a map, a layer or a chunk, as Tiled's JSON has it
TILE_NUMBER = 0x0FFFFFFF  # the bits above say how the tile is turned
MOST_TILES = 16 * MAX_SIDE**2  # in all layers, since a small file can unpack to any size
XML = re.compile(r"\s*+(?:<\?xml[^>]*>\s*+)?(?:<!(?:DOCTYPE|--)[^>]*>\s*+)?<(?:map|tileset)\b")


def is_tiled(text: str) -> bool:
    is_json = text.lstrip().startswith("{") and '"layers"' in text and '"tilelayer"' in text
    return is_json or bool(XML.match(text))


def read_tiled(text: str) -> SymbolGrid:
    try:
        return _grid(json.loads(text) if text.lstrip()[0] == "{" else _from_xml(text))
    except BoardError:
        raise
    except (
        *(ValueError, LookupError, TypeError, AttributeError, ArithmeticError, RecursionError),
        *(ElementTree.ParseError, zlib.error, struct.error),
    ):
        raise BoardError("this Tiled map is damaged; open it in Tiled and save it again") from None


def _grid(tiled: Fields) -> SymbolGrid:
    if tiled.get("orientation", "orthogonal") != "orthogonal":
        raise BoardError("this Tiled map's cells are not square; make it an orthogonal map")
    tiles: dict[Cell, int] = {}
    read, left_out, remarks, budget = [], [], [], MOST_TILES
    for layer, offset in _layers(tiled, 0, 0):
        name = quoted(str(layer["name"])) if layer.get("name") else "(unnamed)"
        if not ("data" in layer or "chunks" in layer) or _is_hidden(layer):
            left_out.append(name)
            continue
        read.append(name)
        dx, dy = (
            round(pixels and pixels / int(tiled[side]))
            for pixels, side in zip(offset, ("tilewidth", "tileheight"), strict=True)
        )
        if any(offset):
            remarks.append(f"the layer {name} has an offset, read as {dx},{dy} whole cells")
        is_infinite = "chunks" in layer or tiled.get("infinite") in (True, "1")
        all_of_it = {**tiled, **layer, "x": 0, "y": 0}
        for chunk in layer.get("chunks", []) if is_infinite else [all_of_it]:
            left, top, width, height = (int(chunk[key]) for key in ("x", "y", "width", "height"))
            if max(width, height) > MAX_SIDE:
                raise too_big()
            if (budget := budget - abs(width * height)) < 0:
                raise BoardError("this Tiled map has too many layers; merge them")
            for i, tile in enumerate(_tiles(chunk["data"], layer, width * height)):
                if tile & TILE_NUMBER:
                    tiles[left + dx + i % width, top + dy + i // width] = tile & TILE_NUMBER
            if not is_infinite:  # a map with a set size keeps its empty edges
                tiles.setdefault((dx, dy), 0)
                tiles.setdefault((dx + width - 1, dy + height - 1), 0)
    if not any(tiles.values()):
        raise BoardError("this Tiled map has no tiles showing; draw the maze on a tile layer")
    if len(read) > 1:
        remarks.append(f"each cell is the top tile of the layers {', '.join(read[:6])}")
    if left_out:
        remarks.append(f"hidden layers and objects are left out: {', '.join(left_out[:6])}")
    xs, ys = (range(min(values), max(values) + 1) for values in zip(*tiles, strict=True))
    if max(xs.stop - xs.start, ys.stop - ys.start) > MAX_SIDE:
        raise too_big()
    rows = ((tiles.get((x, y), 0) for x in xs) for y in ys)
    return SymbolGrid.of(rows, "a Tiled map does not say what its tiles mean", remarks)


def _layers(group: Fields, x: float, y: float) -> Iterator[tuple[Fields, tuple[float, float]]]:
    """Each layer from the bottom up, and its offset in pixels, to which its groups add theirs."""
    for layer in group["layers"]:
        offset = x + float(layer.get("offsetx", 0)), y + float(layer.get("offsety", 0))
        if "layers" in layer and not _is_hidden(layer):
            yield from _layers(layer, *offset)
        else:
            yield layer, offset


def _is_hidden(layer: Fields) -> bool:
    return layer.get("visible") in (False, "0") or float(layer.get("opacity", 1)) == 0


def _tiles(data: str | list[int], layer: Fields, count: int) -> list[int]:
    if isinstance(data, str) and layer.get("encoding") == "csv":
        data = [int(number) for number in data.replace(",", " ").split()]
    elif isinstance(data, str):
        packed = base64.b64decode(data)
        if layer.get("compression") == "zstd":
            raise BoardError("this Tiled map uses Zstandard; set its tile layer format to CSV")
        if layer.get("compression"):
            packed = zlib.decompressobj(zlib.MAX_WBITS | 32).decompress(packed, 4 * abs(count) + 1)
        data = list(struct.unpack(f"<{count}I", packed))
    if len(data) != count:
        raise ValueError("the wrong number of tiles")
    return data


def _from_xml(text: str) -> Fields:
    if "<!ENTITY" in text:
        raise ValueError("Tiled writes no entities")
    root = ElementTree.fromstring(text.lstrip())
    if root.tag != "map":
        raise BoardError("this is a Tiled tileset; open the map that uses it, a .tmx file")
    return _fields(root)


def _fields(element: ElementTree.Element) -> Fields:
    fields: Fields = dict(element.attrib)
    if element.tag in ("map", "group"):
        kinds = ("layer", "group", "objectgroup", "imagelayer")
        fields["layers"] = [_fields(child) for child in element if child.tag in kinds]
    elif (data := element.find("data")) is not None:
        fields |= _fields(data)
    elif chunks := element.findall("chunk"):
        fields["chunks"] = [_fields(chunk) for chunk in chunks]
    elif element.tag in ("data", "chunk"):
        fields["data"] = [int(tile.get("gid", 0)) for tile in element] or element.text
    return fields

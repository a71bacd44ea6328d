"""The tilemaps in a Pyxel resource file, read without Pyxel."""

import io
import tomllib
import zipfile
import zlib
from typing import Any, TypeVar

from .board import BoardError

MEMBER = "pyxel_resource.toml"
MOST_UNPACKED = 8 << 20  # bytes: more than three full images and eight full tilemaps take
MOST_TILES = 16 * 256**2  # in all of the tilemaps

Tile = tuple[int, int]  # its column and row in the image bank, counted in tiles
Tilemap = list[list[Tile]]
T = TypeVar("T")


def is_pyxres(data: bytes) -> bool:
    return data.startswith(b"PK\x03\x04") and b"pyxel_resource" in data


def read_tilemaps(data: bytes, bank: int | None = None) -> list[Tilemap]:
    """Each tilemap at its full size, as rows of tiles. With a `bank`, only those that use it."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if MEMBER not in archive.namelist():
                raise BoardError("this resource file is from Pyxel 1; save it in a newer Pyxel")
            with archive.open(MEMBER) as member:
                text = member.read(MOST_UNPACKED).decode()
        after_images = text[max(text.find("[[tilemaps]]"), 0) :]  # those take long to parse
        tables = tomllib.loads(after_images).get("tilemaps", [])
        if sum(max(t["width"], 1) * max(t["height"], 1) for t in tables) > MOST_TILES:
            raise BoardError("this Pyxel resource file has too many tiles to read")
        return [_tilemap(t) if bank in (None, t.get("imgsrc")) else [] for t in tables]
    except BoardError:
        raise
    except (
        zipfile.BadZipFile,
        zlib.error,
        EOFError,
        RuntimeError,
        ValueError,
        LookupError,
        TypeError,
    ):
        raise BoardError("this Pyxel resource file is damaged") from None


def _tilemap(table: dict[str, Any]) -> Tilemap:
    """A row is flat, `u, v, u, v`. A short row repeats its last number, and a map its last row."""
    rows = [repeated(row, 2 * table["width"]) for row in table["data"][: table["height"]]]
    tiles = [list(zip(map(int, row[::2]), map(int, row[1::2]), strict=True)) for row in rows]
    return repeated(tiles, table["height"])


def repeated(items: list[T], length: int) -> list[T]:
    return items[:length] + [items[-1]] * (length - len(items))

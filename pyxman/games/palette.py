"""Reading a .pyxpal file, as any editor may have saved it."""

import re

from ..cart_files import CartError
from ..encoding import as_text
from .cart import PALETTE

COLOURS = 16


def parse_palette(data: bytes) -> list[int]:
    lines = [line.strip() for line in as_text(data).rstrip().splitlines()]
    for number, line in enumerate(lines, 1):
        if not re.fullmatch(r"#?[0-9a-fA-F]{6}", line):
            raise CartError(f"{PALETTE}: line {number} must be like ff77a8, not {line[:20]!r}")
    if len(lines) != COLOURS:
        raise CartError(f"{PALETTE}: there must be {COLOURS} lines, not {len(lines)}")
    return [int(line[-6:], 16) for line in lines]

"""The ways in which people write a maze down. Each form turns rows of symbols into a file."""

import base64
import gzip
import io
import json
import struct
import zipfile
import zlib

from pyxman.boards.board import BoardError
from pyxman.features.mazes.importer.reader import find_mazes, likeliest


def import_board(data, legend=None, foreign=False):
    """The reading of a file's likeliest maze. Raises its question, or its fault."""
    answer = likeliest(find_mazes(data, legend, foreign=foreign)).answer
    if isinstance(answer, BoardError):
        raise answer
    return answer


def table(rows, separator=",", cell="{}", before="", after=""):
    return "\n".join(before + separator.join(map(cell.format, row)) + after for row in rows)


def lines(rows, before="", after=""):
    return table(rows, "", before=before, after=after)


def beside(text, notes, gap):
    """The text with a note after each of its first lines."""
    rows = text.split("\n")
    width = max(map(len, rows))
    noted = [row.ljust(width) + gap + note for row, note in zip(rows, notes, strict=False)]
    return "\n".join(noted + rows[len(noted) :])


def markdown(rows):
    first, *rest = table(rows, " | ", before="| ", after=" |").split("\n")
    return "\n".join([first, "|" + ":---:|" * len(rows[0]), *rest])


def numbered(rows):
    headings = ["", *map(str, range(len(rows[0])))]
    return table([headings, *([str(y), *row] for y, row in enumerate(rows))])


def literal(symbol):
    return symbol if symbol.isdigit() else f"'{symbol}'"


def arrays(rows, brackets="[]", after=","):
    rows = [list(map(literal, row)) for row in rows]
    return table(rows, ", ", before="    " + brackets[0], after=brackets[1] + after)


def flat(rows):
    return table([list(map(literal, row)) for row in rows], ", ", before="  ", after=",")


C = """/* The first level. Don't edit it by hand. */
#include <stdio.h>
#define W 28

static const {} level[][W] = {{
{}
}};

int main(void) {{
    for (int i = 0; i < W; i++) {{
        printf("%s\\n", level[i]);  // a row, then the next
    }}
    return 0;
}}
"""
PYTHON = '''"""The game's one board."""
##############################
# Settings
##############################
import sys

COLOURS = [(0, 0, 0), (255, 255, 0), (33, 33, 255)]
BOARD = {}

def wall(x, y):
    return BOARD[y][x] == 1  # it's solid
'''
JAVA = """package game;

public class Board {{
    /**
     * 1 = wall, 2 = dot
     */
    private final {} data = {{
{}
    }};
    public int size() {{ return data.length; }}
}}
"""
JS = """// level one
const config = {{
  player: {{ speed: 2 }},
  ghosts: ["blinky", "pinky", "inky", "clyde"],
}};
const map = {};
export default map;
"""
LUA = "-- the maze, it's small\nlocal M = {{}}\nM.map = {}\nfunction M.at(x, y)\n  return 0\nend\n"

# For symbols of one character.
CHARACTER_FORMS = {
    "plain": lines,
    "trimmed": lambda rows: "\n".join("".join(row).rstrip() for row in rows),
    "indented": lambda rows: lines(rows, "    "),
    "double spaced": lambda rows: lines(rows, after="\n"),
    "spaced": lambda rows: table(rows, " "),
    "fenced": lambda rows: f"```text\n{lines(rows)}\n```",
    "key beside": lambda rows: beside(lines(rows), ["# = wall", "<- pellets here"], "    "),
    "one column": lambda rows: lines(rows, '"', '",,'),
    "json rows": lambda rows: json.dumps({"title": "One", "rows": list(map("".join, rows))}),
    "json text": lambda rows: json.dumps({"maze": lines(rows)}),
    "c strings": lambda rows: C.format("char", lines(rows, '    "', '",  // a row')),
    "c joined": lambda rows: "char *maze =\n" + lines(rows, '  "', '\\n"') + ";",
    "python strings": lambda rows: PYTHON.format("[\n" + lines(rows, "    '", "',") + "\n]"),
    "python text": lambda rows: PYTHON.format(f'"""\\\n{lines(rows)}\n"""'),
    "python tight text": lambda rows: PYTHON.format(f'"""{lines(rows)}""".split()'),
    "java strings": lambda rows: JAVA.format("String[]", lines(rows, '        "', '",')),
    "java calls": lambda rows: lines(rows, 'rows.add("', '");'),
    "js template": lambda rows: JS.format(f"`\n{lines(rows)}\n`"),
    "js sum": lambda rows: JS.format(lines(rows, "  '", "' +") + "''"),
    "lua text": lambda rows: LUA.format(f"[[\n{lines(rows)}]]"),
    "basic": lambda rows: lines(rows, 'DATA "', '"'),
    "lua strings": lambda rows: LUA.format("{\n" + lines(rows, '  "', '",') + "\n}"),
    "js strings": lambda rows: "const level = [\n" + lines(rows, '  "', '",') + "\n];",
    "comment": lambda rows: "/*\n" + lines(rows, " * ") + "\n */",
    "html": lambda rows: f"<h2>A maze</h2>\n<pre>\n{lines(rows)}\n</pre>",
}
# For any symbols.
CELL_FORMS = {
    "commas": table,
    "semicolons": lambda rows: table(rows, ";", after=";"),
    "tabs": lambda rows: table(rows, "\t"),
    "bars": lambda rows: table(rows, "|"),
    "tab indented": lambda rows: table(rows, before="\t", after=","),
    "quoted cells": lambda rows: table(rows, cell='"{}"'),
    "empty columns": lambda rows: table(rows, before=",,", after=",,,"),
    "sheet key": lambda rows: beside(table(rows), ["Key", "#,wall", ". = pellet"], ",,"),
    "numbered": numbered,
    "markdown": markdown,
    "json": lambda rows: json.dumps([list(row) for row in rows]),
    "json spread out": lambda rows: json.dumps({"map": [list(row) for row in rows]}, indent=2),
    "c arrays": lambda rows: C.format("int", arrays(rows, "{}", ", /* row */")),
    "python arrays": lambda rows: PYTHON.format(f"[\n{arrays(rows, after=',  # a row')}\n]"),
    "python tuples": lambda rows: PYTHON.format(f"(\n{arrays(rows, '()')}\n)"),
    "java flat": lambda rows: JAVA.format("short[]", flat(rows)),
    "js arrays": lambda rows: JS.format(f"[\n{arrays(rows)}\n]"),
    "js flat": lambda rows: JS.format(f"[{flat(rows)}]"),
    "js assignments": lambda rows: arrays(rows, ("map[y++] = new Array(", ")"), ";"),
    "bare js": lambda rows: f"const level = [\n{arrays(rows)}\n];",
    "bare c": lambda rows: "int level[][21] = {\n" + arrays(rows, "{}") + "\n};",
    "tight python": lambda rows: f"level = [{arrays(rows).replace(', ', ',').strip(' ,')}]",
    "lua arrays": lambda rows: LUA.format(f"{{\n{arrays(rows, '{}', ', -- a row')}\n}}"),
}


def tiles(rows):
    return [int(symbol) for row in rows for symbol in row]


def packed(rows, squeeze=bytes):
    return base64.b64encode(squeeze(b"".join(struct.pack("<I", n) for n in tiles(rows)))).decode()


def tmx(rows, data, attributes=""):
    size = f'width="{len(rows[0])}" height="{len(rows)}"'
    return f"""<?xml version="1.0" encoding="UTF-8"?>
<map version="1.10" orientation="orthogonal" {size}>
 <tileset firstgid="1" source="tiles.tsx"/>
 <layer name="maze" {size}><data {attributes}>\n{data}\n</data></layer>
</map>"""


def tiled_json(rows, **layer):
    size = {"width": len(rows[0]), "height": len(rows)}
    return json.dumps({**size, "layers": [{"type": "tilelayer", "name": "maze", **size, **layer}]})


# For symbols that are numbers.
NUMBER_FORMS = {
    "aligned": lambda rows: table(rows, " ", "{:>3}"),
    "floats": lambda rows: table(rows, cell="{}.0"),
    "numpy": lambda rows: "[" + table(rows, " ", before=" [", after="]").lstrip() + "]",
    "one line": lambda rows: f"level = {tiles(rows)}",
    "basic data": lambda rows: "\n".join(
        f"{100 + 10 * y} DATA {','.join(row)}" for y, row in enumerate(rows)
    ),
    "db": lambda rows: "maze:\n" + table(rows, before="    db "),
    ".byte": lambda rows: "maze:\n" + table(rows, ", ", before="    .byte "),
    "matlab": lambda rows: "M = [" + table(rows, " ", after=";")[:-1] + "];",
    "lisp": lambda rows: "(defvar m '(\n" + table(rows, " ", before="  (", after=")") + "))",
    "tmx csv": lambda rows: tmx(rows, table(rows, after=",")[:-1], 'encoding="csv"'),
    "tmx tiles": lambda rows: tmx(rows, "".join(f'<tile gid="{n}"/>' for n in tiles(rows))),
    "tmx base64": lambda rows: tmx(rows, packed(rows), 'encoding="base64"'),
    "tmx gzip": lambda rows: tmx(
        rows, packed(rows, gzip.compress), 'encoding="base64" compression="gzip"'
    ),
    "tiled json": lambda rows: tiled_json(rows, data=tiles(rows)),
    "tiled json zlib": lambda rows: tiled_json(
        rows, data=packed(rows, zlib.compress), encoding="base64", compression="zlib"
    ),
}
WHOLE_FILES = ("tmx", "tiled")  # forms that have no room for a title


def nested(mazes, brackets):
    inner = (f"  {brackets[0]}\n{arrays(rows, brackets)}\n  {brackets[1]}," for rows in mazes)
    return "\n".join([brackets[0], *inner, brackets[1]])


def objects(rows):
    return [[{"x": x, "type": symbol} for x, symbol in enumerate(row)] for row in rows]


# Forms that hold all of a file's mazes in one structure.
LEVEL_FORMS = {
    "json levels": json.dumps,
    "json levels spread out": lambda mazes: json.dumps({"levels": mazes}, indent=1),
    "json named levels": lambda mazes: (
        "{\n"
        + ",\n".join(
            f'"level{n}": [\n' + ",\n".join(map(json.dumps, rows)) + "\n]"
            for n, rows in enumerate(mazes)
        )
        + "\n}"
    ),
    "json objects": lambda mazes: json.dumps({"levels": list(map(objects, mazes))}),
    "js levels": lambda mazes: JS.format(nested(mazes, "[]")),
    "python levels": lambda mazes: PYTHON.format(nested(mazes, "[]")),
    "c levels": lambda mazes: f"const char levels[][21][21] = {nested(mazes, '{}')};",
}


def pyxres(*tilemaps):
    """Symbol `n` is the tile `n:0`."""
    toml = "format_version = 4\n"
    for rows in tilemaps:
        data = [[n for tile in row for n in (int(tile), 0)] for row in rows]
        toml += f"[[tilemaps]]\nwidth = {len(rows[0])}\nheight = {len(rows)}\ndata = {data}\n"
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        archive.writestr("pyxel_resource.toml", toml)
    return file.getvalue()


# Other people's symbols for Pyxman's "#.o -HPG".
ALPHABETS = [
    "#.o -HPG",
    "%.o   PG",
    "X.* =_CM",
    "WoO -hPe",
    "\u2588\u00b7\u25cf -_@&",
    "12304596",
    "10324567",
    "83201145",
    "01234222",
    ["110", "2", "31", "7", "45", "46", "90", "91"],
    ["wall", "dot", "pill", "empty", "gate", "pen", "start", "ghost"],
    [*"\U0001f7e6\u26aa\U0001f352", "\u2b1c\ufe0f", *"\U0001f6aa\U0001f3e0\U0001f600\U0001f47b"],
]
NOTES = [
    "Level 1",
    "My maze\n=======",
    "Hugo's maze\n",
    "# level 1 (easy)",
    "// drawn on Friday, for Ana",
    "Go",
    "3",
    "28 31",
    "---\ntitle: The cellar\n---",
    "; 1 = SOLID\n; 2 = SNACK",
    "Key:\n# wall\n. pellet\no power pellet\n",
    "This one is harder than it looks, so take the left side first.\n\nGood luck!",
    "v1.2",
    "(c) 2019",
]


def spelt(board, alphabet, marks=True):
    """The board's rows in another alphabet, with marks for the player and the first ghost."""
    rows = [list(row) for row in board.rows]
    for (x, y), mark in ((board.player, "P"), (board.ghosts[0], "G")) * marks:
        rows[y][x] = mark
    symbols = dict(zip("#.o -HPG", alphabet, strict=True))
    return [[symbols[symbol] for symbol in row] for row in rows]


def forms_for(alphabet):
    forms = dict(CELL_FORMS)
    if all(len(symbol.rstrip("\ufe0f")) == 1 for symbol in alphabet):
        forms |= CHARACTER_FORMS
    if all(symbol.isdigit() for symbol in alphabet):
        forms |= NUMBER_FORMS
    return forms

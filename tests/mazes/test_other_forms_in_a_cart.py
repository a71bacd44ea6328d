"""A maker's own mazes may be in another program's format, as two of ours once were."""

import shutil

from playing import DATA, ROOT

SHOW = """
from pyxman.games.cart import cart
from pyxman.games.maze_sources import built_in_board
from pyxman.games.digest import digest_of
for game in ("lac", "js1k"):
    board = built_in_board(*cart().games[game].mazes)
    print(board.rows, board.player, board.ghosts, board.fruit, digest_of(game, own_maze=False))
"""


def test_they_give_the_same_boards_and_digests_even_in_a_cart_with_no_importer(copy):
    usual, boards = copy.output("-c", SHOW), copy.root / "resources" / "boards"
    (boards / "lac.txt").unlink()
    shutil.copytree(DATA / "other-forms", boards, dirs_exist_ok=True)
    copy.edit("cart.toml", "lac.txt", "lac.csv")
    assert (boards / "js1k.txt").read_bytes() != (ROOT / "resources/boards/js1k.txt").read_bytes()
    assert copy.output("-c", SHOW) == usual

    copy.edit("cart.toml", r"leave_out = \[\]", 'leave_out = ["mazes"]')
    copy.build_and_unpack()
    assert "mazes" not in copy.features()
    assert copy.output("-c", SHOW) == usual
    for game in ("LAC", "JS1K"):
        assert copy.first_game("MORE", "TRIBUTES", game)["score"]

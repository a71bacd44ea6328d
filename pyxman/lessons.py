"""Four puzzles, each won by using one ghost's rule against it."""

from typing import NamedTuple

from .boards.board import FLOOR, Board, Grid
from .games import only
from .rules.levels import Level
from .rules.maze import Maze
from .rules.ruleset import Ruleset
from .rules.targets import BLINKY, CLYDE, INKY, PINKY

MARKS = "BKIC"  # by persona


class Lesson(NamedTuple):
    persona: int
    rule: str
    trick: str
    pac_speed: int
    ghost_speed: int
    drawing: str

    def ruleset(self) -> Ruleset:
        # Not read as a maze file, which would let a caged Blinky out.
        grid = Grid(tuple(row.strip() for row in self.drawing.strip().splitlines()))
        cast = tuple(persona for persona, mark in enumerate(MARKS) if grid.find(mark))
        ghosts = tuple(grid.find(MARKS[persona])[0] for persona in cast)
        bare = str.maketrans(dict.fromkeys(MARKS + "P", FLOOR))
        board = Board(tuple(row.translate(bare) for row in grid.rows), grid.find("P")[0], ghosts)
        level = Level(self.pac_speed, self.ghost_speed, self.ghost_speed)
        return Ruleset(only(Maze(board)), (level,), cast=cast, lives=1, opening_ticks=60)


LESSONS = (
    Lesson(
        BLINKY,
        "Blinky aims at the cell you are on, and cannot turn back.",
        "Wait for him to follow you, then lead him round the block.",
        40,
        30,
        """
        ###############
        #P    #########
        # ### #########
        # ###       Bo#
        # ### #########
        #     #########
        ###############
        """,
    ),
    Lesson(
        PINKY,
        "Pinky aims three cells ahead of you.",
        "As she nears the fork, run at her. Her target falls behind her, and she turns off.",
        30,
        24,
        """
        ###############
        ####        ###
        #### ##########
        #### ##########
        #### ##########
        #P          Ko#
        ###############
        """,
    ),
    Lesson(
        INKY,
        "Inky aims at the far side of you from Blinky.",
        "Go up, away from Blinky. Inky's target swings north, and he takes the wrong turn.",
        40,
        26,
        """
        ###############
        ########      #
        ######## #### #
        ######## #### #
        ### #### #### #
        ### #### ######
        ###P         I#
        ############# #
        ##B  ########o#
        ###############
        """,
    ),
    Lesson(
        CLYDE,
        "Within four cells of you, Clyde runs for the bottom left corner.",
        "Be brave: wait just short of the fork, and he turns away down it.",
        40,
        26,
        """
        ###############
        ##P####oC   ###
        ## ######## ###
        ## ######## ###
        ## ######## ###
        ##          ###
        #### ##########
        #### ##########
        #### ##########
        #### ##########
        #    ##########
        ###############
        """,
    ),
)

"""A recorded run that plays alongside the player's, tick for tick."""

import pyxel

from ...console.video import sprites, text
from ...console.video.colours import BLACK, GREEN, PINK, SILVER
from ...console.video.layout import Layout
from ...directions import RIGHT
from ...games.replay import Replay
from ...games.run import Run
from ...rules.game import PLAY, GameState

OWN_BEST = "BEST"  # the rival has this name when it is the player's own best run
TAG_Y = text.SCREEN - 6


class Rival:
    def __init__(self, replay: Replay, name: str) -> None:
        self.replay, self.name = replay, text.plain(name)
        self.run = Run(replay.setup, rewinds=False)
        self.mismatched = False  # the keys did not lead to the score stored with them

    def tick(self) -> None:
        if self.run.ticks < len(self.replay.keys):
            self.run.tick(self.replay.keys[self.run.ticks])
            if self.run.ticks == len(self.replay.keys):
                self.mismatched = bool(self.replay.mismatch(self.run))

    @property
    def score(self) -> int:
        return max(game.score for game in self.run.match.games)

    def verdict(self, score: int) -> str:
        """A line for the results card, which already says how the player's own best compares."""
        if self.mismatched:
            return "The rival's run did not match"
        if self.name == OWN_BEST:
            return ""
        lead = score - self.replay.best.score
        if lead > 0:
            return f"You beat {self.name} by {lead}!"
        return f"{-lead} short of {self.name}" if lead else f"Level with {self.name}"

    def draw(self, game: GameState, layout: Layout) -> None:
        """Draw the rival as an outline, as long as he is in the same maze as the player."""
        his = self.run.game
        playing = his.phase is PLAY and self.run.ticks < len(self.replay.keys)
        if playing and his.maze.board.rows == game.maze.board.rows:
            pyxel.clip(*layout.box())
            sprites.rival(*layout.of_point(his.pac.point), his.pac.heading, his.pac.travelled // 2)
            pyxel.clip()

    def draw_lead(self, game: GameState) -> None:
        lead = game.score - self.score
        words = "NO MATCH" if self.mismatched else f"{lead:+}"
        left = text.SCREEN - 1 - text.small_width(words)
        pyxel.rect(left - 10, TAG_Y - 1, text.SCREEN, 7, BLACK)
        sprites.rival(left - 5, TAG_Y + 2, RIGHT, 0)
        pyxel.text(left, TAG_Y, words, GREEN if lead > 0 else PINK if lead else SILVER)

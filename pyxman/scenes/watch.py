"""Watching a run, with the controls of a video player."""

from collections.abc import Iterator
from functools import partial
from itertools import islice

import pyxel

from ..console.controls import Button
from ..console.video import sprites, text
from ..console.video.colours import BLACK, LAVENDER, NAVY, PINK, SLATE, WHITE, YELLOW
from ..console.video.text import BAR, SCREEN
from ..games.replay import Replay
from ..games.run import Run
from ..rules.game import PLAY
from ..ui.menu import Dialog, Item, cycled, message
from ..ui.scene import Scene
from ..ui.words import minutes, sentence
from .hooks import feature_items, new_presenter
from .loading import work_a_slice
from .run_scene import RunScene

SPEEDS = (25, 50, 100, 200, 400, 800)
SEEK_SECONDS = 3
PANEL_FRAMES = 180  # the panel of controls stays this long after the last touch or key
PANEL_Y, TRACK_Y = 105, 109
PANEL_HEIGHT = SCREEN - PANEL_Y
SLIDE_PIXELS = 3  # in each frame, as the panel leaves
CLEARANCE = 20  # the maze moves up to keep Pac-Man this far above the panel
TRACK = range(26, 102)
KEYS_Y, KEY_WIDTH = 114, 25
BACKWARD, GO, FORWARD, SPEED, VISION = range(5)  # the panel's keys, from the left


def watch(back: Scene, replay: Replay) -> Scene:
    if why_unplayable := replay.why_unplayable():
        return message(back, "CANNOT REPLAY", sentence(why_unplayable))
    return Watch(back, replay)


class Watch(RunScene):
    label = "REPLAY"

    def __init__(self, back: Scene, replay: Replay) -> None:
        super().__init__(back, new_presenter(back.console, Run(replay.setup), best=0))
        self.replay = replay
        self.keys: bytes | bytearray = replay.keys
        self.rate = replay.setup.game_type.ticks_a_second
        self.paused = self.vision = False
        self.presenter.speed = 100
        self.wanted = 0  # the tick to be at, which differs from the run's during a seek
        self.panel_frames = PANEL_FRAMES
        self.scrubbing = False  # a touch that began on the track is still down
        self.screen_copy = pyxel.Image(SCREEN, SCREEN)  # Pyxel cannot copy the screen onto itself

    def update(self) -> Scene:
        controls = self.controls
        by_pad = Button.VISION in controls.pressed  # a pad's B is both VISION and BACK
        if controls.asks_pause or (Button.BACK in controls.pressed and not by_pad):
            return self._menu()
        self.paused |= self.console.interrupted
        self._read_controls()
        if self.wanted != self.run.ticks:
            self._seek()
        elif self.paused:
            self.console.sound.stop_music()
        elif self.has_ended:
            self.paused = True
            return self._menu()
        else:
            self.presenter.play_back(self.keys_to_come())
            self.wanted = self.run.ticks
        self._update_vision()
        return self

    @property
    def is_whole(self) -> bool:
        """Whether all of the keys are known, as they are unless a bot is still playing."""
        return True

    @property
    def has_ended(self) -> bool:
        return self.is_whole and self.run.ticks == len(self.keys)

    def keys_to_come(self) -> Iterator[int]:
        return iter(memoryview(self.keys)[self.run.ticks :])

    def trouble(self) -> tuple[str, str] | None:
        """If the run has not ended as it should, a title and a sentence."""
        if mismatch := self.replay.mismatch(self.run):
            return "NO MATCH", f"This is not the game that was played: {mismatch}."
        return None

    def _read_controls(self) -> None:
        controls, has_panel = self.controls, self.panel_frames > 0
        key = None
        if has_panel and controls.tap and controls.tapped(0, KEYS_Y, SCREEN, SCREEN - KEYS_Y):
            key = (controls.tap[0] - 2) // KEY_WIDTH
        if not controls.anchor:
            self.scrubbing = False
        elif has_panel and not controls.dragged:
            x, y = controls.anchor
            self.scrubbing = 0 <= x < SCREEN and PANEL_Y - 4 <= y < KEYS_Y
        if self.scrubbing:
            pixels = min(controls.last.x, TRACK[-1]) - TRACK[0]
            self._seek_to(len(self.keys) * pixels // (len(TRACK) - 1))
        in_use = controls.busy or controls.held or self.scrubbing
        self.panel_frames = PANEL_FRAMES if in_use else max(self.panel_frames - 1, 0)
        step = controls.step(Button.LEFT, Button.RIGHT) + (key == FORWARD) - (key == BACKWARD)
        if step:  # a long run takes longer strides
            self._seek_to(self.wanted + step * max(SEEK_SECONDS * self.rate, len(self.keys) // 100))
        if Button.OK in controls.pressed or key == GO:
            self.paused = not self.paused
        if key == SPEED:
            self.presenter.speed = cycled(SPEEDS, self.presenter.speed, 1)
        faster = SPEEDS.index(self.presenter.speed) + controls.step(Button.DOWN, Button.UP)
        self.presenter.speed = SPEEDS[min(max(faster, 0), len(SPEEDS) - 1)]
        if Button.VISION in controls.pressed or key == VISION:
            self.vision = not self.vision

    def _seek_to(self, tick: int) -> None:
        self.wanted = max(min(tick, len(self.keys)) if self.is_whole else tick, 0)

    def _seek(self) -> None:
        self.console.sound.stop_music()
        if self.wanted < self.run.ticks:
            self.presenter.rewind(self.run.snapshot_before(self.wanted))
        work_a_slice(islice(self.keys_to_come(), self.wanted - self.run.ticks), self.run.tick)
        if self.has_ended:
            self.wanted = self.run.ticks
        if self.run.ticks == self.wanted:
            self.presenter.rewind(self.wanted)  # so that the picture starts afresh from here

    def _update_vision(self) -> None:
        if self.presenter.view:
            run = self.run
            settled = self.wanted == run.ticks and run.game.phase is PLAY
            self.presenter.foresee(run.keys[-1] if run.ticks else 0, self.vision and settled)

    def _menu(self) -> Scene:
        self.console.sound.stop_music(effects_too=True)
        ended = self.has_ended
        items = [] if ended else [Item("RESUME", partial(self._play_from, self.wanted))]
        items.append(Item("FROM THE START", partial(self._play_from, 0)))
        items += feature_items(self, self.run)
        items.append(Item("LEAVE", lambda: self.back))
        if ended and (trouble := self.trouble()):
            return Dialog(self, trouble[0], items, text.wrap(trouble[1], 28, 5), PINK)
        return Dialog(self, "THE END" if ended else self.label, items)

    def _play_from(self, tick: int) -> Scene:
        self.wanted, self.paused = tick, False
        return self

    def draw(self) -> None:
        self.draw_behind()
        is_choosing = self.presenter.draw_choice()
        share = self.run.ticks / max(len(self.keys), 1)
        if height := min(self.panel_frames * SLIDE_PIXELS, PANEL_HEIGHT):
            self._lift_maze(0 if is_choosing else height)
            pyxel.camera(0, height - PANEL_HEIGHT)
            self._draw_panel(TRACK[0] + round(share * (len(TRACK) - 1)))
            pyxel.camera()
            menu = f"{self.controls.label(Button.PAUSE)} MENU".strip()
            pyxel.rect(SCREEN - 48, 0, 48, BAR, BLACK)
            text.small_right(SCREEN - 2, 1, menu, LAVENDER)
        else:
            pyxel.rect(0, SCREEN - 1, round(share * SCREEN), 1, YELLOW)
            text.outlined(SCREEN, SCREEN - 5, "PAUSED" if self.paused else self.label, YELLOW)

    def _lift_maze(self, panel_height: int) -> None:
        """Move the picture up under the score bar, so that the panel never hides Pac-Man."""
        if not self.presenter.view:
            return
        _, y = self.presenter.player_pixel
        lift = min(y + CLEARANCE - PANEL_Y, panel_height)
        if lift > 0:
            self.screen_copy.blt(0, 0, pyxel.screen, 0, 0, SCREEN, SCREEN)
            pyxel.blt(0, BAR, self.screen_copy, 0, BAR + lift, SCREEN, SCREEN - BAR - lift)

    def _draw_panel(self, head: int) -> None:
        pyxel.rect(0, PANEL_Y, SCREEN, PANEL_HEIGHT, BLACK)
        pyxel.rect(TRACK[0], TRACK_Y, len(TRACK), 1, SLATE)
        pyxel.rect(TRACK[0], TRACK_Y, head - TRACK[0], 1, YELLOW)
        pyxel.rect(head - 1, TRACK_Y - 2, 3, 5, WHITE)
        pyxel.text(2, TRACK_Y - 2, minutes(self.run.ticks, self.rate), WHITE)
        text.small_right(SCREEN - 2, TRACK_Y - 2, minutes(len(self.keys), self.rate), LAVENDER)
        label = self.controls.label
        keys = [
            (sprites.REWIND, "LEFT"),
            (sprites.PLAY if self.paused else sprites.PAUSE, label(Button.OK)),
            (sprites.FAST, "RIGHT"),
            (None, "UP/DN"),
            (sprites.EYE, label(Button.VISION)),
        ]
        if not self.presenter.view:
            del keys[VISION]
        for place, (icon, name) in enumerate(keys):
            left, name = 2 + place * KEY_WIDTH, self.controls.wording(name, name, "")
            x, y = left + KEY_WIDTH // 2, KEYS_Y + (3 if name else 6)
            pyxel.rect(left, KEYS_Y - 1, KEY_WIDTH - 1, 15, NAVY)
            text.small_centred(KEYS_Y + 8, name, LAVENDER, x)
            if icon is None:
                text.small_centred(y - 2, f"x{self.presenter.speed / 100:g}", WHITE, x)
                continue
            pyxel.pal(WHITE, YELLOW if place == VISION and self.vision else WHITE)
            sprites.item(x, y, icon)
            pyxel.pal()

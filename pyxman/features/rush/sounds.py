"""What a race sounds like: its own effects, and a tune that ends as the clock runs out."""

from ...console.audio import sound
from ...console.audio.game_sounds import EFFECTS, play_effects, tune_of
from ...console.audio.sound import Effect
from ...console.audio.speaker import Speaker
from ...console.audio.tracks import SECOND, arrange
from ...games.cart import GameSpec
from ...rules.events import Kind, TickEvent
from ...rules.game import GameState
from .events import RushKind
from .goal import rush_of

WAKE = Effect(21)
REDRAW = Effect(22, 2)
HIT = Effect(11, 5)
TIME_UP = Effect(23, 5)
RACE_EFFECTS = EFFECTS | {
    Kind.CAUGHT: HIT,
    RushKind.REDRAWN: REDRAW,
    RushKind.HUNTER_COMING: sound.HURRY,
    RushKind.TRAIN_FULL: sound.EXTRA_LIFE,
    RushKind.FULL_FEAST: sound.HIGH_SCORE,
    RushKind.TROPHY: sound.MEDAL,
    RushKind.TIME_UP: TIME_UP,
}
LAST_SECONDS = range(60, 601, 60)  # the clock beeps when this many ticks are left
TUNE_BAR = 3 * SECOND // 2


def play_race_sounds(
    speaker: Speaker, spec: GameSpec, game: GameState, events: list[TickEvent], speed: int
) -> None:
    """Call after each tick. `speed` is the percent of full speed at which the race is running."""
    ticks_left, tune = rush_of(game).time_left(game), tune_of(spec, game)
    for event in events:
        if event.kind in (RushKind.WOKEN, RushKind.SWEPT_UP):
            speaker.play(WAKE, event.nth // 2)  # an octave higher by the time the train is full
        else:
            play_effects(speaker, [event], RACE_EFFECTS)
    if not ticks_left:
        speaker.stop_music()
    elif game.ticks == 1 and tune is not None:
        arrange(tune, speed, rising=True)  # arranging is slow the first time: do it during READY
    elif game.ticks > game.rules.opening_ticks:
        if ticks_left in LAST_SECONDS:
            speaker.play(sound.TICK)
        # The melody gives way to the bites.
        speaker.set_drone(sound.FRIGHT if game.life.ghost_clock.fright else None)
        if tune is not None:
            follow_clock(speaker, tune, ticks_left, speed)


def follow_clock(speaker: Speaker, tune: int, ticks_left: int, tempo: int = 100) -> None:
    """Keep a tune going, in rising keys. It keeps its beat, until it must end with the clock."""
    bar = 0 if ticks_left in LAST_SECONDS else TUNE_BAR
    speaker.keep_in_step(tune, arrange(tune, tempo, rising=True), -ticks_left, bar)

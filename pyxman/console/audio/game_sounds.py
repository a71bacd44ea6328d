"""What a game sounds like: effects from its events, and a tune or a siren from its state."""

from collections.abc import Sequence
from typing import TypeVar

from ...games.setup import Setup
from ...rules.events import Event, Kind, kinds
from ...rules.game import PLAY, Game
from . import sound
from .sound import Drone, Effect
from .speaker import Speaker

T = TypeVar("T")

EFFECTS = {
    Kind.POWER: sound.POWER,
    Kind.FRUIT_EATEN: sound.FRUIT,
    Kind.EXTRA_LIFE: sound.EXTRA_LIFE,
    Kind.ELROY: sound.HURRY,
    Kind.NEAR_MISS: sound.NEAR_MISS,
    Kind.HIGH_SCORE: sound.HIGH_SCORE,
    Kind.CAUGHT: sound.DEATH,
    Kind.CLEARED: sound.CLEAR,
}
RACE_EFFECTS = EFFECTS | {
    Kind.CAUGHT: sound.HIT,
    Kind.REDRAWN: sound.REDRAW,
    Kind.HUNTER_COMING: sound.HURRY,
    Kind.TRAIN_FULL: sound.EXTRA_LIFE,
    Kind.FULL_FEAST: sound.HIGH_SCORE,
    Kind.TROPHY: sound.MEDAL,
    Kind.TIME_UP: sound.TIME_UP,
}
TEMPOS = (100, 106, 113, 120)  # percent, from a full maze to an empty one
FRIGHT_TEMPO = 130
BITES = (0, 4, 7, 12)  # semitones: the first four climb a chord, and later ones a note each
HIGHEST_BITE = 40
FOLLOW_TICKS = 4  # between two looks at the clock
COUNTDOWN = range(60, 601, 60)  # ticks left on a clock


def voice(speaker: Speaker, setup: Setup, game: Game, events: list[Event]) -> None:
    """Call after each tick."""
    _play_effects(speaker, events, EFFECTS)
    tune = _tune(setup, game)
    if game.ticks == 1 or (events and Kind.NEW_LEVEL in kinds(events)):
        speaker.rewind()
        if tune is not None:
            for tempo in TEMPOS:
                speaker.rehearse(tune, tempo)
            speaker.rehearse(tune, FRIGHT_TEMPO, haunted=True)
    if tune is None:
        speaker.loop(_siren(game))
    elif game.phase is PLAY:
        fright = bool(game.life.modes.fright)
        speaker.loop(sound.FRIGHT if fright and not speaker.music_on else None)
        speaker.accompany(tune, FRIGHT_TEMPO if fright else _by_progress(TEMPOS, game), fright)
    elif speaker.tune != sound.START_TUNE:
        speaker.hush()


def voice_against_clock(
    speaker: Speaker, setup: Setup, game: Game, events: list[Event], ticks_left: int, speed: int
) -> None:
    """In place of `voice`, for a game that ends with its clock. `speed` is the speed option."""
    _play_effects(speaker, events, RACE_EFFECTS)
    if not ticks_left:
        speaker.hush()
    elif game.ticks == 1 and (tune := _tune(setup, game)) is not None:
        speaker.rehearse(tune, speed, rising=True)
    elif game.ticks > game.rules.opening_ticks:
        if ticks_left in COUNTDOWN:
            speaker.play(sound.TICK)
        speaker.loop(sound.FRIGHT if game.life.modes.fright else None)  # room for the bites
        if ticks_left % FOLLOW_TICKS == 0 and (tune := _tune(setup, game)) is not None:
            speaker.follow(tune, ticks_left, speed, exactly=ticks_left in COUNTDOWN)


def bite_pitch(chain: int) -> int:
    """In semitones above the first ghost's."""
    if chain <= len(BITES):
        return BITES[chain - 1]
    return min(BITES[-1] + chain - len(BITES), HIGHEST_BITE)


def _play_effects(speaker: Speaker, events: list[Event], effects: dict[Kind, Effect]) -> None:
    for event in events:
        if event.kind is Kind.PELLET:
            speaker.munch()
        elif event.kind is Kind.GHOST_EATEN:
            speaker.play(sound.GHOST, bite_pitch(event.chain))
            if event.chain == len(BITES):
                speaker.play(sound.MEDAL)
        elif event.kind in (Kind.WOKEN, Kind.SWEPT_UP):  # an octave up by a full train
            speaker.play(sound.WAKE, event.chain // 2)
        elif event.kind in effects:
            speaker.play(effects[event.kind])


def _tune(setup: Setup, game: Game) -> int | None:
    spec = setup.spec
    return spec.tune_in(spec.world(game.stage.number))


def _siren(game: Game) -> Drone | None:
    if game.phase is not PLAY or game.frozen:
        return None
    for ghost in game.ghosts:
        if ghost.eaten:
            return sound.EYES
    return sound.FRIGHT if game.life.modes.fright else _by_progress(sound.SIRENS, game)


def _by_progress(choices: Sequence[T], game: Game) -> T:
    total, left = game.stage.total, game.stage.left
    return choices[(total - left) * len(choices) // (total + 1)]

"""What a game sounds like: effects from its events, and a tune or a siren from its state."""

from collections.abc import Sequence
from enum import Enum
from typing import TypeVar

from ...games.cart import GameSpec
from ...rules.events import Kind, TickEvent, kinds
from ...rules.game import PLAY, GameState
from . import sound
from .sound import Drone, Effect
from .speaker import Speaker
from .tracks import arrange

T = TypeVar("T")

EFFECTS: dict[Enum, Effect] = {
    Kind.POWER: sound.POWER,
    Kind.FRUIT_EATEN: sound.FRUIT,
    Kind.EXTRA_LIFE: sound.EXTRA_LIFE,
    Kind.ELROY: sound.HURRY,
    Kind.NEAR_MISS: sound.NEAR_MISS,
    Kind.HIGH_SCORE: sound.HIGH_SCORE,
    Kind.CAUGHT: sound.DEATH,
    Kind.CLEARED: sound.CLEAR,
    Kind.WON: sound.WIN,
}
TEMPOS = (100, 106, 113, 120)  # percent, from a full maze to an empty one
FRIGHT_TEMPO = 130
BITES = (0, 4, 7, 12)  # semitones: the first four climb a chord, and later ones a note each
HIGHEST_BITE = 40


def play_game_sounds(
    speaker: Speaker, spec: GameSpec, game: GameState, events: list[TickEvent], speed: int
) -> None:
    """Call after each tick. `speed` is the percent of full speed at which the game is running."""
    if game.won:  # the fanfare takes the place of their tunes
        events = [event for event in events if event.kind not in (Kind.CLEARED, Kind.CAUGHT)]
    play_effects(speaker, events, EFFECTS)
    tune, steady = tune_of(spec, game), spec.steady_tempo
    if game.ticks == 1 or Kind.NEW_LEVEL in kinds(events):
        speaker.forget_bookmarks()
        if tune is not None:  # arranging takes a millisecond or more, so do it while nothing moves
            for tempo in [speed] if steady else TEMPOS:
                arrange(tune, tempo, haunted=False)
            arrange(tune, speed if steady else FRIGHT_TEMPO, haunted=True)
    if tune is None:
        speaker.set_drone(_siren(game))
    elif game.phase is PLAY and not (steady and game.frozen):  # a steady tune stops with the clock
        fright = bool(game.life.ghost_clock.fright)
        speaker.set_drone(sound.FRIGHT if fright and not speaker.music_on else None)
        if steady:
            speaker.keep_in_step(tune, arrange(tune, speed, haunted=fright), game.life.clock)
        else:
            speaker.accompany(tune, FRIGHT_TEMPO if fright else _by_progress(TEMPOS, game), fright)
    elif speaker.tune != sound.START_TUNE:
        speaker.stop_music()


def bite_pitch(chain: int) -> int:
    """In semitones above the first ghost's."""
    if chain <= len(BITES):
        return BITES[chain - 1]
    return min(BITES[-1] + chain - len(BITES), HIGHEST_BITE)


def play_effects(speaker: Speaker, events: list[TickEvent], effects: dict[Enum, Effect]) -> None:
    for event in events:
        if event.kind is Kind.PELLET:
            speaker.munch()
        elif event.kind is Kind.GHOST_EATEN:
            speaker.play(sound.GHOST, bite_pitch(event.nth))
            if event.nth == len(BITES):
                speaker.play(sound.MEDAL)
        elif event.kind is Kind.SOUND:
            speaker.play(Effect(event.words, sound.FRUIT.rank))
        elif event.kind in effects:
            speaker.play(effects[event.kind])


def tune_of(spec: GameSpec, game: GameState) -> int | None:
    return spec.tune_in(spec.world(game.level.number))


def _siren(game: GameState) -> Drone | None:
    if game.phase is not PLAY or game.frozen:
        return None
    for ghost in game.ghosts:
        if ghost.eaten:
            return sound.EYES
    return sound.FRIGHT if game.life.ghost_clock.fright else _by_progress(sound.SIRENS, game)


def _by_progress(choices: Sequence[T], game: GameState) -> T:
    total, left = game.level.total, game.level.left
    return choices[(total - left) * len(choices) // (total + 1)]

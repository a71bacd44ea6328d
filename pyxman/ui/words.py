"""Times, switches and errors, as the screens write them."""

from ..rules.units import FPS


def minutes(ticks: int, ticks_a_second: int = FPS) -> str:
    seconds = ticks // ticks_a_second
    return f"{seconds // 60}:{seconds % 60:02}"


def clock_time(ticks: int) -> str:
    """A 1K time, to a tenth of a second. Its ticks are thirtieths."""
    return f"{minutes(ticks, 30)}.{ticks // 3 % 10}"


def on_or_off(on: bool) -> str:
    return "ON" if on else "OFF"


def reason(problem: OSError) -> str:
    return problem.strerror or str(problem)


def sentence(words: object) -> str:
    return f"{str(words)[:1].upper()}{str(words)[1:]}."

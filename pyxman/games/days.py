"""The UTC day, which turns at the same moment for everyone, and the seed that it gives."""

import time


def today() -> str:
    return time.strftime("%Y-%m-%d", time.gmtime())


def seed_of(day: str) -> int:
    return int(day.replace("-", ""))

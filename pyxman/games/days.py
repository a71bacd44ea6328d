"""The UTC day, which turns at the same moment for everyone, and the seed that it gives."""

import time


def today() -> str:
    return time.strftime("%Y-%m-%d", time.gmtime())


def seed_of(day: str) -> int:
    return int(day.replace("-", ""))


def day_of(seed: int) -> str:
    return f"{seed // 10000:04}-{seed // 100 % 100:02}-{seed % 100:02}"

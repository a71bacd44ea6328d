"""The one way in which a file's bytes become text."""

import json


def as_text(data: bytes) -> str:
    """UTF-8, or the UTF-16 that Notepad and spreadsheets also save. No bytes make it fail."""
    return data.decode(json.detect_encoding(data), "replace")

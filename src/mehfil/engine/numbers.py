"""Whole numbers in the forms that callers have them. Anything else is left for them to refuse."""

import re
from typing import TypeVar

T = TypeVar("T")

_DIGITS = re.compile(r"\s*[0-9]{1,18}\s*")


def plain_int(value: T) -> T | int:
    """An `int` for an integer of another type, such as NumPy's."""
    # An array has `__index__` too.
    if isinstance(value, int) or not hasattr(value, "__index__") or hasattr(value, "__len__"):
        return value
    return int(value.__index__())


def typed_int(value: T) -> T | int:
    """As `plain_int`, and also for a string of digits."""
    if isinstance(value, str):
        return int(value) if _DIGITS.fullmatch(value) else value
    return plain_int(value)

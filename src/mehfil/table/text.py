"""Names and chat: kept whole, on one line, and told apart where they look alike."""

import re
import unicodedata
from collections.abc import Iterable
from itertools import count

from mehfil.errors import BadInputError

MAX_NAME_LENGTH = 40
MAX_CHAT_LENGTH = 300

# Controls, and the marks that would turn the text around them back to front.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ufeff]")
_BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0"
_LOOK_ALIKES = str.maketrans("ıiі1|0аеорсухкмтвнαεορτυνκι", "llllloaeopcyxkmtbhaeoptyvkl")


def clean_name(typed: str) -> str:
    return _clean(typed, "name", MAX_NAME_LENGTH)


def clean_chat(typed: str) -> str:
    return _clean(typed, "message", MAX_CHAT_LENGTH)


def tell_apart(name: str, taken: Iterable[str]) -> str:
    """`name`, numbered if someone at the table could be mistaken for it."""
    outlines = {_outline(other) for other in taken}
    candidates = (name if number == 1 else f"{name} ({number})" for number in count(1))
    return next(candidate for candidate in candidates if _outline(candidate) not in outlines)


def _clean(typed: str, what: str, longest: int) -> str:
    text = unicodedata.normalize("NFC", _UNPRINTABLE.sub("", " ".join(typed.split()))).strip()
    if len(text) > longest:
        raise BadInputError(f"{what}-too-long", f"a {what} can be at most {longest} characters")
    if not _outline(text):
        raise BadInputError(f"empty-{what}", f"the {what} is empty")
    return text


def _outline(text: str) -> str:
    """What is left to the eye without case, spaces, invisible marks or twins from other scripts."""
    plain = unicodedata.normalize("NFKC", text.replace("İ", "I")).casefold()
    return "".join(filter(_is_visible, plain)).translate(_LOOK_ALIKES)


def _is_visible(letter: str) -> bool:
    selector_or_nukta = "\ufe00" <= letter <= "\ufe0f" or letter == "\u093c"
    blank = letter.isspace() or letter in _BLANK_LETTERS
    return not (selector_or_nukta or blank or unicodedata.category(letter) == "Cf")

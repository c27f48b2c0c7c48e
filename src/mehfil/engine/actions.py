"""What a player does, and what they may do."""

import re
from collections.abc import Iterable, Mapping
from typing import TypedDict

from msgspec import Struct

from mehfil.cards import Cards, read_cards
from mehfil.engine.names import plain_name
from mehfil.engine.numbers import typed_int
from mehfil.errors import BadInputError, IllegalActionError, quote

# Ten such stacks, topped up many times over, still add up exactly in JavaScript.
MAX_CHIPS = 10**12

_ALL_IN = re.compile(r"^\s*all[\s_-]*in\b", re.IGNORECASE)


class Amounts(TypedDict, total=False):
    """The chips that an action may cost (for `draw`, the cards). Empty for a free action."""

    min: int
    max: int
    step: int


Legal = Mapping[str, Amounts]
Argument = int | str | Iterable[str]
"""An amount, or cards."""


class Action(Struct, frozen=True):
    """A verb, with its amount or its discards. No amount means the least allowed."""

    verb: str
    amount: int | None = None
    cards: Cards = ()

    def __str__(self) -> str:
        return " ".join([self.verb, *(self.cards if self.amount is None else [str(self.amount)])])


def exactly(amount: int) -> Amounts:
    return {"min": amount, "max": amount, "step": 1}


def between(least: int, most: int, step: int = 1) -> Amounts:
    """From `least` to the last step that does not pass `most`."""
    if least + step > most:
        return {"min": least, "max": least, "step": 1}
    return {"min": least, "max": most - (most - least) % step, "step": step}


def allows(amounts: Amounts, amount: int) -> bool:
    if not amounts:
        return False
    least = amounts["min"]
    return least <= amount <= amounts["max"] and not (amount - least) % amounts["step"]


def read_action(text: str, argument: Argument | None = None) -> Action:
    """Read `bet 20` or `draw 9c 7d`, in any letter case. The argument may come apart."""
    words = _ALL_IN.sub("all-in", text).split() if isinstance(text, str) else []
    if not words:
        raise IllegalActionError("bad-action", f"{quote(text)} is not an action")
    verb, rest = plain_name(words[0]), " ".join(words[1:])
    if rest and argument is not None:
        raise IllegalActionError("bad-action", f"{quote(text)} already has its amount or cards")
    given = rest or argument
    return Action(verb) if given is None else read_argument(verb, given)


def read_argument(verb: str, argument: Argument) -> Action:
    """The action of a verb that needs no reading, with an amount or cards that may."""
    given = typed_int(argument)
    if type(given) is int:
        return Action(verb, given)
    if verb != "draw" or not hasattr(given, "__iter__"):
        raise IllegalActionError("bad-amount", f"{quote(given)} is not a whole number")
    try:
        return Action(verb, None, read_cards(given))
    except BadInputError as error:
        raise IllegalActionError(error.code, error.message) from None


def free_action(legal: Legal) -> str:
    """What is played when the clock runs out: stay in if that costs nothing, or else give up.

    A game lists giving up first.
    """
    for verb in ("check", "pass", "draw", "refuse", "all-in"):
        if verb in legal and not legal[verb].get("min"):
            return verb
    return next(iter(legal), "")


def describe_legal(legal: Legal) -> str:
    """`pack, see, bet 20 to 40 in steps of 2`."""
    return ", ".join(_describe(verb, amounts) for verb, amounts in legal.items()) or "nothing"


def _describe(verb: str, amounts: Amounts) -> str:
    if not amounts:
        return verb
    least, most, step = amounts["min"], amounts["max"], amounts["step"]
    if least == most:
        return f"{verb} {least}"
    if verb == "draw":
        return f"draw {least} to {most} cards"
    if least + step == most:
        return f"{verb} {least} or {most}"
    return f"{verb} {least} to {most}" + (f" in steps of {step}" if step > 1 else "")

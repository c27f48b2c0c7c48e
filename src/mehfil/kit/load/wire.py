"""The few fields of a socket's messages that a load needs. The decoder skips all the rest."""

from msgspec import Struct, json

from mehfil.engine.actions import Amounts


class Glimpse(Struct, gc=False):
    hand: int
    to_act: int | None
    turn: str | None
    legal: dict[str, Amounts]
    cards: list[str]


class Heard(Struct, gc=False):
    """Any message: a `state` has a view, and an `error` has a code."""

    seq: int = 0
    view: Glimpse | None = None
    id: str | None = None
    code: str = ""
    message: str = ""


read_message = json.Decoder(Heard).decode

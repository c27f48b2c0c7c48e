"""Each game's numbered moves and phases. Trained models rely on these orders: never change them."""

from itertools import combinations

from msgspec import Struct


class Vocabulary(Struct, frozen=True):
    moves: tuple[str, ...]
    """A verb, then perhaps a size or the places of the cards to discard."""
    phases: tuple[str, ...]
    most_cards: int
    same_move: dict[str, str] = {}
    """Verbs that count as another, since they are one choice and never on offer together."""

    @property
    def verbs(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(move.split()[0] for move in self.moves))

    def counts_as(self, verb: str) -> str:
        return self.same_move.get(verb, verb)


VOCABULARIES = {
    "teen-patti": Vocabulary(
        moves=(
            *("pack", "see", "bet least", "bet middle", "bet most", "show least", "show most"),
            *("sideshow", "accept", "refuse", "call", "all-in"),
        ),
        phases=("betting", "sideshow", "show", "finished"),
        most_cards=4,
    ),
    "turkish": Vocabulary(
        moves=(
            *("pass", "check", "fold", "call"),
            *("raise least", "raise half-pot", "raise pot", "raise most"),
            *(" ".join(["draw", *places]) for n in range(5) for places in combinations("12345", n)),
        ),
        phases=("opening", "first-round", "draw", "second-round", "finished"),
        most_cards=5,
        same_move={"open": "raise", "bet": "raise"},
    ),
}

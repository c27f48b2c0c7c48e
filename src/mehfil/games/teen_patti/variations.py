"""Variations: each is another ranking, most of them built on the natural one."""

from collections.abc import Callable, Sequence
from functools import cache, partial
from itertools import combinations

from msgspec.structs import replace

from mehfil.cards import RANKS, Card, Cards, deck
from mehfil.engine.ranking import Ranked, Ranking
from mehfil.games.teen_patti.ranking import NaturalRanking
from mehfil.games.teen_patti.settings import TeenPattiSettings, Variation

_FindWild = Callable[[Sequence[Card]], str]
"""Gives the ranks that are wild in a hand."""


def ranking_for(settings: TeenPattiSettings, joker: Card | None) -> Ranking:
    joker_rank = joker[0] if joker else ""
    return _build(settings.variation, settings.top_hand, settings.ace_two_three, joker_rank)


@cache
def _build(variation: Variation, top_hand: str, ace_two_three: str, joker_rank: str) -> Ranking:
    if variation in ("none", "muflis"):
        return NaturalRanking(top_hand, ace_two_three, lowest_wins=variation == "muflis")
    if variation == "999":
        return NumberRanking()
    natural = _build("none", top_hand, ace_two_three, "")
    if variation == "best-of-four":
        return BestThreeRanking(natural)
    find_wild: dict[str, _FindWild] = {
        "ak47": partial(_always, "AK47"),
        "1942": partial(_always, "A942"),
        "joker": partial(_always, joker_rank),
        "lowest-joker": _lowest_rank,
        "highest-joker": _highest_rank,
    }
    return WildRanking(natural, find_wild[variation])


class WildRanking(Ranking):
    def __init__(self, natural: Ranking, find_wild: _FindWild) -> None:
        self.categories = natural.categories
        self._natural = natural
        self._find_wild = find_wild

    def strength(self, cards: Sequence[Card]) -> int:
        return self._natural.strength(self._best(cards)[1])

    def rank(self, cards: Sequence[Card]) -> Ranked:
        wild, best = self._best(cards)
        stands_for = dict(zip(wild, best[3 - len(wild) :], strict=True))
        return replace(self._natural.rank(best), cards=tuple(cards), wild=stands_for)

    def _best(self, cards: Sequence[Card]) -> tuple[list[Card], Sequence[Card]]:
        """The wild cards, and the best hand: the naturals, then what the wild ones stand for."""
        wild_ranks = self._find_wild(cards)
        wild = [card for card in cards if card[0] in wild_ranks]
        if not wild:
            return wild, cards
        naturals = tuple(sorted(card for card in cards if card[0] not in wild_ranks))
        return wild, _complete(self._natural, naturals)


class BestThreeRanking(Ranking):
    def __init__(self, natural: Ranking) -> None:
        self.categories = natural.categories
        self._natural = natural

    def strength(self, cards: Sequence[Card]) -> int:
        return max(map(self._natural.strength, combinations(cards, 3)))

    def rank(self, cards: Sequence[Card]) -> Ranked:
        best = max(combinations(cards, 3), key=self._natural.strength)
        unused = tuple(card for card in cards if card not in best)
        return replace(self._natural.rank(best), cards=tuple(cards), unused=unused)


class NumberRanking(Ranking):
    """999: each card is a digit, and the highest number wins. `ranks` holds the digits."""

    categories = ("number",)
    _DIGITS = str.maketrans("ATJQK", "10000")

    def strength(self, cards: Sequence[Card]) -> int:
        return int(self._digits(cards))

    def rank(self, cards: Sequence[Card]) -> Ranked:
        digits = self._digits(cards)
        return Ranked(tuple(cards), "number", int(digits), digits)

    def _digits(self, cards: Sequence[Card]) -> str:
        return "".join(sorted((card[0].translate(self._DIGITS) for card in cards), reverse=True))


@cache
def _complete(natural: Ranking, held: Cards) -> Cards:
    others = [card for card in reversed(deck()) if card not in held]
    hands = (held + added for added in combinations(others, 3 - len(held)))
    return max(hands, key=natural.strength)


def _always(ranks: str, cards: Sequence[Card]) -> str:
    return ranks


def _lowest_rank(cards: Sequence[Card]) -> str:
    return min((card[0] for card in cards), key=RANKS.index)


def _highest_rank(cards: Sequence[Card]) -> str:
    return max((card[0] for card in cards), key=RANKS.index)

"""Which cards to keep, by the chance that each way to draw ends up best."""

from collections import Counter
from collections.abc import Iterator
from itertools import combinations_with_replacement
from math import comb, prod

from mehfil.bots.ranges import BANDS, Weights, locate, normalised
from mehfil.bots.turkish.kinds import four_card_draws, size_up
from mehfil.bots.turkish.tables import Tables
from mehfil.cards import Card, Cards, high_first


def ways_to_keep(cards: Cards, tables: Tables) -> list[Cards]:
    """The usual way first, then the others worth a thought."""
    kind, usual = size_up(cards, tables.ranking)
    ordered = high_first(cards)
    usual = high_first(usual)
    kicker = tuple(card for card in ordered if card not in usual)[:1]
    ways = [usual, high_first(usual + kicker)]
    if kind.shape == "two-pair":
        ways.append(usual[:2])
    elif len(usual) < 3 or kind.shape.startswith("four-to"):
        ways += [keep for _, keep in four_card_draws(cards)]
    return list(dict.fromkeys(ways))


def outcomes(cards: Cards, keep: Cards, tables: Tables) -> Weights:
    """The chance of ending in each band."""
    unseen = [card for card in tables.deck if card not in cards]
    by_band = [0.0] * BANDS
    for drawn, ways in _draws(unseen, len(cards) - len(keep)):
        by_band[locate(tables.standing(keep + drawn))[0]] += ways
    return normalised(by_band)


def _draws(unseen: list[Card], count: int) -> Iterator[tuple[Cards, int]]:
    """Each draw, with how many it stands for. Two or more cards are counted by rank alone."""
    if count == 1:
        yield from (((card,), 1) for card in unseen)
        return
    by_rank: dict[str, list[Card]] = {}
    for card in unseen:
        by_rank.setdefault(card[0], []).append(card)
    for cards in list(by_rank.values())[::2]:
        cards.reverse()  # Or the first cards of all ranks would make flushes.
    for ranks in combinations_with_replacement(by_rank, count):
        counts = Counter(ranks).items()
        if ways := prod(comb(len(by_rank[rank]), number) for rank, number in counts):
            yield tuple(card for rank, number in counts for card in by_rank[rank][:number]), ways

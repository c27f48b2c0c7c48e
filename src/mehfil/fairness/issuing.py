"""Writing a receipt."""

from collections.abc import Collection, Sequence

from mehfil.cards import Card
from mehfil.fairness import shuffle
from mehfil.fairness.places import share_out
from mehfil.fairness.receipt import FORMAT, Opening, Receipt, SealedDeck


def issue_receipt(
    *,
    hand: int,
    secret: str,
    cards: Sequence[Card],
    deck: SealedDeck,
    seeds: dict[int, str],
    hand_size: int,
    draws: dict[int, int],
    shown: Collection[tuple[int | None, Card]],
) -> Receipt:
    """Open the cards in `shown`, each with the seat that the viewer saw it at, and no others.

    A card is opened only among that seat's own positions. So a discard that was dealt again stays
    shut in its new hand, where its position would tell who had thrown it away.
    """
    laid_out = shuffle.lay_out(secret, cards)
    openings = [
        Opening(seat, position, laid_out[position], shuffle.salt(secret, position))
        for seat, places in share_out(deck, seeds, hand_size, draws).items()
        for position in places.first + places.drawn
        if (seat, laid_out[position]) in shown
    ]
    seals = shuffle.seals(secret, cards)
    return Receipt(FORMAT, hand, deck, seeds, seals, hand_size, draws, openings)

"""Checking a receipt. The page takes the same steps, in web/src/fairness/checking.ts."""

from collections.abc import Iterator, Mapping
from typing import Literal, get_args

from msgspec import Struct

from mehfil import cards
from mehfil.fairness import shuffle
from mehfil.fairness.places import Places, share_out
from mehfil.fairness.receipt import Receipt, Sighting, Witness

Fault = Literal[
    "changed-deck",
    "wrong-seed",
    "dropped-seed",
    "wrong-hash",
    "wrong-position",
    "impossible-card",
    "changed-draws",
    "swapped-card",
]
"""What no honest server can cause."""
Gap = Literal["not-seen", "no-seed", "late-seed", "unopened", "redealt"]
"""What leaves a deal unproved, through nobody's fault."""
Finding = Fault | Gap

_GRAVEST_FIRST = (*get_args(Fault), *get_args(Gap))


class Verdict(Struct, frozen=True):
    status: Literal["checked", "not-checked", "wrong"]
    reason: Finding | None = None


def check(receipt: Receipt) -> Verdict:
    findings = {*_check_alone(receipt), *_check_against(receipt, receipt.witness)}
    if not findings:
        return Verdict("checked")
    gravest = min(findings, key=_GRAVEST_FIRST.index)
    return Verdict("wrong" if gravest in get_args(Fault) else "not-checked", gravest)


def _check_alone(receipt: Receipt) -> Iterator[Finding]:
    deck, seals = receipt.deck, receipt.seals
    seats_are_sound = len(set(deck.order)) == len(deck.order) and {*deck.pledges} <= {*deck.order}
    if len(seals) != deck.size or shuffle.commit(seals) != deck.commitment or not seats_are_sound:
        yield "changed-deck"
    if any(shuffle.digest(seed) != deck.pledges.get(seat) for seat, seed in receipt.seeds.items()):
        yield "wrong-seed"
    places = share_out(deck, receipt.seeds, receipt.hand_size, receipt.draws)
    unmet = set(cards.deck()[::-1][: deck.size])
    for opening in receipt.openings:
        card, position, due = cards.Card(opening.card), opening.position, places.get(opening.seat)
        if position >= len(seals) or shuffle.seal(card, opening.salt) != seals[position]:
            yield "wrong-hash"
        if due is None or position not in due.first + due.drawn:
            yield "wrong-position"
        if card not in unmet:
            yield "impossible-card"
        unmet.discard(card)


def _check_against(receipt: Receipt, witness: Witness | None) -> Iterator[Finding]:
    if witness is None:
        yield "not-seen"
        return
    if witness.deck != receipt.deck:
        yield "changed-deck"
    if witness.seed is None or witness.seat is None:
        yield "no-seed"
    elif receipt.seeds.get(witness.seat) != witness.seed:
        yield "dropped-seed" if witness.acknowledged else "late-seed"
    if witness.hand_size is None:
        yield "not-seen"
        return
    same_draws = all(receipt.draws.get(seat, 0) == drew for seat, drew in witness.draws.items())
    if witness.hand_size != receipt.hand_size or not same_draws:
        yield "changed-draws"
    # By the draws that the device saw: one more in the receipt would move every later card.
    places = share_out(witness.deck, receipt.seeds, witness.hand_size, witness.draws)
    opened = {opening.position: opening.card for opening in receipt.openings}
    for seen in witness.sightings:
        drew = witness.draws.get(seen.seat or 0, 0)
        if finding := _check_sighting(seen, places.get(seen.seat), drew, opened):
            yield finding


def _check_sighting(
    seen: Sighting, due: Places | None, drew: int, opened: Mapping[int, str]
) -> Finding | None:
    held = set(seen.cards)
    if due is None or len(held) < len(seen.cards):
        return "swapped-card"
    as_dealt = _account_for(held, Places(due.first, []), 0, opened)
    as_final = _account_for(held, due, drew, opened)
    if seen.stage != "either":
        return as_dealt if seen.stage == "dealt" else as_final
    kindest_first: list[Finding | None] = [None, "redealt", "swapped-card", "unopened"]
    return min(as_dealt, as_final, key=kindest_first.index)


def _account_for(
    held: set[str], due: Places, drew: int, opened: Mapping[int, str]
) -> Finding | None:
    """A hand is some of its first cards, all that it drew, and discards once the deck ran out."""
    first = {opened[position] for position in due.first if position in opened}
    drawn = {opened[position] for position in due.drawn if position in opened}
    if len(first) < len(due.first) - drew or len(drawn) < len(due.drawn):
        return "unopened"
    redealt = drew - len(due.drawn)
    if not drawn <= held or len(held - first - drawn) != redealt:
        return "swapped-card"
    return "redealt" if redealt else None

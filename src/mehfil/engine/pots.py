"""Cutting the chips into a main pot and side pots, and sharing a pot out."""

from collections.abc import Sequence

from msgspec import Struct

from mehfil.engine.player import Player


class Pot(Struct, frozen=True):
    amount: int
    contenders: list[Player]
    unmatched: bool = False
    """Its only contender paid all of it, so it goes back rather than being won."""


def cut_pots(players: Sequence[Player], carry: int) -> list[Pot]:
    """The main pot first. An all-in player can win from each other only what they paid."""
    ceilings = {player.paid for player in players if player.all_in}
    if not ceilings:
        still_in = [player for player in players if player.is_in]
        return [Pot(carry + sum([player.paid for player in players]), still_in)]
    ceilings.add(max(player.paid for player in players))
    pots, floor = [], 0
    for ceiling in sorted(ceilings):
        payers = [player for player in players if player.paid > floor]
        contenders = [p for p in players if p.is_in and (not p.all_in or p.paid >= ceiling)]
        amount = carry + sum(min(player.paid, ceiling) - floor for player in payers)
        pots.append(Pot(amount, contenders, unmatched=len(payers) == 1 and payers == contenders))
        floor, carry = ceiling, 0
    return pots


def share_out(amount: int, ways: int) -> list[int]:
    """Equal shares, with the odd chips going one each to the first."""
    share, odd = divmod(amount, ways)
    return [share + 1] * odd + [share] * (ways - odd)

"""Turkish poker by rules of thumb."""

from bisect import bisect
from functools import lru_cache
from random import Random

from mehfil.bots.moves import nearest_amount, rivals_of
from mehfil.cards import Cards, high_first
from mehfil.engine.views import Board, View
from mehfil.games.turkish.ranking import TurkishRanking, deck_for, ranking_for
from mehfil.games.turkish.settings import TurkishSettings


def scale_for(board: Board) -> tuple[TurkishRanking, list[int]]:
    return _scale(len(board.players))


@lru_cache(maxsize=4)
def _scale(players: int) -> tuple[TurkishRanking, list[int]]:
    ranking, rng = ranking_for(TurkishSettings(), players), Random(0)
    return ranking, sorted(ranking.strength(rng.sample(deck_for(players), 5)) for _ in range(4000))


def steady(view: View, rng: Random) -> str:
    legal, board = view.legal, view.board
    ranking, strengths = scale_for(board)
    if "draw" in legal:
        return " ".join(["draw", *_discards(view.cards, ranking)])
    if "pass" in legal:
        return f"open {nearest_amount(view, 'open', board.pot / 2)}" if "open" in legal else "pass"
    standing = bisect(strengths, ranking.strength(view.cards)) / len(strengths)
    raises = sum(acted.raised and acted.seat != view.seat for acted in board.actions)
    chance = standing ** (len(rivals_of(view)) + raises + (board.phase == "second-round"))
    if "check" in legal:
        return f"bet {nearest_amount(view, 'bet', board.pot / 2)}" if chance > 0.6 else "check"
    if "raise" in legal and chance > 0.85 and raises < 3:
        return f"raise {nearest_amount(view, 'raise', board.stake + board.pot / 2)}"
    price = legal["call"]["min"]
    return "call" if (chance + 0.1) * (board.pot + price) > price else "fold"


def _discards(cards: Cards, ranking: TurkishRanking) -> Cards:
    if ranking.rank(cards).category.endswith(("straight", "flush")):
        return ()
    ranks = [card[0] for card in cards]
    return high_first(card for card in cards if ranks.count(card[0]) == 1)[-4:]

"""The bots that a table may seat. Each plays any game that has a playbook."""

from mehfil.bots import teen_patti, turkish
from mehfil.bots.base import Bot
from mehfil.engine.views import Board, View

PLAYBOOKS = {"teen-patti": teen_patti.PLAYBOOK, "turkish": turkish.PLAYBOOK}


class Steady(Bot):
    """Plays its cards by sound rules of thumb."""

    def act(self, view: View) -> str:
        return PLAYBOOKS[view.board.game].steady(view, self.rng)


BOTS: dict[str, type[Bot]] = {"steady": Steady}
DEFAULT_BOT = "steady"


def prepare(board: Board) -> None:
    """Compute the tables for this board's rules now, so that no decision has to."""
    PLAYBOOKS[board.game].prepare(board)

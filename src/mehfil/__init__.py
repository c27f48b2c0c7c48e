"""Teen Patti and Turkish poker. The names below are the public library: see docs/library.md."""

from mehfil.engine.hand import Hand
from mehfil.engine.ranking import Ranked
from mehfil.engine.views import View
from mehfil.errors import BadInputError, IllegalActionError, MehfilError
from mehfil.games.library import Ranker, new_hand, rank

__all__ = [
    "BadInputError",
    "Hand",
    "IllegalActionError",
    "MehfilError",
    "Ranked",
    "Ranker",
    "View",
    "new_hand",
    "rank",
]

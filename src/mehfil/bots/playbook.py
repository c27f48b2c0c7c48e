"""What a game's folder gives the built-in bots."""

from collections.abc import Callable
from random import Random

from msgspec import Struct

from mehfil.engine.views import Board, View

Policy = Callable[[View, Random], str]


class Playbook(Struct, frozen=True):
    steady: Policy
    prepare: Callable[[Board], object]
    """Computes the tables that this board's rules need."""

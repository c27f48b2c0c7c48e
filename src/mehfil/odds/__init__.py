"""Exact and sampled chances. The names below are public: see docs/odds.md."""

from mehfil.odds.library import Odds, chances_at
from mehfil.odds.results import Census, Chances, Discard

__all__ = ["Census", "Chances", "Discard", "Odds", "chances_at"]

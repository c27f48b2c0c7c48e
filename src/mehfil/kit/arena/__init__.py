"""Bots against each other, on duplicate deals with the seats rotated. Internal: use the command."""

from mehfil.kit.arena.match import Match
from mehfil.kit.arena.running import play_match
from mehfil.kit.arena.scores import Score

__all__ = ["Match", "Score", "play_match"]

"""Bots: policies that see one seat's view and nothing else. See docs/bots.md."""

from mehfil.bots.advice import Advice, AdviceReason
from mehfil.bots.base import Bot
from mehfil.bots.house import BOTS, DEFAULT_BOT, advise, prepare

__all__ = ["BOTS", "DEFAULT_BOT", "Advice", "AdviceReason", "Bot", "advise", "prepare"]

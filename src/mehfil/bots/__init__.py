"""Bots: policies that see one seat's view and nothing else. See docs/bots.md."""

from mehfil.bots.base import Bot
from mehfil.bots.house import BOTS, DEFAULT_BOT, prepare

__all__ = ["BOTS", "DEFAULT_BOT", "Bot", "prepare"]

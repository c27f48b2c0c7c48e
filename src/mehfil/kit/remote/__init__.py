"""A bot at a live table: a client like any other, which says that it is a bot."""

from mehfil.kit.remote.link import TableLink
from mehfil.kit.remote.notices import Notice
from mehfil.kit.remote.player import RemoteBot
from mehfil.kit.remote.seat_file import SeatFile

__all__ = ["Notice", "RemoteBot", "SeatFile", "TableLink"]

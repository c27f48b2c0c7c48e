"""A bot's tokens on disk, so that it gets its seats back after its own restart."""

import os
from pathlib import Path

from msgspec import DecodeError, Struct, json

from mehfil.errors import BadInputError


class _Seats(Struct, forbid_unknown_fields=True):
    seats: dict[str, str]
    """Each table's link, and the token for it."""


class SeatFile:
    def __init__(self, path: Path) -> None:
        """Fails now, rather than once a seat has been taken, if the file is of no use."""
        self._path = path
        self._write(self._read())

    def token_for(self, link: str) -> str | None:
        return self._read().seats.get(link)

    def remember(self, link: str, token: str) -> None:
        self._write(_Seats(self._read().seats | {link: token}))

    def _read(self) -> _Seats:
        data = self._path.read_bytes() if self._path.exists() else b""
        try:
            return json.decode(data, type=_Seats) if data.strip() else _Seats({})
        except (DecodeError, UnicodeError):
            raise BadInputError(
                "bad-seat-file", f"{self._path} is not a seat file; name a new file instead"
            ) from None

    def _write(self, seats: _Seats) -> None:
        """All or nothing, and for the owner's eyes only: a token is the only proof of a seat."""
        target = self._path.resolve()
        if target.exists() and not target.is_file():
            raise BadInputError("bad-seat-file", f"{self._path} is not an ordinary file")
        draft = target.with_name(f"{target.name}.{os.getpid()}.tmp")
        try:
            draft.touch(0o600)
            draft.write_bytes(json.encode(seats))
            draft.replace(target)
        except OSError as error:
            raise BadInputError("bad-seat-file", f"{self._path}: {error.strerror}") from None

"""Writing to a terminal or a pipe, whatever its encoding."""

import io
import json
import os
import sys
from pathlib import Path


def prepare_streams() -> None:
    """A letter that the terminal lacks is written as its escape, and never stops a command."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:  # Closed by whoever started us.
            setattr(sys, name, Path(os.devnull).open(mode))  # noqa: SIM115
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")


def print_json(value: object) -> None:
    """One line, in ASCII, so that it reads the same in every encoding."""
    print(json.dumps(value))


def complain(message: str) -> None:
    """One line on standard error, after all that was printed before it."""
    sys.stdout.flush()
    print(f"mehfil: {printable(message)}", file=sys.stderr)


def printable(text: str) -> str:
    """Someone else's text on one line, with nothing in it that a terminal would obey."""
    return text.translate(_ESCAPES)


_CONTROLS = [*range(0x20), *range(0x7F, 0xA0), *range(0x2028, 0x202F), *range(0x2066, 0x206A)]
_ESCAPES = {code: ascii(chr(code))[1:-1] for code in _CONTROLS}

"""Reading a text file as editors and shells save it: any line ends, UTF-8, UTF-16 or UTF-32."""

import codecs
import io
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from mehfil.errors import BadInputError

STANDARD_INPUT = "-"
MAX_CHARACTERS = 1_000_000
"""Of a line, or of a file that is read whole."""

# UTF-32's little-endian mark begins with UTF-16's, so it comes first.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
# Bytes that cannot be decoded become NUL, so that the refusal can name their line.
_MARK_UNDECODABLE = "mehfil-nul"
codecs.register_error(_MARK_UNDECODABLE, lambda error: ("\0", getattr(error, "end", 0)))
# Invisible marks left by joining files or by copying from a page, and DOS's end-of-file mark.
_LITTER = re.compile("^[\ufeff\u200b]+|\x1a$")


def file_label(name: str) -> str:
    return "standard input" if name == STANDARD_INPUT else name


def read_lines(name: str) -> Iterator[tuple[str, str]]:
    """Each line that is not blank, after its place (`night.jsonl, line 3`), one at a time."""
    for number, line in _numbered_lines(name):
        if line.strip():
            yield f"{file_label(name)}, line {number}", line.rstrip()


def read_text(name: str) -> str:
    lines, size = [], 0
    for _, line in _numbered_lines(name):
        lines.append(line)
        size += len(line) or 1
        if size > MAX_CHARACTERS:
            raise _too_large(f"{file_label(name)}: the file")
    return "".join(lines)


def _numbered_lines(name: str) -> Iterator[tuple[int, str]]:
    with _open(name) as text:
        for number, line in enumerate(iter(lambda: text.readline(MAX_CHARACTERS + 1), ""), 1):
            if "\0" in line:
                raise BadInputError(
                    "bad-encoding",
                    f"{file_label(name)}, line {number}: this is not Unicode text; "
                    "save the file as UTF-8",
                )
            if len(line) > MAX_CHARACTERS:
                raise _too_large(f"{file_label(name)}, line {number}: the line")
            yield number, _LITTER.sub("", line)


@contextmanager
def _open(name: str) -> Iterator[io.TextIOWrapper]:
    try:
        source = sys.stdin.fileno() if name == STANDARD_INPUT else Path(name)
        with open(source, "rb", closefd=name != STANDARD_INPUT) as raw:
            yield io.TextIOWrapper(raw, _encoding(raw.peek(4)[:4]), _MARK_UNDECODABLE)
    except OSError as error:
        cause = (error.strerror or "cannot be read").lower()
        raise BadInputError("unreadable-file", f"{file_label(name)}: {cause}") from None


def _encoding(start: bytes) -> str:
    for mark, encoding in _MARKS.items():
        if start.startswith(mark):
            return encoding
    # With no mark, UTF-16 shows itself by the zero half of its first letter.
    if start[:2].count(0) == 1:
        return "utf-16-le" if start[0] else "utf-16-be"
    return "utf-8"


def _too_large(what: str) -> BadInputError:
    return BadInputError("too-large", f"{what} is longer than {MAX_CHARACTERS:,} characters")

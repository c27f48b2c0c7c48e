"""Reading the addresses of a room and of its tables, as people type and paste them."""

from urllib.parse import urlsplit

from mehfil.errors import BadInputError, quote
from mehfil.server.tokens import could_be_table_id


def read_table_id(typed: str) -> str:
    """A table's id, from itself or from its invitation link."""
    path = typed.strip().partition("#")[0].partition("?")[0]
    last_part = path.rstrip("/").rpartition("/")[2]
    if not could_be_table_id(last_part.lower()):
        raise BadInputError(
            "no-such-table", f"{quote(last_part)} is not a table's id; mehfil tables lists them"
        )
    return last_part.lower()


def read_public_url(typed: str) -> str:
    """With a closing slash, and its host spelt as browsers spell it in `Origin`."""
    try:
        url = urlsplit(typed.strip())
        site = url.netloc.encode("idna").decode()
        usable = url.scheme in ("http", "https") and url.hostname and url.port != 0
    except ValueError:
        usable = False
    if not usable or url.query or url.fragment or {"@", " "} & set(site):
        raise BadInputError(
            "bad-url", f"--public-url must be like https://example.org/cards, not {quote(typed)}"
        )
    return f"{url.scheme}://{site}{url.path.rstrip('/')}/"

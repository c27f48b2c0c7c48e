"""The check that every typed address of a room or a table must pass."""

from urllib.parse import SplitResult, urlsplit


def split_web_address(typed: str, *, assume_http: bool) -> SplitResult | None:
    """None unless it is http or https, with a host, and no port that cannot be connected to."""
    text = typed.strip()
    try:
        url = urlsplit(f"http://{text}" if assume_http and "://" not in text else text)
        usable = url.scheme in ("http", "https") and url.hostname and url.port != 0
    except ValueError:
        return None
    return url if usable else None

"""Names of games, presets, settings and verbs, however they were typed."""

# A Turkish keyboard changes the case of i and I its own way.
_PLAIN = str.maketrans("İı_", "ii-")


def plain_name(typed: object) -> str:
    """`teen-patti` for `Teen Patti` or `TEEN_PATTI`."""
    return "-".join(str(typed).translate(_PLAIN).lower().split())

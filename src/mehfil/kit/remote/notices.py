"""What a remote bot tells whoever is running it."""

from collections.abc import Callable
from typing import Literal

Notice = Literal[
    "waiting",
    "seated",
    "hand",
    "bot-fault",
    "out-of-chips",
    "sitting-in",
    "disconnected",
    "reconnected",
    "seat-lost",
    "left",
]

Notify = Callable[[Notice, str], None]

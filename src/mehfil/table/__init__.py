"""A table over many hands, as a pure state machine: (state, command, now, entropy) -> events."""

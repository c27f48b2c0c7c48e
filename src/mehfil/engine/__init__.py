"""What every game shares. Nothing here reads a clock, a file or a global random state."""

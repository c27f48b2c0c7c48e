"""For bot writers: the arena, a seat at a live table, and environments for learning."""

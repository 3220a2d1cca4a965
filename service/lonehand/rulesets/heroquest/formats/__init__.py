"""The files that people write for this game."""

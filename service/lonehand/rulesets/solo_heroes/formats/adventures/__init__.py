"""Written adventures: the format, its reader and checks, and those that come with the game."""

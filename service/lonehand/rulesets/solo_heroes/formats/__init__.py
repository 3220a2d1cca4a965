"""What people write for this game: adventures, stat blocks and monsters of their own."""

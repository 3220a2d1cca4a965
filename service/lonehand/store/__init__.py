"""Game logs in Redis."""

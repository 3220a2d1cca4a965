"""Exact chances: of one round of a fight, and of a raid to its end."""

"""What a written quest does besides being a map: its triggers, goals, teleports and burdens."""

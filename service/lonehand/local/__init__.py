"""Games played in this process, with no store."""

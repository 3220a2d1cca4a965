"""From the entries in the store to positions, and the caches and workers that keep that quick."""

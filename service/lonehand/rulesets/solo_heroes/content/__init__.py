"""The cards, tables and named numbers."""

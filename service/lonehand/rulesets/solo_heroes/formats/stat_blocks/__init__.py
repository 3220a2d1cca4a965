"""Reads a monster's stat block as it is pasted from a module."""

"""Lonehand: the rules engine and memory behind any solo tabletop front end."""

"""Use cases, and who may do which."""

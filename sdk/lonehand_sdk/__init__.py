"""A typed client for Lonehand."""

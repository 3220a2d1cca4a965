"""What tests of rules share."""

from lonehand.testing import Match, ScriptedDice

__all__ = ["Match", "ScriptedDice", "of_type", "only"]


def of_type(events, kind):
    return [event for event in events if isinstance(event, kind)]


def only(events, kind):
    """The one event of a type."""
    found = of_type(events, kind)
    assert len(found) == 1, f"expected one {kind.__name__} in {[e.text() for e in events]}"
    return found[0]

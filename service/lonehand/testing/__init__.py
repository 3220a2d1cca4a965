"""Help with testing a ruleset: the conformance suite, and games with scripted dice."""

from lonehand.testing.conformance import check_ruleset
from lonehand.testing.match import Match, ScriptedDice

__all__ = ["Match", "ScriptedDice", "check_ruleset"]

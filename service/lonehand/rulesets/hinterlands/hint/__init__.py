"""The advisor."""

from collections.abc import Sequence

from lonehand.engine import Choice, Hint
from lonehand.rulesets.hinterlands.view import View


def hint(view: View, choices: Sequence[Choice]) -> Hint:
    """The best roll if it is likelier than not to succeed, and otherwise the first safe move."""
    best = max(choices, key=lambda choice: choice.chance.value if choice.chance else 0)
    if best.chance and (best.chance.value > 0.4 or best.kind == "defend"):
        return Hint(best.key, f"It succeeds {best.chance.value:.0%} of the time.")
    safe = next(c for c in choices if not c.chance and c.group not in ("Plan", "Party", "Items"))
    return Hint(safe.key, "It moves the game on at no risk.")

"""A good move."""

from lonehand.engine import Choice, Hint, _
from pearl_diver.view import View


def hint(view: View, choices: list[Choice]) -> Hint:
    deeper = next((choice.chance for choice in choices if choice.key == "descend"), None)
    if not view.haul or (deeper and deeper.value >= 0.5):
        return Hint("descend", _("The next find is worth the risk."))
    return Hint("surface", _("Keep what you have."))

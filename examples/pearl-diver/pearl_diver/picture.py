"""The view as plain text."""

from lonehand.engine import _, card_name
from pearl_diver.content import Content
from pearl_diver.view import View


def picture(view: View, content: Content) -> str:
    day = _("Coins: {coins} of {goal}.", coins=view.coins, goal=view.goal)
    dive = _("Dives left: {dives}. Breath: {breath}.", dives=view.dives_left, breath=view.breath)
    reef = [
        f"  {'@' if find in view.haul else '~'} {card_name(content.finds, find)}"
        for find in content.finds
    ]
    return "\n".join([f"{day} {dive}", *reef])

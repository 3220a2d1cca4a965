"""What the game waits for, and the ways to answer."""

from lonehand.engine import Choice, Prompt, _
from pearl_diver.actions import Descend, Surface
from pearl_diver.rules import RULEBOOK
from pearl_diver.state import State


def prompt(state: State) -> Prompt:
    return Prompt("DIVE", _("How deep do you dare to go?"))


def choices(state: State) -> list[Choice]:
    return RULEBOOK.offers(state, [Descend(), Surface()])

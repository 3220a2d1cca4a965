"""How a person is asked for a setup, and for the actions that take values of their own."""

from lonehand.rulesets.solo_heroes.forms.actions import action_forms
from lonehand.rulesets.solo_heroes.forms.setup import setup_form

__all__ = ["action_forms", "setup_form"]

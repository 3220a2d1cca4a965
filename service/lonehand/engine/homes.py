"""Which ruleset each type of event, and each phrasebook, belongs to.

It lets a script print an event or a phrase without naming the game, in the words of the shipped
content. A ruleset must not rely on it, and `check_ruleset` fails one that prints a phrase so.
"""

from typing import Any

HOMES: dict[type, Any] = {}
PHRASEBOOKS: dict[Any, Any] = {}

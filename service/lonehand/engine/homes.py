"""Which ruleset each type of event, and each phrase's key, belongs to.

It lets a script print an event or a phrase without naming the game, in the words of the shipped
content. The service never needs it: it asks the game's own ruleset.
"""

from typing import Any

HOMES: dict[type | str, Any] = {}

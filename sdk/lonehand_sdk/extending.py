"""What a module that `lonehand models` wrote is built on. Other code has no need of it."""

from lonehand_sdk._async.ruleset import AsyncRuleset
from lonehand_sdk._decoding import Types
from lonehand_sdk._model import Model, OpenEnum, Tagged
from lonehand_sdk._sync.ruleset import Ruleset

__all__ = ["AsyncRuleset", "Model", "OpenEnum", "Ruleset", "Tagged", "Types"]

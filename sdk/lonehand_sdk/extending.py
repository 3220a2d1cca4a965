"""What `lonehand.local`, and a module that `lonehand models` wrote, are built on."""

from lonehand_sdk._async.ruleset import AsyncRuleset
from lonehand_sdk._decoding import Types
from lonehand_sdk._errors import error_of
from lonehand_sdk._model import Model, OpenEnum, Tagged
from lonehand_sdk._sync.ruleset import Ruleset

__all__ = ["AsyncRuleset", "Model", "OpenEnum", "Ruleset", "Tagged", "Types", "error_of"]

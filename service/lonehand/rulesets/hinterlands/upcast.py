"""Reading what older versions of the rules stored."""

import msgspec

from lonehand.engine import OldStep
from lonehand.rulesets.hinterlands.words import PHRASES, foe_side


def upcast(old: OldStep) -> None:
    if old.version < 2:
        _purposes_become_phrases(old)


def _purposes_become_phrases(old: OldStep) -> None:
    """Version 1 stored the purpose of each roll in English."""
    old.rephrase(lambda fact: {"purpose": PHRASES.recognise})
    for fact in old.facts:
        match fact:
            case {"type": "RoundFought", "foe": str(foe), "rolls": [_ours, dict(theirs)]}:
                theirs["purpose"] = msgspec.to_builtins(foe_side(foe))

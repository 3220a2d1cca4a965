"""A choice's key spells its action."""

import pytest

from lonehand.engine import Action, offer, read_key


class CastSpell(Action, frozen=True):
    spell: str
    level: int = 1
    aloud: bool = False


@pytest.mark.parametrize(
    ("action", "key"),
    [
        (CastSpell("sleep"), "castSpell.sleep"),
        (CastSpell("sleep", 2), "castSpell.sleep.2"),
        (CastSpell("sleep", aloud=True), "castSpell.sleep.~.true"),
    ],
)
def test_a_default_is_a_tilde_or_is_dropped_from_the_end(action, key):
    assert offer(action, "Cast", "Spells").key == key
    assert read_key(key, {"castSpell": CastSpell}) == action

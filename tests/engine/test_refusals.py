"""The words in which input is turned down."""

import random
import re

import msgspec
import pytest

from lonehand.engine import Input, Invalid, Role, parse, suggest
from lonehand.games.files.export import Export
from lonehand.games.requests import GameFilter, NewAction, NewGame, NewShare
from lonehand.rulesets import RULESETS


class Seat(Input, frozen=True):
    role: Role = Role.PLAY


class Party(Input, frozen=True):
    seats: tuple[Seat, ...] = ()


@pytest.mark.parametrize(
    ("given", "field", "ending"),
    [
        ([], None, "This must be an object, not a list of 0 entries."),
        ({"seats": 1}, "seats", "seats must be a list, not 1."),
        ({"seats": [{"rol": 1}]}, "seats[0].rol", "Did you mean 'role'?"),
        ({"seats": [{"role": "WACH"}]}, "seats[0].role", "Did you mean 'WATCH'?"),
    ],
)
def test_wrong_input_is_named_by_its_path_with_what_may_have_been_meant(given, field, ending):
    with pytest.raises(Invalid) as refusal:
        parse(given, Party)
    assert refusal.value.field == field
    assert refusal.value.message.endswith(ending)


def test_with_no_name_near_it_only_a_short_list_is_spelt_out():
    assert suggest("zebra", ["one", "two"]) == " Use one of: one, two."
    assert suggest("zebra", []) == suggest("zebra", map(str, range(13))) == ""


def test_any_wrong_value_in_any_input_is_refused_in_plain_words():
    rng = random.Random("misfits")
    junk = [None, True, -1, 10**40, 0.5, "", "x" * 3000, [], [None], [[]] * 300, {}, {"a`b": 1}]
    shapes = [s for r in RULESETS.values() for s in (r.setup, *r.actions.values())]
    refusals = []
    for shape in (*shapes, NewGame, NewAction, NewShare, GameFilter, Export):
        for field in msgspec.structs.fields(shape):
            value = rng.choice(junk)
            for given in (value, [value], {"x": value}, [{"hero": value}]):
                try:
                    parse({field.encode_name: given}, shape)
                except Invalid as refusal:
                    refusals.append(refusal)
    assert len(refusals) > 500
    for refusal in refusals:
        assert not re.search(r"Expected|Invalid|`(?!b)", refusal.message)
        assert refusal.field in refusal.message

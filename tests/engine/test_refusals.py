"""The words in which input is turned down."""

import pytest

from lonehand.engine import Input, Invalid, Role, parse, suggest


class Seat(Input, frozen=True):
    role: Role = Role.PLAY


class Party(Input, frozen=True):
    seats: tuple[Seat, ...] = ()


@pytest.mark.parametrize(
    ("given", "field", "ending"),
    [
        ([], None, "got `array`."),
        ({"seats": 1}, "seats", "got `int` (at seats)."),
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

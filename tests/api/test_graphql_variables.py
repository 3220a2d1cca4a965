"""Variables that skip graphql-core's coercion must be ones that it would have left as they are."""

from itertools import product

import pytest
from graphql import get_variable_values, parse

from lonehand.api.graphql.schema import CORE_SCHEMA
from lonehand.api.graphql.variables import PlainVariables

DECLARATIONS = ["ID!", "ID", "String!", "String", "Int!", "Int", "Boolean", "Float", "Mode"]
DECLARATIONS += ["[Int]", "[String!]!", "Int = 3", 'String! = "x"']
VALUES = ["", "7", "CASUAL", 0, -(2**31), 2**31 - 1, 2**31, -(2**31) - 1, 1.0, True, None, [1], {}]


def declaring(declaration):
    return parse(f"query($v: {declaration}) {{ __typename }}").definitions[0]


def test_accepted_variables_are_their_own_coerced_form():
    for declaration, given in product(DECLARATIONS, [{}, *({"v": value} for value in VALUES)]):
        operation = declaring(declaration)
        if PlainVariables(operation).accept(given):
            coerced = get_variable_values(CORE_SCHEMA, operation.variable_definitions, given)
            assert repr(coerced.coerced) == repr(given), declaration


@pytest.mark.parametrize(
    ("declaration", "given"),
    [("ID!", {"v": "a"}), ("Int", {"v": 7}), ("String", {}), ("Boolean!", {"v": False})],
)
def test_the_usual_variables_are_accepted(declaration, given):
    assert PlainVariables(declaring(declaration)).accept(given)

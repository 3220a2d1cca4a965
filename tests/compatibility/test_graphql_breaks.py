import pytest

from tests.compatibility.graphql_schema import breaks

SCHEMA = """
type Query { game(id: ID!, first: Int = 5, setup: Setup): Game }
type Game { name: String! seed: String status: Status! role: Role! event: Event }
input Setup { hero: String level: Int }
enum Status { ACTIVE WON }
enum Role { OWNER WATCH }
interface Event { text: String! }
type Moved implements Event { text: String! }
"""


@pytest.mark.parametrize(
    ("old", "new", "named"),
    [
        ("name: String!", "", "name"),
        ("name: String!", "name: String", "name"),
        ("seed: String", "seed: Int", "seed"),
        ("first: Int = 5,", "", "first"),
        ("first: Int = 5", "first: Int = 6", "first"),
        ("id: ID!", "id: ID!, key: ID!", "key"),
        ("level: Int", "level: Int!", "level"),
        ("input Setup", "input Setup @oneOf", "Setup"),
        ("OWNER WATCH", "OWNER", "WATCH"),
        ("ACTIVE WON", "ACTIVE WON PAUSED", "Status"),
        ("Moved implements Event", "Moved", "Moved"),
        ("type Moved", "type Walked", "Moved"),
    ],
)
def test_a_break_is_caught(old, new, named):
    assert named in " ".join(breaks(SCHEMA, SCHEMA.replace(old, new)))


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("name: String!", "name: String! turn: Int!"),
        ("seed: String", "seed: String!"),
        ("id: ID!", "id: ID!, key: ID"),
        ("level: Int", "level: Int gold: Int"),
        ("OWNER WATCH", "OWNER PLAY WATCH"),
        ("type Moved", "type Fell implements Event { text: String! } type Moved"),
    ],
)
def test_an_addition_is_allowed(old, new):
    assert old in SCHEMA
    assert list(breaks(SCHEMA, SCHEMA.replace(old, new))) == []

"""What the SDK sends again when a reply is lost, and what it then reports."""

import httpx2
import pytest

from lonehand_sdk import Client, Unavailable

KEYED = "act(gameId: 1, idempotencyKey: $idempotencyKey) { game { version } }"
UNKEYED = "act(gameId: 1) { game { version } }"
HEAD = "($idempotencyKey: String)"


def client_of(handle):
    return Client("http://test", token="t", retries=1, transport=httpx2.MockTransport(handle))


@pytest.mark.parametrize(
    ("document", "sent"),
    [
        ('{ games(externalId: "mutation { a }") { edges { cursor } } }', 2),
        (f"mutation{HEAD} {{ {KEYED} }}", 2),
        (f"mutation Move{HEAD} {{ first: {KEYED} }} fragment F on Game {{ id }}", 2),
        ("mutation { act(action: {a: {}}, idempotencyKey: $idempotencyKey) { replayed } }", 2),
        (f"mutation {{ {UNKEYED} }}", 1),
        (f"mutation {{ {UNKEYED} }} # $idempotencyKey", 1),
        ('mutation { act(choice: "$idempotencyKey") { replayed } }', 1),
        (f"mutation{HEAD} {{ a: {KEYED} b: {UNKEYED} }}", 1),
        (f"mutation{HEAD} {{ {KEYED} ...More }}", 1),
        (f"mutation A{HEAD} {{ {KEYED} }} mutation B {{ {UNKEYED} }}", 1),
    ],
)
def test_a_document_is_sent_again_only_if_it_lands_once(document, sent):
    requests = []

    def lose_the_reply(request):
        requests.append(request)
        raise httpx2.ReadError("gone")

    with client_of(lose_the_reply) as client, pytest.raises(Unavailable):
        client.graphql(document)
    assert len(requests) == sent


@pytest.mark.parametrize("last", [429, 500])
def test_an_unknown_outcome_stays_unknown_when_the_retry_settles_nothing(last):
    statuses = iter([503, last])

    with (
        client_of(lambda _: httpx2.Response(next(statuses))) as client,
        pytest.raises(Unavailable) as failed,
    ):
        client.hinterlands.create(idempotency_key="mine")
    assert failed.value.idempotency_key == "mine"

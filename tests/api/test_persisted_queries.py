import json
from hashlib import sha256
from uuid import uuid4

import pytest

from lonehand.store import queries
from tests.support.api import rest, socket


def named(query):
    return {"persistedQuery": {"version": 1, "sha256Hash": sha256(query.encode()).hexdigest()}}


@pytest.fixture
def query():
    return f"{{ rulesets {{ id }} }} # {uuid4()}"


def test_a_query_is_asked_for_once_and_then_known_by_its_hash_on_any_replica(http, replica, query):
    modern = {"Accept": "application/graphql-response+json"}
    unknown = http.post("/graphql", json={"extensions": named(query)}, headers=modern)
    [error] = unknown.json()["errors"]
    assert (unknown.status_code, error["message"]) == (200, "PersistedQueryNotFound")
    assert error["extensions"]["code"] == "PERSISTED_QUERY_NOT_FOUND"

    answer = http.post("/graphql", json={"query": query, "extensions": named(query)}).json()
    assert answer["data"]["rulesets"]
    with rest(replica) as other, socket(replica) as opened:
        assert (
            other.get("/graphql", params={"extensions": json.dumps(named(query))}).json() == answer
        )
        opened.send(type="subscribe", id="1", payload={"extensions": named(query)})
        assert opened.receive()["payload"] == answer


def test_a_query_that_redis_forgot_is_shared_again_by_a_replica_that_did_not(
    http, replica, store, query
):
    whole = {"query": query, "extensions": named(query)}
    answer = http.post("/graphql", json=whole).json()
    assert store.hdel(queries._TEXTS, named(query)["persistedQuery"]["sha256Hash"])
    http.post("/graphql", json=whole)
    with rest(replica) as other:
        assert other.post("/graphql", json={"extensions": named(query)}).json() == answer


def test_a_known_hash_does_not_stand_for_another_query(http, query):
    http.post("/graphql", json={"query": query, "extensions": named(query)})
    other = http.post("/graphql", json={"query": "{ me { id } }", "extensions": named(query)})
    assert other.json()["errors"][0]["extensions"]["key"] == "wrong-query-hash"


def test_only_a_valid_query_is_kept_and_only_under_its_own_hash(http, query):
    for text, hashed, words in [
        ("{ me { id } }", query, "not the hash"),
        ("{ no }",) * 2 + ("no",),
    ]:
        refused = http.post("/graphql", json={"query": text, "extensions": named(hashed)}).json()
        assert words in refused["errors"][0]["message"]
        later = http.post("/graphql", json={"extensions": named(hashed)}).json()
        assert later["errors"][0]["message"] == "PersistedQueryNotFound"


@pytest.mark.anyio
async def test_redis_keeps_only_so_many_of_so_many_bytes(start, monkeypatch):
    nodes, mine = start().nodes, uuid4().hex
    monkeypatch.setattr(queries, "MOST_QUERIES", 2)
    for name in ("_TEXTS", "_AGES"):
        monkeypatch.setattr(queries, name, getattr(queries, name) + mine)
    for digest in "abc":
        await queries.keep(nodes, digest, digest)
    await queries.keep(nodes, "d", "d" * (queries.MOST_BYTES + 1))
    assert [await queries.find(nodes, digest) for digest in "abcd"] == [None, "b", "c", None]

"""ID tokens, from an issuer on loopback."""

import asyncio
import time

import pytest

from lonehand.engine import Code
from lonehand.games import openid
from lonehand.games.openid import Issuers
from lonehand.settings import Settings
from tests.support.identities import Issuer, new_key
from tests.support.use_cases import refused

pytestmark = pytest.mark.anyio


@pytest.fixture
def issuer():
    with Issuer() as issuer:
        yield issuer


@pytest.fixture
def verify(issuer):
    return Issuers(Settings(**issuer.settings)).verify


async def test_a_token_that_is_wrong_in_any_one_way_is_refused(issuer, verify):
    assert await verify(issuer.token("ann")) == (issuer.url, "ann")
    wrong = {
        "id-token-issuer": [{"iss": f"{issuer.url}/other"}, {"iss": None}],
        "id-token-audience": [{"aud": "somebody-else"}],
        "id-token-algorithm": [
            {"algorithm": "none", "key": None},
            {"algorithm": "HS256", "key": issuer.pages["/keys"]["keys"][0]["x"]},
        ],
        "id-token-signature": [
            {"key": new_key()},
            {"key": new_key(), "key_id": "unpublished"},
            {"key": new_key("RS256"), "algorithm": "RS256"},
        ],
        "id-token-expired": [{"exp": int(time.time()) - 10}, {"nbf": int(time.time()) + 600}],
        "id-token-claims": [{"exp": None}, {"aud": None}, {"sub": None}, {"sub": ""}, {"sub": 7}],
    }
    for key, changes in wrong.items():
        for change in changes:
            with refused(key) as refusal:
                await verify(issuer.token(**change))
            assert refusal.value.code is Code.UNAUTHENTICATED
    for text in ("", "a.b.c", "\u00e9.\udcff.", issuer.token().rpartition(".")[0]):
        with refused("not-an-id-token"):
            await verify(text)
    assert not any("other" in path for path in issuer.asked)


async def test_a_new_key_works_at_once_and_the_old_one_stops(issuer, verify):
    await verify(old := issuer.token())
    issuer.rotate("RS256")
    assert await verify(issuer.token("ann")) == (issuer.url, "ann")
    with refused("id-token-signature"):
        await verify(old)


async def test_keys_are_fetched_once_for_all_and_unknown_ones_cause_few_fetches(
    issuer, verify, monkeypatch
):
    monkeypatch.setattr(openid, "_FETCH_EVERY", 3600)
    await asyncio.gather(*(verify(issuer.token()) for _ in range(10)))
    await verify(issuer.token())
    assert issuer.asked.count("/keys") == 1
    for number in range(20):
        with refused("id-token-signature"):
            await verify(issuer.token(key_id=f"unknown {number}"))
    assert issuer.asked.count("/keys") == 4


async def test_old_keys_outlast_an_outage_for_a_while_and_then_are_dropped(
    issuer, verify, monkeypatch
):
    await verify(token := issuer.token("ann"))
    del issuer.pages["/keys"]
    monkeypatch.setattr(openid, "_FRESH", 0)
    assert await verify(token) == (issuer.url, "ann")
    monkeypatch.setattr(openid, "_USABLE", 0)
    with refused("issuer-unavailable"):
        await verify(token)
    assert issuer.asked.count("/keys") == 3


async def test_an_issuer_that_is_down_is_unavailable():
    with Issuer() as issuer:
        verify = Issuers(Settings(**issuer.settings)).verify
    with refused("issuer-unavailable") as refusal:
        await verify(issuer.token())
    assert (refusal.value.code, refusal.value.retry_after) == (Code.UNAVAILABLE, 5)


async def test_an_issuer_that_hangs_is_given_up_and_asked_again_later(issuer, verify, monkeypatch):
    issuer.answering.clear()
    with monkeypatch.context() as hurried, refused("issuer-unavailable"):
        hurried.setattr(openid, "_FETCH_SECONDS", 0.1)
        await verify(issuer.token())
    issuer.answering.set()
    assert await verify(issuer.token("ann")) == (issuer.url, "ann")


@pytest.mark.parametrize(
    ("page", "change", "cause"),
    [
        ("/keys", {"padding": "x" * 300_000}, "more than 262144 bytes"),
        ("/keys", {"keys": "none"}, "Expected `array`"),
        ("/.well-known/openid-configuration", {"issuer": "another"}, "calls itself another"),
        ("/.well-known/openid-configuration", {"jwks_uri": "keys.json"}, "not at an https"),
    ],
)
async def test_an_issuer_that_answers_wrongly_is_unavailable_and_the_log_says_why(
    issuer, verify, caplog, page, change, cause
):
    issuer.pages[page].update(change)
    with refused("issuer-unavailable"):
        await verify(issuer.token())
    assert cause in caplog.text


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"oidc_issuers": "https://id.example"}, "both"),
        ({"oidc_issuers": "http://id.example", "oidc_audiences": "app"}, "https"),
        ({"api_key": "same", "backend_key": "same"}, "must differ"),
    ],
)
def test_settings_that_would_let_the_wrong_people_in_are_refused(settings, cause):
    with pytest.raises(ValueError, match=cause):
        Settings(**settings)

"""Identities, tokens and codes."""

import asyncio
import json
from uuid import uuid4

import pytest

from lonehand.engine import Refusal
from lonehand.games import accounts, tokens
from lonehand.games.access import Call
from lonehand.games.player_model import NewToken, Proof, SignIn
from lonehand.games.requests import Revocation
from lonehand.store import keys
from tests.support.identities import BACKEND_KEY
from tests.support.use_cases import Player, refused

pytestmark = pytest.mark.anyio


@pytest.fixture
def service(start, issuer):
    return start(backend_key=BACKEND_KEY, **issuer.settings)


@pytest.fixture
def user():
    return f"Jos\u00e9 {uuid4().hex}"


def calling(service, token=None, **keys):
    return Call(service, "test", uuid4().hex, token, **{"backend_key": BACKEND_KEY} | keys)


async def sign_in(service, **proof):
    return await accounts.create_player(calling(service), SignIn(**proof))


async def anonymous(service):
    return calling(service, (await sign_in(service)).token)


async def test_first_sign_ins_that_race_on_two_replicas_make_one_player(start, store, user):
    replicas = [start(backend_key=BACKEND_KEY) for _ in range(2)]
    made = await asyncio.gather(*(sign_in(each, external_id=user) for each in replicas * 4))
    [player] = {token.player_id for token in made}
    assert sum(token.created for token in made) == 1
    assert store.hlen(keys.tokens(player)) == 8
    [identity] = store.hkeys(keys.identities(player))
    listing = store.scan_iter("lh:*:identities", 10_000)
    assert [key.decode() for key in listing if store.hexists(key, identity)] == [
        keys.identities(player)
    ]


async def test_one_name_is_a_different_player_for_an_issuer_and_a_backend(service, issuer, user):
    proofs = {"id_token": issuer.token(user)}, {"external_id": user}
    first, again = [[(await sign_in(service, **p)).player_id for p in proofs] for _ in range(2)]
    assert first == again
    assert first[0] != first[1]


async def test_the_api_key_makes_players_and_never_opens_one(start, issuer, user):
    service = start(api_key="shipped", backend_key=BACKEND_KEY, **issuer.settings)
    await sign_in(service, external_id=user)
    without_backends = start(api_key="shipped")
    for replica, key in ((service, "shipped"), (service, None), (without_backends, "")):
        app = calling(replica, api_key="shipped", backend_key=key)
        with refused("needs-the-backend-key"):
            await accounts.create_player(app, SignIn(external_id=user))
        app.token = (await accounts.create_player(app)).token
        with refused("needs-the-backend-key"):
            await accounts.link_identity(app, Proof(external_id=uuid4().hex))

    proof, keyless = SignIn(issuer.token()), calling(service, backend_key=None)
    with refused("needs-the-api-key"):
        await accounts.create_player(keyless, proof)
    made = await accounts.create_player(
        calling(service, api_key="shipped", backend_key=None), proof
    )
    assert (await accounts.create_player(keyless, proof)).player_id == made.player_id


async def test_a_linked_player_keeps_their_games_until_the_identity_is_unlinked(service, user):
    call = await anonymous(service)
    game = await Player(service, call.address, call.token).create()
    for _ in range(2):
        [identity] = (await accounts.link_identity(call, Proof(external_id=user))).identities
    assert (identity.issuer, identity.subject) == (None, user)
    phone = await sign_in(service, external_id=user)
    assert (await Player(service, "phone", phone.token).get(game)).id == game

    await accounts.unlink_identity(call, identity.id)
    assert (await accounts.get_player(call)).identities == []
    assert (await sign_in(service, external_id=user)).created
    with refused("no-such-identity"):
        await accounts.unlink_identity(call, identity.id)
    assert not (await sign_in(service, external_id=user)).created


async def test_an_identity_that_has_a_player_is_not_linked_to_another(service, store, user):
    calls = [await anonymous(service) for _ in range(3)]
    linking = (accounts.link_identity(call, Proof(external_id=user)) for call in calls[:2])
    results = await asyncio.gather(*linking, return_exceptions=True)
    [winner] = [result for result in results if not isinstance(result, Refusal)]
    with refused("identity-has-a-player"):
        await accounts.link_identity(calls[2], Proof(external_id=user))
    assert (await sign_in(service, external_id=user)).player_id == winner.id
    players = [tokens.claim_of(call.token).player for call in calls]
    assert [player for player in players if store.exists(keys.identities(player))] == [winner.id]


@pytest.mark.parametrize("lost", ["pointer", "record"])
async def test_half_a_link_opens_nothing(service, store, user, lost):
    call = await anonymous(service)
    player = await accounts.link_identity(call, Proof(external_id=user))
    halves = {
        "pointer": keys.pointer(player.identities[0].id),
        "record": keys.identities(player.id),
    }
    store.delete(halves[lost])
    assert (await accounts.get_player(call)).identities == []
    assert (await sign_in(service, external_id=user)).player_id != player.id


async def test_a_player_has_ten_identities_at_most(service):
    call = await anonymous(service)
    for _ in range(10):
        await accounts.link_identity(call, Proof(external_id=uuid4().hex))
    with refused("too-many-identities"):
        await accounts.link_identity(call, Proof(external_id=uuid4().hex))


async def test_signing_in_never_runs_out_of_tokens_and_spares_other_devices(service, user):
    phone = calling(service, (await sign_in(service, external_id=user, label="phone")).token)
    made = [await sign_in(service, external_id=user, label="bot") for _ in range(103)]
    await accounts.add_token(phone, NewToken("tablet"))
    listed = (await accounts.list_tokens(phone)).tokens
    assert [token.label for token in listed] == ["phone", *["bot"] * 99, "tablet"]
    assert [token.id for token in listed[1:-1]] == [token.token_id for token in made[4:]]


async def test_a_token_that_the_release_stored_is_listed_and_revoked_singly(service, store):
    call = await anonymous(service)
    old = calling(service, (added := await accounts.add_token(call)).token)
    stored = {"role": "OWNER", "createdAt": "2026-01-02T03:04:05Z", "name": None}
    store.hset(keys.tokens(added.player_id), added.token_id, json.dumps(stored))
    first, second = (await accounts.list_tokens(call)).tokens
    assert (first.id, first.label, first.current, second.current) == (
        added.token_id,
        None,
        False,
        True,
    )

    await accounts.revoke_token(call, Revocation(id=first.id))
    with refused("unknown-token"):
        await accounts.get_player(old)
    with refused("no-such-token"):
        await accounts.revoke_token(call, Revocation(id=first.id))


async def test_only_a_player_who_can_sign_in_again_may_revoke_their_last_token(service, user):
    call = await anonymous(service)
    with refused("last-token"):
        await accounts.revoke_token(call, Revocation(id=tokens.claim_of(call.token).token_id))
    player = await accounts.link_identity(call, Proof(external_id=user))
    await accounts.revoke_token(call, Revocation())
    assert (await sign_in(service, external_id=user)).player_id == player.id


async def test_a_code_admits_one_of_the_devices_that_race_for_it(service, start, store):
    call = await anonymous(service)
    player, code = await accounts.get_player(call), (await accounts.create_code(call)).code
    parts = keys.codes(player.id), keys.pointer(tokens.code_id(code))
    assert all(240 < store.ttl(part) <= 300 for part in parts)
    typed = code.lower().replace("-", " ").replace("0", "o").replace("1", "l")
    racing = (sign_in(replica, code=typed) for replica in (service, start()) * 2)
    results = await asyncio.gather(*racing, return_exceptions=True)
    assert [r.player_id for r in results if not isinstance(r, Refusal)] == [player.id]
    assert not any(map(store.exists, parts))


async def test_a_code_dies_when_it_is_replaced_or_its_token_is_revoked(service):
    call = await anonymous(service)
    thief = calling(service, (await accounts.add_token(call)).token)
    replaced, revoked = [(await accounts.create_code(each)).code for each in (call, thief)]
    await accounts.revoke_token(call, Revocation(others=True))
    for code in (replaced, revoked, "0000-0000-0000"):
        with refused("unknown-code"):
            await sign_in(service, code=code)


def test_a_code_has_sixty_bits():
    codes = [tokens.new_code().replace("-", "") for _ in range(1500)]
    assert [len(set(letters)) for letters in zip(*codes, strict=True)] == [32] * 12


async def test_a_request_names_one_way_in(service, user):
    with refused("more-than-one-way-in"):
        await sign_in(service, external_id=user, code="0")
    with refused("needs-one-identity"):
        await accounts.link_identity(await anonymous(service), Proof())

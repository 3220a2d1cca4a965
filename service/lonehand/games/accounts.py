"""Players: making one, signing in as one, their tokens, and deleting one."""

from datetime import timedelta
from hmac import compare_digest

from lonehand.engine import Code, Invalid, Refusal, Role, _
from lonehand.games import tokens
from lonehand.games.access import Call
from lonehand.games.log import history
from lonehand.games.model import Token
from lonehand.games.player_model import (
    DeviceCode,
    Identity,
    NewToken,
    Player,
    Proof,
    SignIn,
    TokenInfo,
    TokenList,
)
from lonehand.games.requests import Revocation
from lonehand.store.entrances import CODE_SECONDS
from lonehand.store.records import Bearer, Grant, LinkedIdentity
from lonehand.store.replies import Unavailable

_ANONYMOUS, _UNLABELLED = SignIn(), NewToken()
_MOST_TRIES = 4
"""A sign-in starts again when it loses a race with another, or with a deletion."""


async def create_player(call: Call, ask: SignIn = _ANONYMOUS) -> Token:
    """A token for a new anonymous player, for an identity's player, or for a code's."""
    await call.charge(call.service.new_players)
    if sum(way is not None for way in (ask.id_token, ask.external_id, ask.code)) > 1:
        message = _("Send only one of `idToken`, `externalId` and `code`.")
        raise Invalid(message, key="more-than-one-way-in")
    if ask.code is not None:
        return await _join(call, ask.code, ask.label)
    if ask.id_token is not None or ask.external_id is not None:
        return await _sign_in(call, await _proven(call, ask), ask.label)
    _require_api_key(call)
    return await _new_token(call, None, tokens.new_player(), ask.label)


async def get_player(call: Call) -> Player:
    return await _player(call, await call.as_player())


async def delete_player(call: Call) -> None:
    claim = tokens.claim_of(call.token)
    if claim.game:
        await call.as_player()  # It refuses a share, in the usual words.
    await call.charge(call.service.deletions)
    await call.service.eraser.delete(claim)


async def link_identity(call: Call, proof: Proof) -> Player:
    bearer = await call.as_player()
    await call.charge(call.service.new_players)
    if (proof.id_token is None) == (proof.external_id is None):
        raise Invalid(_("Send either `idToken` or `externalId`."), key="needs-one-identity")
    link = await _proven(call, proof)
    await call.service.entrances.link(bearer, tokens.identity_id(link), link)
    return await _player(call, bearer)


async def unlink_identity(call: Call, identity: str) -> None:
    await call.service.entrances.unlink(await call.as_player(), identity)


async def add_token(call: Call, ask: NewToken = _UNLABELLED) -> Token:
    bearer = await call.as_player()
    return await _new_token(call, bearer, bearer.player, ask.label)


async def list_tokens(call: Call) -> TokenList:
    bearer = await call.as_player()
    found = [
        TokenInfo(
            id=token_id,
            label=grant.label,
            created_at=grant.created_at,
            identity_id=grant.identity,
            current=token_id == bearer.token_id,
        )
        for token_id, grant in (await call.service.players.grants(bearer)).items()
    ]
    return TokenList(sorted(found, key=lambda token: token.created_at))


async def revoke_token(call: Call, ask: Revocation) -> None:
    bearer = await call.as_player()
    if ask.others and ask.id is not None:
        raise Invalid(_("Send either `id` or `others`."), key="one-token-or-others", field="id")
    revoked = None if ask.others else ask.id or bearer.token_id
    can_sign_in = bool(await call.service.entrances.identities(bearer))
    await call.service.players.revoke(bearer, revoked, even_the_last=can_sign_in)


async def create_code(call: Call) -> DeviceCode:
    bearer = await call.as_player()
    await call.charge_costly()
    code, expiry = tokens.new_code(), history.now() + timedelta(seconds=CODE_SECONDS)
    await call.service.entrances.offer_code(bearer, tokens.code_id(code))
    return DeviceCode(code, expiry)


async def _proven(call: Call, proof: Proof) -> LinkedIdentity:
    if proof.external_id is None:
        issuer, subject = await call.service.issuers.verify(proof.id_token or "")
        return LinkedIdentity(issuer, subject, history.now())
    if not _is_key(call.backend_key, call.service.settings.backend_key):
        message = _("An external id needs this service's backend key, in the X-Backend-Key header.")
        raise Refusal(Code.UNAUTHENTICATED, message, key="needs-the-backend-key")
    return LinkedIdentity(None, proof.external_id, history.now())


async def _sign_in(call: Call, link: LinkedIdentity, label: str | None) -> Token:
    entrances, identity = call.service.entrances, tokens.identity_id(link)
    grant = Grant(Role.OWNER, history.now(), label=label, identity=identity)
    for _try in range(_MOST_TRIES):
        if holder := await entrances.holder(identity):
            token = tokens.mint(Role.OWNER, holder)
            if await entrances.sign_in(identity, tokens.claim_of(token), grant):
                return _shown(token, created=False)
        _require_api_key(call)
        token = tokens.mint(Role.OWNER, tokens.new_player())
        if await entrances.sign_up(identity, link, tokens.claim_of(token), grant, replacing=holder):
            return _shown(token, created=True)
    raise Unavailable("an identity kept changing its player")


async def _join(call: Call, code: str, label: str | None) -> Token:
    entrances, digest = call.service.entrances, tokens.code_id(code)
    if holder := await entrances.holder(digest):
        token, grant = (
            tokens.mint(Role.OWNER, holder),
            Grant(Role.OWNER, history.now(), label=label),
        )
        if await entrances.redeem_code(digest, tokens.claim_of(token), grant):
            return _shown(token, created=False)
    message = _("This code is wrong, used or out of date. Get a new one on the other device.")
    raise Refusal(Code.UNAUTHENTICATED, message, key="unknown-code", field="code")


async def _new_token(call: Call, issuer: Bearer | None, player: str, label: str | None) -> Token:
    token, grant = tokens.mint(Role.OWNER, player), Grant(Role.OWNER, history.now(), label=label)
    await call.service.players.grant(issuer, tokens.claim_of(token), grant)
    return _shown(token, created=issuer is None)


async def _player(call: Call, bearer: Bearer) -> Player:
    identities = [
        Identity(id=identity, issuer=link.issuer, subject=link.subject, linked_at=link.linked_at)
        for identity, link in (await call.service.entrances.identities(bearer)).items()
    ]
    return Player(bearer.player, sorted(identities, key=lambda identity: identity.linked_at))


def _require_api_key(call: Call) -> None:
    """For a new player. The backend key does as well, since it is trusted with more."""
    settings = call.service.settings
    if settings.api_key and not (
        _is_key(call.api_key, settings.api_key) or _is_key(call.backend_key, settings.backend_key)
    ):
        message = _("This service needs its API key, in the X-API-Key header, to create a player.")
        raise Refusal(Code.UNAUTHENTICATED, message, key="needs-the-api-key")


def _is_key(given: str | None, key: str | None) -> bool:
    return bool(given and key and compare_digest(given.encode(), key.encode()))


def _shown(token: str, *, created: bool) -> Token:
    claim = tokens.claim_of(token)
    return Token(token, token_id=claim.token_id, player_id=claim.player, created=created)

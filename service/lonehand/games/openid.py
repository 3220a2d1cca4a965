"""Checking OpenID Connect ID tokens against their issuers' published keys."""

import asyncio
import logging
import time
from typing import Any

import httpx2
import jwt
import msgspec

from lonehand.engine import Code, Refusal, _
from lonehand.settings import Settings, is_safe_to_fetch, listed

log = logging.getLogger(__name__)

_ALGORITHMS = [f"{kind}{bits}" for kind in ("RS", "PS", "ES") for bits in (256, 384, 512)]
_ALGORITHMS.append("EdDSA")
"""Only those with a public key: with any other, whoever can check a token can make one."""
_CLOCK_SKEW = 5
_LONGEST_SUBJECT = 255

_FRESH, _USABLE = 600, 6 * 3600
"""The age in seconds at which keys are fetched again, and dropped if that keeps failing."""
_BURST, _FETCH_EVERY = 4, 5.0
"""Anyone can send a token that names an unknown key, so fetches are rationed."""
_FETCH_SECONDS, _FETCH_BYTES = 5, 256 << 10


class _Discovery(msgspec.Struct):
    issuer: str
    jwks_uri: str


class _KeySet(msgspec.Struct):
    keys: list[dict[str, Any]]


class Issuers:
    def __init__(self, settings: Settings) -> None:
        self._issuers = {url: _Issuer(url) for url in listed(settings.oidc_issuers)}
        self._audiences = listed(settings.oidc_audiences)

    async def verify(self, token: str) -> tuple[str, str]:
        """The issuer and the subject of a good token."""
        try:
            unchecked = jwt.decode_complete(token, options={"verify_signature": False})
        except (jwt.PyJWTError, ValueError, RecursionError):
            raise _refused(_("This is not an ID token."), "not-an-id-token") from None
        url, header = unchecked["payload"].get("iss"), unchecked["header"]
        if not isinstance(url, str) or url not in self._issuers:
            message = _("This ID token is from an issuer that this service does not accept.")
            raise _refused(message, "id-token-issuer")
        if header.get("alg") not in _ALGORITHMS:
            message = _("This ID token's algorithm is not one that this service accepts.")
            raise _refused(message, "id-token-algorithm")
        for key in await self._issuers[url].keys(header.get("kid")):
            if subject := self._subject(token, key):
                return url, subject
        raise _refused(_("This ID token was not signed by its issuer."), "id-token-signature")

    def _subject(self, token: str, key: jwt.PyJWK) -> str | None:
        """Whom a token names, or None if this key did not sign it."""
        try:
            claims = jwt.decode(
                token,
                key,
                algorithms=[key.algorithm_name],
                audience=self._audiences,
                leeway=_CLOCK_SKEW,
                options={"require": ["exp", "sub"], "verify_iat": False},
            )
            if 0 < len(subject := str(claims["sub"])) <= _LONGEST_SUBJECT and subject.encode():
                return subject
        except (jwt.InvalidSignatureError, jwt.InvalidAlgorithmError):
            return None
        except (jwt.ExpiredSignatureError, jwt.ImmatureSignatureError):
            message = _("This ID token has expired, or is not valid yet. Get a new one.")
            raise _refused(message, "id-token-expired") from None
        except jwt.InvalidAudienceError:
            message = _("This ID token is for an app that this service does not accept.")
            raise _refused(message, "id-token-audience") from None
        except (jwt.PyJWTError, ValueError, TypeError, OverflowError):
            pass
        message = _("This ID token lacks a proper subject, audience or time of expiry.")
        raise _refused(message, "id-token-claims")


class _Issuer:
    """One issuer's keys, as this process last fetched them."""

    def __init__(self, url: str) -> None:
        self._url = url
        self._keys: list[jwt.PyJWK] = []
        self._fetched = self._rationed_until = float("-inf")
        self._is_down = False
        self._fetching: asyncio.Task[None] | None = None

    async def keys(self, key_id: str | None) -> list[jwt.PyJWK]:
        """The keys that may have signed a token which names this one, or names none."""
        if key_id is None or not self._known(key_id, _FRESH):
            await self._refresh()
        found = self._known(key_id, _USABLE)
        if self._is_down and not found:
            message = _("The issuer of this ID token cannot be reached. Try again shortly.")
            wait = round(_FETCH_EVERY)
            raise Refusal(Code.UNAVAILABLE, message, key="issuer-unavailable", retry_after=wait)
        return found

    def _known(self, key_id: str | None, age: float) -> list[jwt.PyJWK]:
        keys = self._keys if time.monotonic() - self._fetched < age else []
        return [key for key in keys if key_id in (None, key.key_id)]

    async def _refresh(self) -> None:
        """All who ask at once share one fetch."""
        if self._fetching is None or self._fetching.done():
            now = time.monotonic()
            if self._rationed_until > now + (_BURST - 1) * _FETCH_EVERY:
                return
            self._rationed_until = max(self._rationed_until, now) + _FETCH_EVERY
            self._fetching = asyncio.create_task(self._fetch())
        await asyncio.shield(self._fetching)

    async def _fetch(self) -> None:
        try:
            async with asyncio.timeout(_FETCH_SECONDS):
                self._keys = await _published_keys(self._url)
            self._fetched, self._is_down = time.monotonic(), False
        except Exception as error:  # Whatever an issuer sends, the answer is that it is down.
            self._is_down = True
            log.warning("The keys of %s could not be fetched: %r", self._url, error)


async def _published_keys(issuer: str) -> list[jwt.PyJWK]:
    # Making a client reads certificates from disk. Plain HTTP is on loopback, and needs no proxy.
    secure = issuer.startswith("https:")
    async with await asyncio.to_thread(httpx2.AsyncClient, trust_env=secure) as http:
        page = await _get(http, f"{issuer.rstrip('/')}/.well-known/openid-configuration")
        discovery = msgspec.json.decode(page, type=_Discovery)
        if discovery.issuer != issuer:
            raise ValueError(f"it calls itself {discovery.issuer[:200]}")
        if not is_safe_to_fetch(discovery.jwks_uri, allow_loopback=not secure):
            raise ValueError("its keys are not at an https address")
        published = msgspec.json.decode(await _get(http, discovery.jwks_uri), type=_KeySet)
    keys = await asyncio.to_thread(jwt.PyJWKSet, published.keys)
    return [
        key
        for key in keys.keys
        if key.algorithm_name in _ALGORITHMS and key.public_key_use in (None, "sig")
    ]


async def _get(http: httpx2.AsyncClient, url: str) -> bytes:
    body = b""
    async with http.stream("GET", url, headers={"Accept-Encoding": "identity"}) as reply:
        reply.raise_for_status()
        async for chunk in reply.aiter_raw():
            if len(body := body + chunk) > _FETCH_BYTES:
                raise ValueError(f"it sent more than {_FETCH_BYTES} bytes")
    return body


def _refused(message: str, key: str) -> Refusal:
    return Refusal(Code.UNAUTHENTICATED, message, key=key, field="idToken")

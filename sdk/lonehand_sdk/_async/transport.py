"""Requests, with their token and their retries."""

import asyncio
import itertools
from collections.abc import AsyncIterator, Callable, Mapping
from dataclasses import dataclass, field
from hashlib import sha256
from typing import Any, BinaryIO

import httpx2
import msgspec

from lonehand_sdk._decoding import UNKNOWN, Types
from lonehand_sdk._errors import (
    InternalError,
    LonehandError,
    NotFound,
    RateLimited,
    Unavailable,
    error_in_reply,
    error_of,
)
from lonehand_sdk._retries import pause_before_retry
from lonehand_sdk.models import core

_SILENCE = 60.0
"""A stream with no heartbeat for this long is taken for dead."""


@dataclass
class AsyncTransport:
    http: httpx2.AsyncClient
    retries: int
    token: str | None
    api_key: str | None
    backend_key: str | None = None
    proof: Mapping[str, str] = field(default_factory=dict)
    """What to get a token with, if there is none."""
    _joining: asyncio.Lock = field(default_factory=asyncio.Lock)

    def for_another(self, token: str | None, proof: Mapping[str, str]) -> "AsyncTransport":
        return AsyncTransport(self.http, self.retries, token, self.api_key, self.backend_key, proof)

    async def authenticate(self) -> str:
        """The token, from signing in or making a player if there is none yet."""
        async with self._joining:
            if self.token is None:
                reply = await self.send(
                    "POST",
                    "/v1/players",
                    self.proof,
                    public=True,
                    repeatable="code" not in self.proof,
                )
                given = UNKNOWN.decode(reply, core.Token)
                if self.proof.keys() - {"label"} and not given.player_id:
                    # Release 0.1.0 reads no body, and has made an anonymous player instead.
                    message = "This service is too old to sign anybody in."
                    raise error_of({"code": "UNAVAILABLE", "message": message})
                self.token = str(given.token)
            return self.token

    async def send(
        self,
        method: str,
        path: str,
        body: object = None,
        *,
        query: Mapping[str, Any] | None = None,
        key: str | None = None,
        public: bool = False,
        repeatable: bool = False,
        types: Types = UNKNOWN,
        inspect: Callable[[bytes], LonehandError | None] = lambda _: None,
        gone: type[LonehandError] = NotFound,
    ) -> bytes:
        """Send a request until it is answered, if sending it twice is the same as once.

        `gone` is the error that a DELETE gets the second time.
        """
        headers = {"Content-Type": "application/json", **self._keys()}
        if not public:
            headers["Authorization"] = await self._authorization()
        if key is not None:
            headers["Idempotency-Key"] = _idempotency_key(key)
        content = body if body is None or isinstance(body, bytes) else _json(body)
        request = self.http.build_request(
            method, path, content=content, params=present(query or {}), headers=headers
        )
        repeatable = repeatable or key is not None or method != "POST"
        doubt: LonehandError | None = None
        for attempt in itertools.count():
            unsent = False
            try:
                reply = await self.http.send(request)
                if not reply.is_success:
                    error = error_in_reply(reply, types)
                elif (found := inspect(reply.content)) is None:
                    return reply.content
                else:
                    error = found
            except httpx2.TransportError as failure:
                error, unsent = self._unreachable(failure), isinstance(failure, httpx2.ConnectError)
            if method == "DELETE" and doubt and isinstance(error, gone):
                return b""  # The attempt whose reply was lost did it.
            doubt = error if isinstance(error, Unavailable) and not unsent else doubt
            pause = pause_before_retry(error, attempt, repeatable=repeatable or unsent)
            if pause is None or attempt >= self.retries:
                break
            await asyncio.sleep(pause)
        if doubt and isinstance(error, RateLimited | InternalError):
            error = doubt  # These say nothing of whether the earlier attempt landed.
        error.idempotency_key = key
        raise error

    async def follow(self, path: str, cursor: Mapping[str, Any]) -> AsyncIterator[str]:
        """The data of each server-sent event, across any number of connections.

        Each connection starts from `cursor`, which the caller moves on.
        """
        headers = {"Authorization": await self._authorization()}
        timeout, attempt = httpx2.Timeout(self.http.timeout.connect, read=_SILENCE), 0
        while True:
            error = error_of({"code": "UNAVAILABLE"})
            try:
                async with self.http.stream(
                    "GET", path, params=cursor, headers=headers, timeout=timeout
                ) as reply:
                    if not reply.is_success:
                        await reply.aread()
                        error = error_in_reply(reply)
                    else:
                        attempt = 0
                        async for event in httpx2.EventSource(reply):
                            if event.event == "end":
                                error = error_of(msgspec.json.decode(event.data))
                            elif event.event == "message" and event.data:
                                yield event.data
            except httpx2.TransportError as failure:
                error = self._unreachable(failure)
            if (pause := pause_before_retry(error, attempt, repeatable=True)) is None:
                raise error
            attempt += 1
            await asyncio.sleep(pause)

    async def download(self, path: str, file: BinaryIO) -> None:
        """Write a reply of any length to a file, starting again if it is cut short."""
        headers = {"Authorization": await self._authorization()}
        # The service may wait out a rate in the middle.
        timeout = httpx2.Timeout(self.http.timeout.connect, read=2 * _SILENCE)
        for attempt in itertools.count():
            file.seek(0)
            file.truncate()
            try:
                async with self.http.stream("GET", path, headers=headers, timeout=timeout) as reply:
                    if reply.is_success:
                        async for chunk in reply.aiter_bytes():
                            file.write(chunk)
                        return
                    await reply.aread()
                    error = error_in_reply(reply)
            except httpx2.TransportError as failure:
                error = self._unreachable(failure)
            pause = pause_before_retry(error, attempt, repeatable=True)
            if pause is None or attempt >= self.retries:
                raise error
            await asyncio.sleep(pause)

    def _keys(self) -> dict[str, str]:
        keys = {"API": self.api_key, "Backend": self.backend_key}
        return {
            f"X-{kind}-Key": _credential(key, f"{kind} key") for kind, key in keys.items() if key
        }

    async def _authorization(self) -> str:
        return f"Bearer {_credential(self.token or await self.authenticate(), 'token')}"

    def _unreachable(self, failure: Exception) -> LonehandError:
        cause = str(failure) or type(failure).__name__
        message = f"No answer from {self.http.base_url.copy_with(userinfo=b'')}: {cause}"
        error = error_of({"code": "UNAVAILABLE", "message": message})
        error.__cause__ = failure
        return error


def present(fields: Mapping[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in fields.items() if value is not None}


def _fits_a_header(text: str) -> bool:
    return bool(text) and text.isascii() and text.isprintable() and text == text.strip()


def _credential(given: str, name: str) -> str:
    """One read from a file ends in a newline. A bad one may be a secret, so it is not shown."""
    if not _fits_a_header(credential := given.strip()):
        message = f"The {name} is empty, or has a character that no {name} has."
        raise error_of({"code": "UNAUTHENTICATED", "message": message})
    return credential


def _idempotency_key(key: str) -> str:
    """A key may be made from a user's name, so one that no header can carry goes as its hash."""
    return key if _fits_a_header(key) else sha256(key.encode(errors="surrogatepass")).hexdigest()


def _json(body: object) -> bytes:
    try:
        return msgspec.json.encode(body)
    except UnicodeEncodeError:
        message = "Some of the text is not Unicode: it holds half of a surrogate pair."
        raise error_of({"code": "INVALID_INPUT", "message": message}) from None

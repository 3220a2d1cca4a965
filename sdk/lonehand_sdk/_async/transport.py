"""Requests, with their token and their retries."""

import asyncio
import itertools
from collections.abc import AsyncIterator, Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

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
    _joining: asyncio.Lock = field(default_factory=asyncio.Lock)

    async def authenticate(self) -> str:
        """The token, from making a player if there is none yet."""
        async with self._joining:
            if self.token is None:
                reply = await self.send("POST", "/v1/players", public=True, repeatable=True)
                self.token = str(UNKNOWN.decode(reply, core.Token).token)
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
    ) -> bytes:
        """Send a request until it is answered, if sending it twice is the same as once."""
        headers = {"Content-Type": "application/json"}
        if self.api_key:
            headers["X-API-Key"] = _credential(self.api_key, "API key")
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
            if method == "DELETE" and attempt and isinstance(error, NotFound):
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
            query = {**cursor, "game": True}
            try:
                async with self.http.stream(
                    "GET", path, params=query, headers=headers, timeout=timeout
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
    if not _fits_a_header(key):
        message = "An idempotency key is printable ASCII, with no space at either end."
        raise error_of({"code": "INVALID_INPUT", "message": message, "field": "idempotencyKey"})
    return key


def _json(body: object) -> bytes:
    try:
        return msgspec.json.encode(body)
    except UnicodeEncodeError:
        message = "Some of the text is not Unicode: it holds half of a surrogate pair."
        raise error_of({"code": "INVALID_INPUT", "message": message}) from None

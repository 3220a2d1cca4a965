"""Every request is answered in its reader's language."""

import asyncio
import re
from functools import cache
from gettext import NullTranslations
from urllib.parse import unquote_plus

from starlette.requests import Request
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from lonehand import languages
from lonehand.api import http, wire
from lonehand.engine import ENGLISH
from lonehand.engine.language import speak

_LANG = re.compile(rb"(?:^|&)lang=([^&]*)")
_VARY = b"vary", b"Accept-Language"

_loading: dict[str, asyncio.Lock] = {}
_loaded: dict[str, NullTranslations] = {"en": ENGLISH}


class Language:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        wishes = http.header(scope, b"accept-language") or "en"
        if lang := _LANG.search(scope["query_string"]):  # No operation need know of it.
            wishes = f"{unquote_plus(lang[1].decode('latin-1'))},{wishes}"
            scope["query_string"] = _LANG.sub(b"", scope["query_string"]).lstrip(b"&")
        tag = await answer_in(wishes)

        async def send_telling(message: Message) -> None:
            if message["type"] == "http.response.start":
                spoken = b"content-language", tag.encode()
                message["headers"] = [*message["headers"], spoken, _VARY]
            await send(message)

        await self._app(scope, receive, send_telling if scope["type"] == "http" else send)


async def answer_in(wishes: str) -> str:
    """Have this task, and those that it starts, speak the best language for an Accept-Language."""
    tag = languages.best_for(wishes)
    if tag not in _loaded:
        async with _loading.setdefault(tag, asyncio.Lock()):
            _loaded[tag] = await asyncio.to_thread(languages.language, tag)
    speak(_loaded[tag])
    return tag


async def table_words(request: Request) -> Response:
    """What the reference table needs to speak the reader's language, and to offer the others."""
    body = await asyncio.to_thread(_table_words, languages.spoken_tag())
    return Response(body, media_type="application/json", headers={"cache-control": "no-cache"})


@cache
def _table_words(tag: str) -> bytes:
    from lonehand.languages.table import words_in

    return wire.encode(words_in(tag))

"""Every request is answered in its reader's language."""

import asyncio
import re
from collections import defaultdict
from functools import cache
from gettext import NullTranslations
from urllib.parse import unquote_plus

from starlette.requests import Request
from starlette.responses import Response
from starlette.types import Scope

from lonehand import languages
from lonehand.api import http, wire
from lonehand.engine import ENGLISH
from lonehand.engine.language import speak

_LANG = re.compile(rb"(?:^|&)lang=([^&]*)")

_loading: defaultdict[str, asyncio.Lock] = defaultdict(asyncio.Lock)
_loaded: dict[str, NullTranslations] = {"en": ENGLISH}


def wishes_of(scope: Scope) -> str:
    """`lang`, and then Accept-Language. It is taken out of the query, so no operation sees it."""
    wishes = http.header(scope, b"accept-language") or "en"
    if scope["query_string"] and (lang := _LANG.search(scope["query_string"])):
        scope["query_string"] = _LANG.sub(b"", scope["query_string"]).lstrip(b"&")
        return f"{unquote_plus(lang[1].decode('latin-1'))},{wishes}"
    return wishes


async def answer_in(wishes: str) -> str:
    """Have this task, and those that it starts, speak the best language. It gives the tag."""
    tag = languages.best_for(wishes)
    if tag not in _loaded:
        async with _loading[tag]:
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

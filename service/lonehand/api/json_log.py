"""Warnings and errors, in the same form as the lines that the observer writes for requests."""

import asyncio
import logging
import os
import re
import sys
from contextlib import suppress
from datetime import UTC, datetime
from typing import Any
from urllib.parse import unquote

import msgspec

from lonehand.settings import Settings

_SECRET_BY_ITS_FORM = [
    r"lh[a-z]_\w+",  # A token.
    r"\beyJ[\w-]*\.[\w.-]+",  # An ID token.
    r"(?<![\w-])[0-9A-Z]{4}(?:-[0-9A-Z]{4}){2}(?![\w-])",  # A device's code.
    r"(?<=://)[^/\s]*(?=@)",  # The login in a URL.
]
_PASSWORD_IN_URL = re.compile(r"://[^:/]*:(.+)@|password=([^&]+)")


class JsonLines(logging.Formatter):
    """One JSON object a line, less any secret that a message or a traceback happens to quote."""

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        passwords = ["".join(found) for found in _PASSWORD_IN_URL.findall(settings.redis_url or "")]
        keys = settings.api_key, settings.backend_key
        known = filter(None, [*keys, *passwords, *map(unquote, passwords)])
        self._secret = re.compile("|".join([*_SECRET_BY_ITS_FORM, *map(re.escape, known)]))

    def format(self, record: logging.LogRecord) -> str:
        line: dict[str, Any] = {
            "time": datetime.fromtimestamp(record.created, UTC),
            "level": record.levelname.lower(),
            "message": self._without_secrets(record.getMessage()),
        }
        if request_id := getattr(record, "request_id", None):
            line["requestId"] = request_id
        if record.exc_info:
            line["error"] = self._without_secrets(self.formatException(record.exc_info))
        return msgspec.json.encode(line).decode()

    def _without_secrets(self, text: str) -> str:
        return self._secret.sub("[secret]", text).encode(errors="backslashreplace").decode()


def log_as_json(settings: Settings) -> None:
    handler = logging.StreamHandler(sys.stderr)
    handler.setFormatter(JsonLines(settings))
    logging.basicConfig(handlers=[handler], level=logging.WARNING, force=True)
    logging.captureWarnings(True)


class AccessLog:
    """The lines of one turn of the event loop share a write."""

    _MOST_LINES = 12
    """These fit in the 4 KB that a pipe takes whole, so workers never split each other's lines."""

    def __init__(self) -> None:
        self._encode = msgspec.json.Encoder().encode_lines
        self._lines: list[object] = []

    def add(self, line: object) -> None:
        if not self._lines:
            asyncio.get_running_loop().call_soon(self._flush)
        self._lines.append(line)
        if len(self._lines) == self._MOST_LINES:
            self._flush()

    def _flush(self) -> None:
        lines, self._lines = self._lines, []
        if lines:
            with suppress(OSError):  # A full disk or a closed pipe must not cost a reply.
                os.write(2, self._encode(lines))

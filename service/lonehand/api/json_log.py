"""Warnings and errors, in the same form as the lines that the observer writes for requests."""

import logging
import re
import sys
from datetime import UTC, datetime
from typing import Any
from urllib.parse import unquote

import msgspec

from lonehand.settings import Settings

_TOKEN_OR_LOGIN = r"lh[opw]_\w+|(?<=://)[^/\s]*(?=@)"
_PASSWORD_IN_URL = re.compile(r"://[^:/]*:(.+)@|password=([^&]+)")


class JsonLines(logging.Formatter):
    """One JSON object a line, less any secret that a message or a traceback happens to quote."""

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        passwords = ["".join(found) for found in _PASSWORD_IN_URL.findall(settings.redis_url or "")]
        known = filter(None, [settings.api_key, *passwords, *map(unquote, passwords)])
        self._secret = re.compile("|".join([_TOKEN_OR_LOGIN, *map(re.escape, known)]))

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

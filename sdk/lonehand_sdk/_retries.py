"""When a request is sent again."""

import random
import re

from lonehand_sdk._errors import LonehandError, RateLimited, Unavailable

_FIRST_PAUSE, _LONGEST_PAUSE = 0.1, 5.0
_LONGEST_WAIT = 60

_TEXT = re.compile(r'"""(?:\\"""|.)*?"""|"(?:\\.|[^"\\])*"|#[^\r\n]*', re.DOTALL)
_KEYED_FIELD = re.compile(r"(?:\w+\s*:\s*)?\w+\s*\([^()]*\$idempotencyKey\b[^()]*\)")


def pause_before_retry(error: LonehandError, attempt: int, *, repeatable: bool) -> float | None:
    """Seconds to wait, or None if it would do no good or could do harm. A conflict never is."""
    if not (isinstance(error, RateLimited) or (isinstance(error, Unavailable) and repeatable)):
        return None
    if (error.retry_after or 0) > _LONGEST_WAIT:
        return None
    backoff = min(_LONGEST_PAUSE, _FIRST_PAUSE * 2.0 ** min(attempt, 10))
    return (error.retry_after or 0) + random.uniform(backoff / 2, backoff)


def lands_once(document: str) -> bool:
    """Whether a GraphQL document is safe to send twice: each field of a mutation has the key."""
    depth, mutating, fields = 0, False, ""
    for part in re.findall(r"\([^()]*\)|[{}]|[^(){}]+", _TEXT.sub(" ", document)):
        if part in ("{", "}"):
            depth += 1 if part == "{" else -1
            mutating = mutating and depth > 0
        elif depth == 0:
            mutating = mutating or re.search(r"\bmutation\b", part) is not None
        elif depth == 1 and mutating:
            fields += part
    return re.fullmatch(r"[\s,]*", _KEYED_FIELD.sub("", fields)) is not None

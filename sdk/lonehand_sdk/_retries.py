"""When a request is sent again."""

import random

from lonehand_sdk._errors import LonehandError, RateLimited, Unavailable

_FIRST_PAUSE, _LONGEST_PAUSE = 0.1, 5.0
_LONGEST_WAIT = 60


def pause_before_retry(error: LonehandError, attempt: int, *, repeatable: bool) -> float | None:
    """Seconds to wait, or None if it would do no good or could do harm. A conflict never is."""
    if not (isinstance(error, RateLimited) or (isinstance(error, Unavailable) and repeatable)):
        return None
    if (error.retry_after or 0) > _LONGEST_WAIT:
        return None
    backoff = min(_LONGEST_PAUSE, _FIRST_PAUSE * 2.0 ** min(attempt, 10))
    return (error.retry_after or 0) + random.uniform(backoff / 2, backoff)

"""Idempotency keys: a request that is sent again lands once, and gets its first answer."""

from hashlib import blake2b

import msgspec

from lonehand.engine import Code, Invalid, Refusal, _
from lonehand.store.records import Claim

LONGEST_KEY = 255

_canonical = msgspec.json.Encoder(order="sorted").encode


def scoped(claim: Claim, key: str | None) -> bytes:
    """A key as it is stored: a player's keys are one space, and each share token has its own."""
    if key is None:
        return b""
    if not 0 < len(key) <= LONGEST_KEY:
        message = _("An idempotency key has 1 to {most} characters.", most=LONGEST_KEY)
        raise Invalid(message, key="idempotency-key-length", field="idempotencyKey")
    caller = claim.token_id if claim.game else ""
    return blake2b(f"{caller}:{key}".encode(), digest_size=16).digest()


def fingerprint(*request: object) -> str:
    return blake2b(_canonical(request), digest_size=8).hexdigest()


def redeem(receipt: bytes, request: str) -> list[str]:
    """What a receipt says was made, if it was for this same request."""
    first, *made = receipt.decode().split(":")
    if first != request:
        message = _("This idempotency key was already used for a different request.")
        raise Refusal(
            Code.IDEMPOTENCY_MISMATCH, message, key="idempotency-key-reused", field="idempotencyKey"
        )
    return made

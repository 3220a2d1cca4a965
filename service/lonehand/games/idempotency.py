"""Idempotency keys: a request that is sent again lands once, and gets its first answer."""

from hashlib import blake2b

import msgspec

from lonehand.engine import Code, Invalid, Refusal
from lonehand.store.records import Bearer

LONGEST_KEY = 255

_canonical = msgspec.json.Encoder(order="sorted").encode


def scoped(bearer: Bearer, key: str | None) -> bytes:
    """A key as it is stored: a player's keys are one space, and each share token has its own."""
    if key is None:
        return b""
    if not 0 < len(key) <= LONGEST_KEY:
        message = f"An idempotency key has 1 to {LONGEST_KEY} characters."
        raise Invalid(message, field="idempotencyKey")
    caller = bearer.token_id if bearer.game else ""
    return blake2b(f"{caller}:{key}".encode(), digest_size=16).digest()


def fingerprint(*request: object) -> str:
    return blake2b(_canonical(request), digest_size=8).hexdigest()


def redeem(receipt: bytes, request: str) -> list[str]:
    """What a receipt says was made, if it was for this same request."""
    first, *made = receipt.decode().split(":")
    if first != request:
        message = "This idempotency key was already used for a different request."
        raise Refusal(Code.IDEMPOTENCY_MISMATCH, message, field="idempotencyKey")
    return made

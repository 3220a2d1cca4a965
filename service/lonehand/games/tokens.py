"""Tokens and ids. Each carries its player's id, which tells where in Redis to check it."""

import json
import re
import secrets
from functools import lru_cache
from hashlib import sha256

from lonehand.engine import Code, Refusal, Role, _
from lonehand.store.keys import PLAYER_LENGTH
from lonehand.store.records import Claim, LinkedIdentity
from lonehand.store.replies import unauthenticated

_TOKEN = re.compile(r"lh(?:o_([0-9a-f]{16})|([psrw])_([0-9a-f]{32}))_[0-9a-f]{40}")
_SHARE_ROLES = {"p": Role.PLAY, "s": Role.PLAY, "r": Role.REFEREE, "w": Role.WATCH}
_SECRETS = re.compile(rb"lh[a-z]_[0-9a-f]{16}"), re.compile(rb"-[0-9A-Z]{4}-[0-9A-Z]{4}(?![\w-])")
"""A token, and the end of a device's code. Apart, each is found as quickly as its first letter."""
_GAME_ID = re.compile(r"[0-9a-f]{32}")
_CODE_LETTERS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_AS_MEANT = str.maketrans("OIL", "011", "- ")
"""Crockford's base 32, in which a letter that looks like a digit is that digit."""


def new_player() -> str:
    return secrets.token_hex(PLAYER_LENGTH // 2)


def new_game_id(player: str) -> str:
    return player + secrets.token_hex(8)


def is_game_of(player: str, game: str) -> bool:
    return game.startswith(player) and _GAME_ID.fullmatch(game) is not None


def mint(role: Role, scope: str, *, seated: bool = False) -> str:
    """A token for a player (as OWNER) or for a game.

    One with seats has a letter of its own, so that release 0.1.0 does not give it every seat.
    """
    letter = "s" if seated else role[0].lower()
    return f"lh{letter}_{scope}_{secrets.token_hex(20)}"


@lru_cache(maxsize=1024)
def claim_of(token: str | None) -> Claim:
    """What a token claims. Only its hash is ever stored, and the hash covers the claim."""
    if token is None:
        message = _("Send a token as `Authorization: Bearer TOKEN`. Creating a player gives one.")
        raise Refusal(Code.UNAUTHENTICATED, message, key="no-token")
    parts = _TOKEN.fullmatch(token)
    if parts is None:
        raise unauthenticated()
    player, letter, game = parts.groups()
    role = Role.OWNER if player else _SHARE_ROLES[letter]
    token_id = sha256(token.encode()).hexdigest()[:32]
    return Claim(player or game[:PLAYER_LENGTH], token_id, role, game)


def new_code() -> str:
    """60 random bits: too many to guess from any number of addresses, so that wrong guesses need
    no limit in all, which anyone could use up to lock everybody out."""
    return "-".join("".join(secrets.choice(_CODE_LETTERS) for _ in range(4)) for _ in range(3))


def code_id(code: str) -> str:
    return _digest("code", code.strip().upper().translate(_AS_MEANT))


def identity_id(link: LinkedIdentity) -> str:
    return _digest("identity", link.issuer, link.subject)


def _digest(*parts: str | None) -> str:
    return sha256(json.dumps(parts).encode()).hexdigest()[:32]


def has_secret(text: bytes) -> bool:
    return any(form.search(text) for form in _SECRETS)


def is_for_watching(token: str) -> bool:
    """Whether a token has the form of a WATCH token. That does not say that it is a good one."""
    return claim_of(token).role is Role.WATCH


def from_header(authorization: object) -> str | None:
    """The token in an Authorization header. The word Bearer may be left out."""
    if not isinstance(authorization, str) or not authorization.strip():
        return None
    return authorization.split()[-1]

"""Apollo's automatic persisted queries: a request may name its document by a hash of the text."""

from hashlib import sha256
from typing import Annotated, Literal

from msgspec import Meta, Struct

from lonehand.api.graphql.documents import Documents
from lonehand.api.graphql.plans import Operation
from lonehand.engine import Code, Invalid, Refusal, _
from lonehand.games.access import Call
from lonehand.games.log.cache import Recent
from lonehand.store import queries

NOT_FOUND = "PersistedQueryNotFound"
"""Clients know this message by its very letters, and then send the document."""
_ROOM = 1_000_000
"""In characters, for each process."""


class PersistedQuery(Struct, rename="camel"):
    version: Literal[1]
    sha256_hash: Annotated[str, Meta(pattern="^[0-9a-f]{64}$", max_length=64)]


class PersistedQueries:
    def __init__(self, documents: Documents) -> None:
        self._documents = documents
        self._texts = Recent[str](_ROOM)

    async def operation(
        self, call: Call, digest: str, query: str | None, name: str | None
    ) -> Operation:
        nodes, text = call.service.nodes, self._texts.get(digest)
        if text is None or query not in (None, text):
            await call.charge_costly()
            text = query or await queries.find(nodes, digest)
            if text is None or sha256(text.encode()).hexdigest() != digest:
                raise _wrong_hash() if query else _not_found()
        operation = await self._documents.operation(call, text, name)
        self._texts.put(digest, text, len(text) + len(digest))
        if query:  # Even if it is known here, since another replica has just asked for it.
            await queries.keep(nodes, digest, query)
        return operation


def _not_found() -> Refusal:
    return Refusal(Code.NOT_FOUND, NOT_FOUND, key="persisted-query-not-found")


def _wrong_hash() -> Refusal:
    message = _("`sha256Hash` is not the hash of this query.")
    return Invalid(message, key="wrong-query-hash", field="extensions.persistedQuery")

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
        if (known := self._texts.get(digest)) and query in (None, known):
            self._texts.put(digest, known, len(known) + len(digest))
            return await self._documents.operation(call, known, name)
        await call.charge_costly()
        text = query.encode() if query else await queries.find(call.service.nodes, digest)
        if text is None or sha256(text).hexdigest() != digest:
            if not query:
                raise Refusal(Code.NOT_FOUND, NOT_FOUND, key="persisted-query-not-found")
            message = _("`sha256Hash` is not the hash of this query.")
            raise Invalid(message, key="wrong-query-hash", field="extensions.persistedQuery")
        operation = await self._documents.operation(call, known := text.decode(), name)
        self._texts.put(digest, known, len(known) + len(digest))
        if query:
            await queries.keep(call.service.nodes, digest, text)
        return operation

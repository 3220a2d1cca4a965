"""Closes the connections that never get as far as a request, which the app cannot see."""

import asyncio
from typing import Any, cast

from starlette.types import Scope

from lonehand.api.uploads import HAS_ARRIVED
from lonehand.cli.upgrades import DecliningProtocol
from lonehand.engine import _

MOST_HEAD_BYTES = 128 << 10


class ImpatientProtocol(DecliningProtocol):
    """uvicorn times only the silence after a reply, and any one byte stops that clock for good."""

    def __init__(self, patience: float, **arguments: Any) -> None:
        super().__init__(**arguments)
        self._patience = patience
        self._deadline: asyncio.TimerHandle | None = None
        self._head_bytes: int | None = None
        """How much has come of a request's line and headers, while they are incomplete."""

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._start_clock()

    def connection_lost(self, exc: Exception | None) -> None:
        self._stop_clock()
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        if self._head_bytes is not None:
            self._head_bytes += len(data)
        super().data_received(data)
        if self._head_bytes and self._head_bytes > MOST_HEAD_BYTES:
            self.send_400_response(_("The headers of this request are too large."))
        is_answering = self.cycle is not None and not self.cycle.response_complete
        is_websocket = self not in self.connections
        if not (is_answering or is_websocket or self._deadline):
            self._start_clock()

    def on_message_begin(self) -> None:
        self._head_bytes = 0
        super().on_message_begin()

    def on_headers_complete(self) -> None:
        self._head_bytes = None
        self._stop_clock()
        super().on_headers_complete()

    def on_message_complete(self) -> None:
        cast(Scope, self.scope)[HAS_ARRIVED] = True
        super().on_message_complete()

    def _start_clock(self) -> None:
        self._deadline = self.loop.call_later(self._patience, self.transport.close)

    def _stop_clock(self) -> None:
        if self._deadline:
            self._deadline.cancel()
            self._deadline = None

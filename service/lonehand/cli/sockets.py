"""WebSockets that are compressed across messages, with a bounded number of compressors.

Each reply repeats most of the one before, so the window has to be longer than a reply, and a
compressor then takes 150 KB. Only the sockets that were last written to keep theirs. Any other
starts afresh with its next message, which a client cannot tell from a lack of repeats.

What a client sends cannot be forgotten in that way, and remembering it takes 40 KB. So as many
sockets may refer to their earlier messages, and those that connect beyond that are told not to.
"""

import asyncio
import zlib
from collections.abc import Sequence
from functools import cache
from itertools import count
from typing import Any
from weakref import WeakSet

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.extensions import Extension
from websockets.extensions.permessage_deflate import (
    PerMessageDeflate,
    ServerPerMessageDeflateFactory,
)
from websockets.frames import Frame, Opcode
from websockets.typing import ExtensionParameter

from lonehand.api.compression import is_worth_compressing
from lonehand.games.log.cache import Recent

_PIECE = 1024
"""So many bytes inflate to a megabyte at most."""
_numbers = count()


class _Deflate(PerMessageDeflate):
    def __init__(self, agreed: PerMessageDeflate, compressors: Recent[Any]) -> None:
        super().__init__(
            agreed.remote_no_context_takeover,
            agreed.local_no_context_takeover,
            agreed.remote_max_window_bits,
            agreed.local_max_window_bits,
        )
        self._compressors, self._key = compressors, str(next(_numbers))
        vars(self).pop("encoder", None)

    def encode(self, frame: Frame) -> Frame:
        if frame.opcode is not Opcode.TEXT or not is_worth_compressing(bytes(frame.data)):
            return frame
        self.encoder = self._compressors.get(self._key) or zlib.compressobj(
            wbits=-self.local_max_window_bits, memLevel=5
        )
        self._compressors.put(self._key, self.encoder)
        frame = super().encode(frame)
        vars(self).pop("encoder", None)
        return frame


class _Offer(ServerPerMessageDeflateFactory):
    def __init__(self, compressors: int) -> None:
        super().__init__()
        self._compressors, self._most = Recent[Any](compressors), compressors
        self.remembered = WeakSet[Extension]()  # A handshake that fails leaves nothing here.

    def process_request_params(
        self, params: Sequence[ExtensionParameter], accepted_extensions: Sequence[Extension]
    ) -> tuple[list[ExtensionParameter], PerMessageDeflate]:
        self.client_no_context_takeover = len(self.remembered) >= self._most
        answer, agreed = super().process_request_params(params, accepted_extensions)
        deflate = _Deflate(agreed, self._compressors)
        if not deflate.remote_no_context_takeover:
            self.remembered.add(deflate)
        return answer, deflate


_offer = cache(_Offer)


class CompressingProtocol(WebSocketsSansIOProtocol):
    def __init__(self, compressors: int, **arguments: Any) -> None:
        super().__init__(**arguments)
        self._offer = _offer(compressors)
        self.conn.available_extensions = [self._offer] if compressors else []
        self._unread = b""

    def connection_lost(self, exc: Exception | None) -> None:
        self._offer.remembered.difference_update(self.conn.extensions)
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        """One read can hold hundreds of messages that each inflate to the limit on their size.
        So it is taken in pieces, and the rest waits while the app has a message to take."""
        if not self.conn.extensions:
            return super().data_received(data)
        self._unread += data
        while self._unread and not (self.read_paused or self.transport.is_closing()):
            piece, self._unread = self._unread[:_PIECE], self._unread[_PIECE:]
            super().data_received(piece)
            if self._unread and self.close_sent:  # Nothing pauses now, and nothing is wanted.
                self.transport.close()

    async def receive(self) -> Any:
        message = await super().receive()
        if self._unread:
            self.data_received(b"")
            await asyncio.sleep(0)  # Other clients get a turn between the messages of one read.
        return message

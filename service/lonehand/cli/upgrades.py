"""Answers a request that offers to switch to HTTP/2 as if it had not, which RFC 9110 allows.

Java's HttpClient offers that on every plain connection. httptools stops reading at the offer, and
uvicorn would then run the request without its body.
"""

import sys
from typing import cast

from httptools import HttpParserUpgrade, HttpRequestParser
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol


class DecliningProtocol(HttpToolsProtocol):
    _plain_head: bytes | None = None
    """The head of a request that made such an offer, without the offer."""
    _head_ends = 0

    def data_received(self, data: bytes) -> None:
        super().data_received(data)
        while self._plain_head:
            data, self._plain_head = self._plain_head + data[self._head_ends :], None
            self.parser = HttpRequestParser(self)
            super().data_received(data)

    def on_headers_complete(self) -> None:
        offered = self.parser.should_upgrade() and b"upgrade" in dict(self.headers)
        if not offered or self._should_upgrade():  # That is, to a WebSocket.
            return super().on_headers_complete()
        version = self.parser.get_http_version().encode()
        lines = [b"%s %s HTTP/%s" % (self.parser.get_method(), self.url, version)]
        lines += [b"%s: %s" % header for header in self.headers if header[0] != b"upgrade"]
        self._plain_head = b"\r\n".join(lines) + b"\r\n\r\n"

    def on_message_complete(self) -> None:
        if not self._plain_head:
            super().on_message_complete()

    def _unsupported_upgrade_warning(self) -> None:
        """uvicorn calls this as it handles the parser's error, which says where it stopped."""
        [self._head_ends] = cast(HttpParserUpgrade, sys.exception()).args

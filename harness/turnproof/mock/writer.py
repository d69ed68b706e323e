"""Writing one reply of the mock to the network, while keeping a copy of the exchange."""

from __future__ import annotations

from aiohttp import web

from turnproof import jsonio, protocols
from turnproof.jsonio import Json
from turnproof.wire import Ending, Exchange, Incident


class ReplyWriter:
    is_socket = False

    def __init__(self, request: web.BaseRequest, body: bytes) -> None:
        self.response = web.StreamResponse()
        self.method = request.method
        self.status = 0
        self.incident: Incident | None = None
        self.user_agent = request.headers.get("user-agent", "")
        self.extra_headers: dict[str, str] = {}  # for any reply; most tell the judge how the mock took the request
        self._request = request
        self._body = body
        self._chunks: list[bytes] = []
        self._headers: dict[str, str] = {}
        self._ending: Ending = "left"  # until the reply is written to its end

    @property
    def credential(self) -> str:
        """The key that the request came with, in the header of any protocol."""
        for protocol in protocols.every():
            for name in protocol.client_side.key_headers(""):
                if value := self._request.headers.get(name):
                    # An AWS signature differs from request to request, but its part before the comma names the key.
                    return value.partition(",")[0]
        return ""

    @property
    def url(self) -> str:
        return self._request.raw_path

    async def begin(self, status: int, headers: dict[str, str], length: int | None = None) -> None:
        headers = headers | self.extra_headers
        self.status, self._headers = status, headers
        self.response = web.StreamResponse(status=status, headers=headers)
        self.response.content_length = length
        await self.response.prepare(self._request)

    async def write(self, chunk: bytes) -> None:
        self._keep(chunk)
        await self._send(chunk)

    async def end(self, last: bytes = b"") -> None:
        # A client may hang up as soon as it has the last event, so the reply counts as whole before that is sent.
        self._keep(last, last=True)
        await self._send(last, last=True)

    def _keep(self, chunk: bytes, *, last: bool = False) -> None:
        if chunk:
            self._chunks.append(chunk)
        if last:
            self._ending = "complete"

    async def _send(self, chunk: bytes, *, last: bool = False) -> None:
        if last:
            await self.response.write_eof(chunk)
        else:
            await self.response.write(chunk)

    def reset(self) -> None:
        """Drop the connection without ending the reply."""
        self._ending = "cut"
        if self._request.transport:
            self._request.transport.close()

    async def send_json(self, document: Json, status: int = 200) -> None:
        """Send a whole reply. A document of None is sent as 204 No Content."""
        if document is None:
            await self.begin(204, {})
            await self.end()
            return
        headers = {"content-type": "application/json"}
        if status == 429 or status >= 500:  # a gateway may retry these, and should not slow the run by waiting
            headers |= {"retry-after-ms": "1", "retry-after": "0"}
        data = jsonio.encode(document)
        await self.begin(status, headers, len(data))
        await self.end(data)

    def exchange(self) -> Exchange:
        request = self._request
        return Exchange(
            method=self.method,
            url=f"http://{request.host}{request.raw_path}",
            request_body=self._body,
            status=self.status,
            chunks=tuple(self._chunks),
            request_headers={name.lower(): value for name, value in request.headers.items()},
            headers=self._headers,
            ending=self._ending,
            incident=self.incident,
        )

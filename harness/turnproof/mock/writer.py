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
        self.notes: dict[str, str] = {}  # headers that tell the judge how the mock took the request
        self._request = request
        self._body = body
        self._chunks: list[bytes] = []
        self._headers: dict[str, str] = {}
        self._ending: Ending = "left"  # until the reply is written to its end

    @property
    def credential(self) -> str:
        """A signature differs from request to request, so of one only the part that names its key counts."""
        names = (name for protocol in protocols.every() for name in protocol.key_headers(""))
        return next(filter(None, map(self._request.headers.get, names)), "").partition(",")[0]

    @property
    def url(self) -> str:
        return self._request.raw_path

    async def begin(self, status: int, headers: dict[str, str], length: int | None = None) -> None:
        headers = headers | self.notes
        self.status, self._headers = status, headers
        self.response = web.StreamResponse(status=status, headers=headers)
        self.response.content_length = length
        await self.response.prepare(self._request)

    async def write(self, chunk: bytes) -> None:
        self.keep(chunk)
        await self._send(chunk)

    async def end(self, last: bytes = b"") -> None:
        # A client may hang up as soon as it has the last event, so the reply counts as whole before that is sent.
        self.keep(last, last=True)
        await self._send(last, last=True)

    def keep(self, chunk: bytes, *, last: bool = False) -> None:
        self._chunks += [chunk] if chunk else []
        self._ending = "complete" if last else self._ending

    async def _send(self, chunk: bytes, *, last: bool = False) -> None:
        await (self.response.write_eof(chunk) if last else self.response.write(chunk))

    def reset(self) -> None:
        self._ending = "cut"
        if self._request.transport:
            self._request.transport.close()

    async def send_json(self, document: Json, status: int = 200) -> None:
        if document is None:
            await self.begin(204, {})
            return await self.end()
        # These keep a gateway's retries, which are legal, from slowing the run.
        retry = {"retry-after-ms": "1", "retry-after": "0"} if status == 429 or status >= 500 else {}
        data = jsonio.encode(document)
        await self.begin(status, {"content-type": "application/json", **retry}, len(data))
        return await self.end(data)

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

"""The cookies of one client. A load balancer may need them to find the server that stored a reply."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from http.client import HTTPMessage
from http.cookiejar import CookieJar
from io import BytesIO
from urllib.request import Request
from urllib.response import addinfourl

from turnproof.cassette.secrets import public_url


class Cookies:
    """The standard library's jar gives a value back as it came, whatever its characters."""

    def __init__(self, seen: set[str] | None = None) -> None:
        """Each value that the jar gets is also added to `seen`."""
        self._jar = CookieJar()
        self._seen = set() if seen is None else seen
        self.is_empty = True

    def keep(self, url: str, raw_headers: Iterable[tuple[bytes, bytes]]) -> None:
        """Take the cookies from the headers of a reply."""
        headers = HTTPMessage()
        for name, value in raw_headers:
            if name.lower() == b"set-cookie":
                headers["set-cookie"] = value.decode("latin-1")
        if not headers:
            return
        self._jar.extract_cookies(addinfourl(BytesIO(), headers, url), _request_to(url))  # type: ignore[arg-type]
        self.is_empty = False
        for cookie in self._jar:
            if cookie.value:
                self._seen.add(cookie.value.strip('"').encode("latin-1").decode(errors="replace"))

    def added_to(self, url: str, headers: Mapping[str, str]) -> dict[str, str]:
        """The headers of a request, with our cookies after any that they have."""
        if self.is_empty:
            return dict(headers)
        request = _request_to(url)
        self._jar.add_cookie_header(request)
        ours = request.get_header("Cookie", "").encode("latin-1").decode(errors="surrogateescape")
        if not ours:
            return dict(headers)
        if "cookie" in headers:
            return {**headers, "cookie": f"{headers['cookie']}; {ours}"}
        return {**headers, "cookie": ours}


def _request_to(url: str) -> Request:
    """The jar would take a URL's user and password for a part of its host."""
    return Request(public_url(url))

"""The cookies of a run. A load balancer may need them to find the server that stored a reply."""

from __future__ import annotations

from collections.abc import Iterable
from http.client import HTTPMessage
from http.cookiejar import CookieJar
from io import BytesIO
from urllib.request import Request
from urllib.response import addinfourl


class Cookies:
    """The standard library's jar gives a value back as it came, whatever its characters."""

    def __init__(self) -> None:
        self._jar = CookieJar()
        self._is_empty = True

    @property
    def values(self) -> list[str]:
        return [cookie.value.strip('"') for cookie in self._jar if cookie.value]

    def keep(self, url: str, set_cookies: Iterable[str]) -> None:
        headers = HTTPMessage()
        for value in set_cookies:
            headers["set-cookie"] = value
        self._jar.extract_cookies(addinfourl(BytesIO(), headers, url), Request(url))  # type: ignore[arg-type]
        self._is_empty = False

    def headers_for(self, url: str) -> dict[str, str]:
        if self._is_empty:
            return {}
        request = Request(url)
        self._jar.add_cookie_header(request)
        return {name.lower(): value for name, value in request.header_items()}

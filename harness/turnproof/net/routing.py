"""How every connection reaches its host: directly, or through the proxy that the environment names."""

from __future__ import annotations

import ipaddress
import ssl
from functools import cache
from urllib.parse import urlsplit
from urllib.request import getproxies, proxy_bypass

import httpx

from turnproof.errors import TargetError


def transport_to(url: httpx.URL, *, keeps_connection: bool = True) -> httpx.AsyncHTTPTransport:
    return httpx.AsyncHTTPTransport(
        proxy=proxy_for(str(url)),
        # Loading certificates is slow.
        verify=_certificates() if url.scheme == "https" else ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT),
        limits=httpx.Limits(max_connections=None, max_keepalive_connections=int(keeps_connection)),
    )


def proxy_for(url: str) -> str | None:
    """Traffic to this machine never goes to a proxy."""
    parts = urlsplit(url)
    if is_this_machine(parts.hostname or "") or proxy_bypass(parts.netloc.rpartition("@")[2]):
        return None
    proxies = getproxies()
    proxy = proxies.get(parts.scheme) or proxies.get("all")
    if proxy and "://" not in proxy:
        proxy = f"http://{proxy}"
    if proxy and urlsplit(proxy).scheme not in ("http", "https"):
        raise TargetError(f"The environment names a proxy for {parts.hostname} that is not an HTTP proxy.")
    return proxy


def is_this_machine(host: str) -> bool:
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return host == "localhost"
    return address.is_loopback or address.is_unspecified


@cache
def _certificates() -> ssl.SSLContext:
    return httpx.create_ssl_context()

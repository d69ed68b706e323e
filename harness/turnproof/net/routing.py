"""How every connection reaches its host: directly, or through the proxy that the environment names."""

from __future__ import annotations

import ipaddress
import ssl
from functools import cache
from urllib.parse import urlsplit
from urllib.request import getproxies, proxy_bypass

from turnproof.errors import TargetError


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
def certificates() -> ssl.SSLContext:
    """Those that the vendors' SDKs trust."""
    import httpx

    return httpx.create_ssl_context()

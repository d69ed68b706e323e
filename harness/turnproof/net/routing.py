"""How every connection reaches its host: directly or through the environment's proxy, and whom it trusts."""

from __future__ import annotations

import ipaddress
import os
import ssl
from functools import cache
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import getproxies, proxy_bypass

import truststore

from turnproof.errors import TargetError


def check_settings_for(url: str) -> None:
    """Raises TargetError if the environment names a proxy or certificates for this URL that cannot be used."""
    proxy_for(url)
    certificates_for(url)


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


def uses_tls(url: str | None) -> bool:
    return url is not None and urlsplit(url).scheme == "https"


def certificates_for(url: str) -> ssl.SSLContext:
    """Where neither the host nor its proxy uses TLS, nobody is trusted, since loading certificates is slow."""
    if uses_tls(url) or uses_tls(proxy_for(url)):
        return certificates()
    return _no_certificates()


def certificates() -> ssl.SSLContext:
    """Those that the vendors' SDKs trust: the system's, unless SSL_CERT_FILE or SSL_CERT_DIR names others."""
    return _load_certificates(os.environ.get("SSL_CERT_FILE"), os.environ.get("SSL_CERT_DIR"))


@cache
def _load_certificates(file: str | None, folders: str | None) -> ssl.SSLContext:
    if file:
        try:
            return ssl.create_default_context(cafile=file)
        except ssl.SSLError:
            raise TargetError(f"SSL_CERT_FILE names {file}, which holds no certificate in PEM format.") from None
        except OSError as error:
            raise TargetError(f"SSL_CERT_FILE names {file}, which cannot be read: {error.strerror}.") from None
    if folders:
        if not any(Path(folder).is_dir() for folder in folders.split(os.pathsep)):
            raise TargetError(f"SSL_CERT_DIR names {folders}, which is no folder.")
        return ssl.create_default_context(capath=folders)
    return truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)


@cache
def _no_certificates() -> ssl.SSLContext:
    return ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)

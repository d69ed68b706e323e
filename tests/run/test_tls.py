"""Whom the clients trust, over HTTP and WebSockets alike. The certificate is made here, for servers on loopback."""

import asyncio
import ssl
import subprocess

import pytest
from aiohttp import web
from aiohttp.test_utils import RawTestServer

from turnproof.errors import TargetError
from turnproof.net import routing
from turnproof.net.http import Client
from turnproof.net.websocket import Socket

KEY = {"authorization": "Bearer made-up"}


@pytest.fixture(autouse=True)
def plain_environment(monkeypatch):
    for name in ("http_proxy", "https_proxy", "all_proxy", "no_proxy", "ssl_cert_file", "ssl_cert_dir"):
        monkeypatch.delenv(name, raising=False)
        monkeypatch.delenv(name.upper(), raising=False)


@pytest.fixture(scope="module")
def certificate(tmp_path_factory):
    """A file with a self-signed certificate for 127.0.0.1, and its key."""
    folder = tmp_path_factory.mktemp("tls")
    request = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 2 -subj /CN=test"
    rest = "-addext subjectAltName=IP:127.0.0.1 -keyout key.pem -out cert.pem"
    subprocess.run(f"{request} {rest}".split(), cwd=folder, check=True, capture_output=True)
    return folder / "cert.pem"


async def over_http(url):
    client = Client()
    try:
        return await client.send("GET", url, deadline=5, headers=KEY)
    finally:
        await client.close()


async def over_socket(url):
    return await Socket().turn(url, KEY, {}, 5, None)


@pytest.fixture(params=[over_http, over_socket])
def ask(request, certificate, monkeypatch):
    """Sends a key to a TLS server, or through it as a proxy. Returns the exchange, and the keys that arrived."""

    async def run(as_proxy):
        keys = []

        async def handle(asked):
            keys.append(asked.headers["authorization"])
            return web.Response(status=404)

        context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        context.load_cert_chain(certificate, certificate.with_name("key.pem"))
        server = RawTestServer(handle, host="127.0.0.1")
        await server.start_server(ssl=context)
        try:
            url = f"https://127.0.0.1:{server.port}"
            if as_proxy:
                monkeypatch.setenv("HTTP_PROXY", url)
            return await request.param("http://gateway.invalid/v1" if as_proxy else url), keys
        finally:
            await server.close()
            await asyncio.sleep(0.01)  # for TLS to shut down

    return lambda as_proxy=False: asyncio.run(run(as_proxy))


@pytest.mark.parametrize("as_proxy", [False, True], ids=["server", "proxy"])
def test_only_a_trusted_host_gets_the_key(ask, as_proxy, certificate, monkeypatch):
    exchange, keys = ask(as_proxy)
    assert (exchange.ending, keys) == ("unreachable", [])
    assert "not trusted" in exchange.detail and "SSL_CERT_FILE" in exchange.detail
    monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
    assert ask(as_proxy)[1] == ["Bearer made-up"]


@pytest.mark.parametrize("as_proxy", [False, True], ids=["server", "proxy"])
def test_an_authority_in_the_systems_store_is_trusted(ask, as_proxy, certificate, monkeypatch):
    """The test must not change the machine, so it stands in for where OpenSSL finds the store."""
    monkeypatch.setattr(
        ssl.SSLContext, "set_default_verify_paths", lambda self: self.load_verify_locations(certificate)
    )
    routing._load_certificates.cache_clear()
    try:
        assert ask(as_proxy)[1] == ["Bearer made-up"]
    finally:
        routing._load_certificates.cache_clear()


@pytest.mark.parametrize(
    ("variable", "name", "said"),
    [
        ("SSL_CERT_FILE", "absent.pem", "cannot be read: No such file"),
        ("SSL_CERT_FILE", "key.pem", "holds no certificate"),
        ("SSL_CERT_DIR", "absent", "is no folder"),
    ],
)
def test_certificates_that_cannot_be_loaded_are_a_clear_error(ask, certificate, monkeypatch, variable, name, said):
    monkeypatch.setenv(variable, str(certificate.with_name(name)))
    with pytest.raises(TargetError, match=f"{variable} names .*{name}, which {said}"):
        ask()

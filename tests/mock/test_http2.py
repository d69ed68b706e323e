"""A client that opens with HTTP/2, as AWS's JavaScript SDK does, is told the way round in HTTP/2."""

import json
import shutil
import subprocess

import pytest

from servers import serving
from turnproof.mock.model import MockModel
from turnproof.mock.open_turns import OpenTurns

TWO_REQUESTS = """
const session = require("http2").connect(process.argv[1]);
const post = (body) => new Promise((done) => {
  const request = session.request({":method": "POST", ":path": "/model/m/converse"});
  request.on("response", (headers) => request.on("data", (data) => done([headers[":status"], JSON.parse(data)])));
  request.end(body);
});
post("{}").then(async (first) => {
  console.log(JSON.stringify([first, await post("x".repeat(200000))]));
  session.destroy();
});
"""


@pytest.mark.skipif(not shutil.which("node"), reason="It needs Node.js for a client of HTTP/2.")
def test_each_request_in_http2_gets_the_advice(caplog):
    with serving(MockModel(OpenTurns()).handle) as url:
        printed = subprocess.run(["node", "-e", TWO_REQUESTS, url], capture_output=True, timeout=30, check=True).stdout
    assert [(status, "new NodeHttpHandler()" in body["message"]) for status, body in json.loads(printed)] == [
        (400, True)
    ] * 2
    assert caplog.text == ""

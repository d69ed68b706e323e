"""What to tell somebody whose file is in no format that turnproof reads."""

from __future__ import annotations

import re

_LOOKED_AT = 1 << 16
# How a file that people often have begins, and how to get from it to one that is read.
_KNOWN_FILES = {
    rb"\A\d+:\d+:\w+;": "It is a flow dump of mitmproxy. Convert it: mitmdump -nr FILE --set hardump=capture.har",
    rb"\A(?:\xd4\xc3\xb2\xa1|\xa1\xb2\xc3\xd4|\x4d\x3c\xb2\xa1|\n\r\r\n)": (
        "It is a packet capture, which has no HTTP messages until they are put together. Capture with a proxy."
    ),
    rb"\APK\x03\x04": "It is a zip archive, perhaps a session of Fiddler or Charles. Both can export HAR.",
    rb"Invoke-(?:WebRequest|RestMethod)|\Afetch\(": 'It is a request as code. In the browser, choose "Copy as cURL".',
    rb"(?m)^[$ ]*curl\s[^@]*@": "Its curl command takes the body from a file. Check that file, or paste the body in.",
    rb"\A\s*(?://|#).*\s+[{\[]": "It has a comment before its JSON. Take that out.",
    rb'"resourceSpans"|"span_?[iI]d"': "It has OpenTelemetry spans, but none of a call to a model (`gen_ai.*`).",
    rb'"(?:level|levelname|severity)":|\b(?:DEBUG|INFO)\b': (
        "It looks like a program's own log. If that holds the bodies, pick them out as JSON lines, as with\n"
        "  jq -c '{request: .THE_REQUEST, response: .THE_REPLY}' FILE > capture.jsonl"
    ),
}
_FORMATS = """\
turnproof reads:
  HAR            from a browser's network panel, or from mitmdump --set hardump=capture.har
  JSON lines     {"request": BODY, "response": BODY} on each line, with "url" and "status" if you have them
  a request      its JSON body alone, or a pasted curl command with or without the reply
  a reply        what curl prints
  OpenTelemetry  GenAI spans that hold the messages, as OTLP JSON or from the console exporter
  cassettes      of vcrpy, Ruby's VCR, nock, WireMock, httpmock, httprr and turnproof
To make one, put `turnproof record --url URL -o FILE` between the client and the gateway, and another behind it."""


def on(data: bytes) -> str:
    for sign, words in _KNOWN_FILES.items():
        if re.search(sign, data[:_LOOKED_AT]):
            return f"{words}\n{_FORMATS}"
    return _FORMATS

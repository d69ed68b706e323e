"""The field in which a client sends what a bug damages. A maintainer searches the server's source for that name."""

from __future__ import annotations

from turnproof.results import Reproducer

_ALLOWED_TOOLS = ("allowed_tools", "allowedFunctionNames")
# By the change, subject or rule of a finding: the names that the protocols have for it.
_NAMES = {
    "without its parameters": ("parametersJsonSchema", "input_schema", "parameters"),
    "without its image": ("inlineData", "input_image", "image_url", "images"),
    "without its error flag": ("is_error",),
    "allowed tools": _ALLOWED_TOOLS,
    "tool_choice auto": _ALLOWED_TOOLS,
    "max_output_tokens": ("max_completion_tokens", "max_output_tokens", "max_tokens", "maxOutputTokens", "num_predict"),
    "reasoning_effort": ("reasoning_effort", "thinkingConfig", "effort"),
    "response_schema": ("response_format", "responseJsonSchema", "format"),
    "stop": ("stop_sequences", "stopSequences", "stop"),
    "top_p": ("topP",),
    "tool.credential-lost": ("authorization_token", "authorization"),
}


def wire_name_in(reproducer: Reproducer) -> str:
    """Only a name that the client's own request has. Empty if there is none."""
    finding = reproducer.case.findings[0]
    if finding.stage != "request":
        return ""
    requests = "".join(wire.request for wire in reproducer.traffic("client"))
    for topic in (finding.change, finding.subject, finding.rule):
        for name in _NAMES.get(topic, ()):
            if f'"{name}"' in requests:
                return name
    return ""

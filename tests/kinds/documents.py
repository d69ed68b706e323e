"""The vendors' OpenAPI documents: the names that they have, and whether a body fits them."""

import json
from functools import cache

import jsonschema_rs
import yaml

from support import SHARED

_REQUESTS = {
    "responses": "CreateResponse",
    "chat": "CreateChatCompletionRequest",
    "messages": "BetaCreateMessageParams",
}
_OUTPUTS = {"responses": "OutputItem", "messages": "BetaContentBlock"}
_HISTORIES = {"responses": "input", "chat": "messages", "messages": "messages"}


@cache
def schemas_of(vendor):
    if vendor == "openai":
        return json.loads((SHARED / "specs/openai/openapi.json").read_bytes())["components"]["schemas"]
    return yaml.load((SHARED / "specs/anthropic/openapi.yaml").read_bytes(), yaml.CSafeLoader)["components"]["schemas"]


class Document:
    def __init__(self, protocol):
        self.protocol = protocol
        self._schemas = schemas_of("anthropic" if protocol == "messages" else "openai")
        self.request = self._schemas[_REQUESTS[protocol]]

    def forms(self, schema):
        """Each alternative of a schema, with references followed and `allOf` joined."""
        if "$ref" in schema:
            return self.forms(self._schemas[schema["$ref"].rpartition("/")[2]])
        if alternatives := schema.get("oneOf") or schema.get("anyOf"):
            return [form for each in alternatives for form in self.forms(each)]
        if "allOf" in schema:
            return [{"properties": {k: v for each in schema["allOf"] for k, v in self.fields(each).items()}}]
        return [schema]

    def fields(self, schema):
        return {name: inner for form in self.forms(schema) for name, inner in form.get("properties", {}).items()}

    def entries(self, schema):
        return [inner for form in self.forms(schema) if "items" in form for inner in self.forms(form["items"])]

    def values(self, schema):
        return {value for form in self.forms(schema) for value in form.get("enum", [form.get("const")]) if value}

    def tags(self, forms, key="type"):
        return {tag for form in forms for tag in self.values(form.get("properties", {}).get(key, {}))}

    def inner(self, forms, *keys):
        return [e for form in forms for key in keys for e in self.entries(form.get("properties", {}).get(key, {}))]

    def names(self):
        """Under the keys of `kinds.yaml`."""
        options = self.fields(self.request)
        tools, history = self.entries(options["tools"]), self.entries(options[_HISTORIES[self.protocol]])
        declared = tools
        if self.protocol == "chat":
            declared = [
                inner for tool in tools for key in ("function", "custom") if (inner := tool["properties"].get(key))
            ]
            items, parts = self.tags(history, "role"), self.inner(history, "content")
        elif self.protocol == "messages":
            blocks = self.inner(history, "content")
            results = [block for block in blocks if self.tags([block]) == {"tool_result"}]
            items, parts = self.tags(blocks), self.inner(results, "content")
        else:
            said = [form for form in history if not self.tags([form]) & {"shell_call_output"}]
            items, parts = self.tags(history), self.inner(said, "content", "output", "summary")
        if output := _OUTPUTS.get(self.protocol):
            items |= self.tags(self.forms(self._schemas[output]))
        holders = ("text", "reasoning", "thinking", "output_config")
        nested = {f"{key}.{name}" for key in holders for name in self.fields(options.get(key, {}))}
        choices = self.forms(options["tool_choice"])
        return {
            "tools": self.tags(tools),
            "tool_fields": {name for tool in declared for name in self.fields(tool)} - {"type"},
            "choices": self.tags(choices) | self.values(options["tool_choice"]),
            "items": items,
            "parts": self.tags(parts),
            "options": options.keys() | nested,
        }

    def validator(self, name):
        schemas = _usable(self._schemas)
        return jsonschema_rs.Draft202012Validator({"components": {"schemas": schemas}, **schemas[name]})

    def request_validator(self):
        return self.validator(_REQUESTS[self.protocol])


def _usable(value):
    """As JSON Schema. The documents have OpenAPI's `nullable`, and `oneOf` over forms that overlap."""
    if isinstance(value, list):
        return [_usable(entry) for entry in value]
    if not isinstance(value, dict):
        return value
    noise = ("$recursiveAnchor", "$recursiveRef", "example", "examples", "x-oaiMeta", "discriminator")
    schema = {"anyOf" if key == "oneOf" else key: _usable(each) for key, each in value.items() if key not in noise}
    return {"anyOf": [schema, {"type": "null"}]} if value.get("nullable") is True else schema

"""Each closed list has all that the vendor's installed SDK can send. After an upgrade, these tests name what is new."""

import re
from pathlib import Path

import botocore.session
import pytest
from anthropic.resources.messages.messages import DEPRECATED_MODELS
from google import genai
from google.genai import types as google
from mistralai.client import models as mistral

from kinds import sdks
from kinds.sdks import field_names, history_of, request_of, tagged, within
from turnproof import documents, protocols, target
from turnproof.protocols.models import is_among
from turnproof.protocols.vendors import refusals_in


def aliases(model):
    return {field.alias for field in model.model_fields.values()}


def sent_by_google(holder):
    """The SDK moves the fields of its `config` by hand, each into the request or into its `generationConfig`."""
    source = Path(genai.models.__file__).read_text(encoding="utf-8")
    converters = "".join(re.findall(r"def _GenerateContentConfig_to_.*?\n\n\n", source, re.DOTALL))
    return set(re.findall(rf"setv\(\s*{holder},\s*\['(\w+)'", converters))


def item(*kinds):
    return field_names(tagged(history_of("responses"), *kinds))


def block(kind):
    return field_names(tagged(within(history_of("messages"), "content"), kind))


def fields_of_sdks():
    """For each list of fields in a `refusals.yaml`, those that the SDK has there."""
    of_mistral = [mistral.AssistantMessage, mistral.UserMessage, mistral.SystemMessage]
    conversations = [mistral.ConversationRequest, mistral.ConversationAppendRequest, mistral.ConversationRestartRequest]
    return {
        ("responses", "openai"): {
            "": field_names(request_of("responses")),
            "-of-call": item("function_call", "custom_tool_call"),
            "-of-result": item("function_call_output", "custom_tool_call_output"),
            "-of-reasoning": item("reasoning"),
            "-of-message": item("message"),
        },
        ("chat", "openai"): {"": field_names(request_of("chat"))},
        ("chat", "mistral"): {
            "": field_names([mistral.ChatCompletionRequest]),
            "-of-message": field_names(of_mistral),
            "-of-result": field_names([mistral.ToolMessage]),
        },
        ("mistral-conversations", "mistral"): {
            "": field_names(conversations),
            "unknown-argument": field_names([mistral.CompletionArgs]),
        },
        ("messages", "anthropic"): {
            "": field_names(request_of("messages")),
            "-of-message": field_names(sdks.named("anthropic.types:MessageParam")),
            "-of-text": block("text"),
            "-of-image": block("image"),
            "-of-tool-use": block("tool_use") | field_names(sdks.named("anthropic.types:ToolUseBlock")),
            "-of-tool-result": block("tool_result"),
            "-of-thinking": block("thinking"),
            "-of-tool": field_names(tagged(within(request_of("messages"), "tools"), "custom")),
        },
        ("gemini", "google"): {
            "": sent_by_google("parent_object"),
            "-of-content": aliases(google.Content),
            "-of-part": aliases(google.Part),
            "-of-call": aliases(google.FunctionCall),
            "-of-result": aliases(google.FunctionResponse),
            "-of-settings": aliases(google.GenerationConfig) | sent_by_google("to_object"),
            "-of-tools": aliases(google.Tool),
            "-of-tool": aliases(google.FunctionDeclaration),
        },
    }


def test_each_list_of_fields_has_those_of_the_sdk():
    new = {}
    for (protocol, vendor), of_sdk in fields_of_sdks().items():
        refusals = refusals_in(protocols.by_name(protocol).validation.refusals)[vendor]
        ours = {
            each.name.removeprefix("unknown-field"): each.allowed_fields for each in refusals if each.allowed_fields
        }
        assert ours.keys() == of_sdk.keys()
        assert all(of_sdk.values())
        new |= {(protocol, vendor, name): fields - ours[name] for name, fields in of_sdk.items() if fields - ours[name]}
    assert new == {}


@pytest.mark.parametrize("protocol", ["responses", "chat", "messages"])
def test_each_list_of_kinds_has_those_of_the_sdk(protocol):
    kinds, of_sdk = protocols.by_name(protocol).kinds, sdks.names_of(protocol)
    assert all(of_sdk.values())
    assert {key: names - kinds.names(key) for key, names in of_sdk.items() if names - kinds.names(key)} == {}


def shapes_of(protocol):
    return documents.load_bundled(protocols.by_name(protocol).validation.refusals.with_name("shapes.yaml"))


def test_the_keywords_of_geminis_schemas_are_those_of_the_sdk():
    ours = set(shapes_of("gemini")["subset"]["propertyNames"]["enum"])
    assert aliases(google.Schema) - ours == {"additionalProperties", "defs", "ref"}  # only Vertex AI has these


def test_the_values_that_bedrock_takes_are_those_of_its_service_model():
    shape = botocore.session.get_session().get_service_model("bedrock-runtime").shape_for
    media, request = (shapes_of("bedrock")[name]["properties"] for name in ("vendors-media", "vendors-request"))
    result = request["messages"]["items"]["properties"]["content"]["items"]["properties"]["toolResult"]
    assert media["image"]["properties"]["format"]["enum"] == shape("ImageFormat").enum
    assert media["document"]["properties"]["format"]["enum"] == shape("DocumentFormat").enum
    assert result["properties"]["status"]["enum"] == [*shape("ToolResultStatus").enum, None]
    assert request["toolConfig"]["properties"]["toolChoice"]["propertyNames"]["enum"] == [*shape("ToolChoice").members]


def test_the_built_in_targets_name_models_that_are_current():
    files = [path for path in Path(target.__file__).with_name("built_in").rglob("*.*") if "vllm" not in path.name]
    text = "\n".join(path.read_text(encoding="utf-8") for path in files)
    listed = sdks.values(sdks.named("anthropic.types:Model", "openai.types:ChatModel")) - DEPRECATED_MODELS.keys()
    named = set(re.findall(r"\b(?:claude|gpt)-(?!oss)[a-z0-9.-]*[a-z0-9]", re.sub(r"-v1:0", "", text)))
    assert len(named) > 2
    assert named - listed == set()
    assert {
        name for name in re.findall(r"gemini-\d[a-z0-9.-]*", text) if not is_among(name, ["gemini-3.1-on"])
    } == set()

"""On the templates in vLLM's source, we render as transformers does, and vLLM's parsers read what we say they do."""

import pytest

from support import require_server
from template.comparing import compare
from turnproof.target.engines.vllm.environment import find_environment

pytestmark = pytest.mark.vllm


def test_transformers_and_the_parsers_agree():
    require_server("vllm-scripted")
    examples = find_environment().source_file("examples/tool_chat_template_hermes.jinja").parent
    compared = compare(sorted(examples.glob("tool_chat_template_*.jinja")))
    assert [(each.path.name, each.job.get("parser"), each.theirs) for each in compared if not each.agrees] == []
    assert len({each.job.get("parser") for each in compared}) > 10

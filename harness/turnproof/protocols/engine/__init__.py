"""What a model server's scripted engine core and the mock say to each other. No client speaks it.

The core posts what the chat template was given (`messages`, `tools`, `template_options`), the `prompt` that came of
it, the sampling options, and the `constraint` on the output. If the template raised, it posts its `failure` instead.
A core that cannot see what the template was given leaves those fields out, and any option that it cannot see. One that
cannot end a reply at the token limit itself fills it up with empty tokens, at most to `pads_to`. One that
takes requests `one_at_a_time` says so, and the mock then waits for no others.

Only the core has the template and the tokenizer, so the mock may reply with a question, which the core answers by
posting again with one more field:

- `render`: conversations by name. The answer, `rendered`, has the text of each, or null if the template raised.
- `spell`: texts by name. The answer, `spelt`, has the tokens of each, and whether the constraint admits them.

In the end the mock replies with a stream. Its first event has the model's `text`, and each further one the `tokens`
of an engine step.
"""

from dataclasses import replace

from turnproof.protocols.chat import PROTOCOL as CHAT
from turnproof.protocols.chat.history import write_call as write_call
from turnproof.protocols.engine import request, steps
from turnproof.protocols.kinds import Kinds

PROTOCOL = replace(
    CHAT,
    name="engine",
    features=frozenset(
        {"template", "grouping", "reasoning", "stop-sequences", "reasoning-effort", "system-items", "stop-reasons"}
    ),
    serves=lambda path: path == "/engine/generate",
    kinds=Kinds(),
    client_side=replace(CHAT.client_side, read_stream=steps.EngineStream),
    model_side=replace(CHAT.model_side, read_request=request.read_request, write_stream_error=steps.write_error),
    field_names=replace(CHAT.field_names, own=frozenset()),
    extensions=replace(CHAT.extensions, spellings=None),
)

"""The smallest GGUF file that llama.cpp and Ollama load: a Llama of one block, whose weights are all zero."""

from __future__ import annotations

import math
import struct

from turnproof.target.engines.vocabulary import END, Vocabulary

CONTEXT = 2**20  # tokens, of which a prompt has about one for each byte

_WIDTH = 8
_ALIGNMENT = 32
_UINT32, _INT32, _FLOAT32, _BOOL, _STRING, _ARRAY = 4, 5, 6, 7, 8, 9  # the types of values
_NORMAL, _CONTROL, _USER_DEFINED = 1, 3, 4  # the types of tokens
_MATRICES = ("attn_q", "attn_k", "attn_v", "attn_output", "ffn_gate", "ffn_up", "ffn_down")

_Value = bool | int | float | str | list[str] | list[int]


def model_file(name: str, vocabulary: Vocabulary, *, head_size: int = _WIDTH) -> bytes:
    """With a `head_size` of 0, Ollama sets no memory aside for a context, but llama.cpp cannot run the model."""
    plain = vocabulary.plain_tokens()
    marker_types = [_CONTROL if marker in vocabulary.special else _USER_DEFINED for marker in vocabulary.markers]
    settings: dict[str, _Value] = {
        "general.architecture": "llama",
        "general.name": name,
        "llama.context_length": CONTEXT,
        "llama.block_count": 1,
        "llama.embedding_length": _WIDTH,
        "llama.feed_forward_length": _WIDTH,
        "llama.attention.head_count": 1,
        "llama.attention.key_length": head_size,
        "llama.attention.value_length": head_size,
        "llama.attention.layer_norm_rms_epsilon": 1e-5,
        "tokenizer.ggml.model": "gpt2",
        "tokenizer.ggml.pre": "gpt-2",
        "tokenizer.ggml.tokens": [*plain, *vocabulary.markers],
        "tokenizer.ggml.token_type": [_NORMAL] * len(plain) + marker_types,
        "tokenizer.ggml.merges": ["z q"],  # there has to be one
        "tokenizer.ggml.bos_token_id": vocabulary.id_of(END),
        "tokenizer.ggml.eos_token_id": vocabulary.id_of(END),
        "tokenizer.ggml.add_bos_token": False,
    }
    shapes: dict[str, tuple[int, ...]] = {"token_embd": (_WIDTH, len(vocabulary))}
    shapes |= dict.fromkeys(("output_norm", "blk.0.attn_norm", "blk.0.ffn_norm"), (_WIDTH,))
    shapes |= {f"blk.0.{matrix}": (_WIDTH, _WIDTH) for matrix in _MATRICES}

    header = b"GGUF" + struct.pack("<IQQ", 3, len(shapes), len(settings))
    for key, value in settings.items():
        header += _string(key) + _typed(value)
    offset = 0
    for tensor, shape in shapes.items():
        float32 = 0
        header += _string(f"{tensor}.weight") + struct.pack(f"<I{len(shape)}QIQ", len(shape), *shape, float32, offset)
        offset += 4 * math.prod(shape)  # a multiple of the alignment, as one row is
    return header + bytes(-len(header) % _ALIGNMENT + offset)


def _typed(value: _Value) -> bytes:
    match value:
        case bool():
            return struct.pack("<I?", _BOOL, value)
        case int():
            return struct.pack("<II", _UINT32, value)
        case float():
            return struct.pack("<If", _FLOAT32, value)
        case str():
            return struct.pack("<I", _STRING) + _string(value)
        case [int(), *_]:
            return struct.pack(f"<IIQ{len(value)}i", _ARRAY, _INT32, len(value), *value)
    return struct.pack("<IIQ", _ARRAY, _STRING, len(value)) + b"".join(_string(str(text)) for text in value)


def _string(text: str) -> bytes:
    data = text.encode()
    return struct.pack("<Q", len(data)) + data

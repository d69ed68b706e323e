"""Writes the vocabulary of gpt-oss as a `tokenizer.json`, to the path that it is given. It runs in vLLM's environment.

vLLM makes that model's prompt with OpenAI's Harmony library, so no stand-in will do. The library downloads it once.
"""

import sys

from openai_harmony import HarmonyEncodingName, load_harmony_encoding
from tokenizers import AddedToken, Tokenizer, decoders, models, pre_tokenizers
from transformers.convert_slow_tokenizer import bytes_to_unicode

_PLAIN_TOKENS = 199_998
_LAST_MARKER = 200_012  # `<|call|>`


def main() -> None:
    encoding = load_harmony_encoding(HarmonyEncodingName.HARMONY_GPT_OSS)
    characters = bytes_to_unicode()
    vocabulary = {}
    for token in range(_PLAIN_TOKENS):
        data = encoding.decode([token], errors="surrogateescape").encode(errors="surrogateescape")
        vocabulary["".join(characters[byte] for byte in data)] = token
    tokenizer = Tokenizer(models.BPE(vocabulary, merges=[], ignore_merges=True))
    tokenizer.pre_tokenizer = pre_tokenizers.ByteLevel(add_prefix_space=False)
    tokenizer.decoder = decoders.ByteLevel()
    markers = [encoding.decode([token]) for token in range(_PLAIN_TOKENS, _LAST_MARKER + 1)]
    tokenizer.add_special_tokens([AddedToken(marker, special=True) for marker in markers])
    tokenizer.save(sys.argv[1])


if __name__ == "__main__":
    main()

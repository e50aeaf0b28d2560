"""A byte-level BPE whose merges spell the notation's words, and nothing else."""

import json
from collections.abc import Sequence

from gguf.vocab import bytes_to_unicode
from llama import Vocabulary
from tokenizers import Tokenizer, decoders, models, pre_tokenizers

END = "<|end|>"
# The model continues a text. Leaving out its own replies lets each be replaced by the true row.
TEMPLATE = (
    "{% for message in messages %}"
    "{% if message['role'] == 'user' %}{{ message['content'] }}{% endif %}"
    "{% endfor %}"
)


def make_tokenizer(words: Sequence[str]) -> Tokenizer:
    """Each word is built a byte at a time from its start, so every start of one is a token too."""
    characters = bytes_to_unicode()
    spelled = ["".join(characters[byte] for byte in word.encode()) for word in words]
    starts = {word[:length] for word in spelled for length in range(2, len(word) + 1)}
    # Longer merges come first, so that a run such as `||||` grows from its left end.
    merged = sorted(starts, key=lambda start: (-len(start), start))
    tokens = [END, *characters.values(), *merged]
    merges = [(token[:-1], token[-1]) for token in merged]
    tokenizer = Tokenizer(models.BPE({token: id_ for id_, token in enumerate(tokens)}, merges))
    tokenizer.pre_tokenizer = pre_tokenizers.Sequence(
        [pre_tokenizers.Digits(individual_digits=True), pre_tokenizers.ByteLevel(False)]
    )
    tokenizer.decoder = decoders.ByteLevel()
    tokenizer.add_special_tokens([END])
    return tokenizer


def vocabulary_of(tokenizer: Tokenizer) -> Vocabulary:
    model = json.loads(tokenizer.to_str())["model"]
    tokens = sorted(model["vocab"], key=model["vocab"].get)
    merges = [" ".join(pair) for pair in model["merges"]]
    return Vocabulary(tokens, merges, control={0}, bos=0, eos=0, chat_template=TEMPLATE)

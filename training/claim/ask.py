"""Asks a model for verdicts, at once or after it has written a trace."""

from typing import Any

import torch
from arms import QUESTION
from model import HEAD, Size
from tokenizer import END
from tokenizers import Tokenizer
from torch import Tensor
from transformers import LlamaConfig, LlamaForCausalLM

BATCH = 128
MAX_THOUGHT = 160
"""In tokens. No training trace is this long."""


class Judge:
    """Runs the weights in transformers, for its cache of keys and values."""

    def __init__(self, weights: dict[str, Tensor], tokenizer: Tokenizer) -> None:
        size = Size.of(weights)
        config = LlamaConfig(
            vocab_size=size.vocabulary,
            hidden_size=size.width,
            intermediate_size=size.feed_forward,
            num_hidden_layers=size.layers,
            num_attention_heads=size.width // HEAD,
            rms_norm_eps=size.epsilon,
            rope_parameters={"rope_type": "default", "rope_theta": size.rope_theta},
            tie_word_embeddings=True,
        )
        self.model: Any = LlamaForCausalLM(config).eval()
        self.model.model.load_state_dict(weights)
        self.tokenizer = tokenizer

    def verdicts(self, prompts: list[str], thoughts: list[str]) -> list[bool]:
        """Whether it finds ` True` likelier than ` False`, as the answer to the question."""
        yes, no = self._id(" True"), self._id(" False")
        texts = [
            f"{each}{thought}{QUESTION}" for each, thought in zip(prompts, thoughts, strict=True)
        ]
        return [
            bool(logits[yes] > logits[no])
            for batch in self._batches(texts)
            for logits in self._generate(batch, 1, output_logits=True).logits[0]
        ]

    def thoughts(self, prompts: list[str]) -> list[str]:
        """What it writes, once given a row's first token, until it ends or asks the question."""
        stops = [self._id(END), self._id("?")]
        return [
            self.tokenizer.decode(tokens[batch["input_ids"].shape[1] - 1 :].tolist()).removesuffix(
                QUESTION
            )
            for batch in self._batches([f"{prompt}1" for prompt in prompts])
            for tokens in self._generate(batch, MAX_THOUGHT, eos_token_id=stops).sequences
        ]

    def _generate(self, batch: dict[str, Tensor], tokens: int, **options: Any) -> Any:
        return self.model.generate(
            **batch,
            **options,
            max_new_tokens=tokens,
            do_sample=False,
            pad_token_id=self._id(END),
            return_dict_in_generate=True,
        )

    def _batches(self, texts: list[str]) -> list[dict[str, Tensor]]:
        def padded(rows: list[Tensor]) -> Tensor:
            return torch.nn.utils.rnn.pad_sequence(rows, batch_first=True, padding_side="left")

        rows = [torch.tensor(each.ids) for each in self.tokenizer.encode_batch(texts)]
        return [
            {"input_ids": padded(part), "attention_mask": padded(list(map(torch.ones_like, part)))}
            for part in (rows[at : at + BATCH] for at in range(0, len(rows), BATCH))
        ]

    def _id(self, text: str) -> int:
        (token,) = self.tokenizer.encode(text).ids
        return token

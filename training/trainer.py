"""TRL's trainer, made to read a batch's fixed prompt once rather than once for each chat.

The app's prompts open with a worked example that is longer than most questions and replies
together, so this saves over half the work. The loss and its gradients are the same.
"""

from dataclasses import asdict
from typing import Any

import torch
from chats import Chat
from datasets import Dataset
from trl.trainer.sft_trainer import SFTTrainer

IGNORED = -100


def as_dataset(batches: list[list[Chat]]) -> Dataset:
    """A row is a whole batch, so that no sampler or second device can break one up."""
    return Dataset.from_list([{"chats": [asdict(chat) for chat in batch]} for batch in batches])


def collate(rows: list[dict[str, Any]]) -> dict[str, torch.Tensor]:
    """Padding goes at the end, where causal attention keeps it from the rest with no mask."""
    [row] = rows
    chats = [Chat(**fields) for fields in row["chats"]]
    fixed = chats[0].question_at
    width = max(chat.cost for chat in chats)
    tokens = torch.zeros(len(chats), width, dtype=torch.long)
    labels = torch.full_like(tokens, IGNORED)
    for at, chat in enumerate(chats):
        tokens[at, : chat.cost] = torch.tensor(chat.tokens[fixed:])
        reply = slice(chat.reply_at - fixed, chat.cost)
        labels[at, reply] = tokens[at, reply]
    return {
        "fixed_ids": torch.tensor([chats[0].tokens[:fixed]], dtype=torch.long),
        "input_ids": tokens,
        "position_ids": torch.arange(fixed, fixed + width).expand_as(tokens).contiguous(),
        "labels": labels,
    }


class SharedPromptTrainer(SFTTrainer):
    def compute_loss(self, model: Any, inputs: dict[str, Any], *args: Any, **kwargs: Any) -> Any:
        fixed = inputs.pop("fixed_ids")
        if fixed.numel() > 0:
            decoder = self.accelerator.unwrap_model(model).get_decoder()
            with self.accelerator.autocast():
                cache = decoder(input_ids=fixed, use_cache=True).cache
            cache.batch_repeat_interleave(len(inputs["input_ids"]))
            inputs["cache"] = cache
        return super().compute_loss(model, inputs, *args, **kwargs)

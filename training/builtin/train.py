"""Trains the built-in model from nothing, into a GGUF file. See docs/researchers/model-card.md."""

import argparse
import ctypes
import json
import os
import platform
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict, dataclass
from pathlib import Path

sys.path.append(str(Path(__file__).parents[2] / "tools" / "gguf"))

import torch
from data import Batch, run_examples, shards, steps
from llama import Config, write_llama
from model import HEAD, Llama, Size
from muon import Muon
from safetensors import safe_open
from safetensors.torch import load_file, save_file
from tokenizer import make_tokenizer, vocabulary_of
from tokenizers import Tokenizer
from torch import Tensor
from torch.nn import functional

MATRIX_RATE, OTHER_RATE = 0.008, 0.004
WARM_UP_STEPS = 60
THREADS = 2
"""A step is a batch for each. The matrices are too small to share each product among cores."""
# The names and numbers are those of glibc's malloc.h.
M_TRIM_THRESHOLD, M_MMAP_MAX, M_ARENA_MAX = -1, -4, -8


@dataclass
class Progress:
    tokens: int = 0
    shard: int = 0
    steps: int = 0
    """Since the optimizers were made."""


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("--out", type=Path, default=Path("training/runs/builtin"), help="the run's folder")
    add("--tokens", type=float, default=100e6, help="how many to have trained on in the end")
    add("--decay", type=float, default=0.3, help="the share of them in which the rate falls to 0")
    add("--start", type=Path, help="a builtin.safetensors to go on from, in a new folder")
    add("--layers", type=int, default=6)
    add("--heads", type=int, default=3, help=f"the width is {HEAD} for each")
    add("--batch", type=int, default=4096, help="tokens in a step")
    add("--programs", type=int, default=1500, help="programs in a shard")
    add("--workers", type=int, default=max(1, (os.cpu_count() or 1) - 2), help="that make shards")
    add("--no-compile", action="store_true", help="for a machine with no C++ compiler")
    return parser.parse_args()


def score(logits: Tensor, targets: Tensor) -> tuple[Tensor, Tensor]:
    """Each token's loss, and whether it was the likeliest."""
    logits = logits.float()
    is_right = logits.gather(1, targets[:, None])[:, 0] == logits.amax(1)
    return functional.cross_entropy(logits, targets, reduction="none"), is_right


class Run:
    """The model, its optimizers, and how far they have come."""

    def __init__(self, options: argparse.Namespace, tokenizer: Tokenizer) -> None:
        self.options = options
        self.tokenizer = tokenizer
        self.device = "cuda" if torch.cuda.is_available() else "cpu"
        # Where the processor has no instructions for bfloat16, it is far slower than float32.
        is_quick = self.device == "cuda" or torch.cpu.get_capabilities().get("avx512_bf16")
        self.precision = torch.bfloat16 if is_quick else torch.float32
        self.decay_from = options.tokens * (1 - options.decay)
        width = options.heads * HEAD
        torch.manual_seed(0)
        size = Size(tokenizer.get_vocab_size(), options.layers, width, 2 * width)
        self.model = Llama(size).to(self.device)
        matrices = [each for each in self.model.layers.parameters() if each.ndim == 2]
        others = [each for each in self.model.parameters() if not any(each is m for m in matrices)]
        self.optimizers = [
            *(
                Muon(matrices[part::THREADS], MATRIX_RATE, 0.03, self.precision)
                for part in range(THREADS)
            ),
            torch.optim.AdamW(others, OTHER_RATE, betas=(0.9, 0.98), weight_decay=0),
        ]
        self.progress = Progress()
        self.score = torch.compile(score, dynamic=True, disable=options.no_compile)
        for layer in self.model.layers:
            layer.compile(dynamic=True, disable=options.no_compile)
        self.pool = ThreadPoolExecutor(THREADS)

    def resume(self) -> None:
        """A decay is only resumed toward the same end. Any other starts from before the decay."""
        out, start = self.options.out, self.options.start
        for path in (out / self._decay_name(), out / "stable.pt"):
            if path.exists():
                saved = torch.load(path, map_location=self.device)
                self.model.load_state_dict(saved["model"])
                for optimizer, state in zip(self.optimizers, saved["optimizers"], strict=True):
                    optimizer.load_state_dict(state)
                self.progress = Progress(**saved["progress"])
                return
        if start:
            self.model.load_state_dict(load_file(start))
            with safe_open(start, "pt") as file:
                self.progress = Progress(*(int(file.metadata()[it]) for it in ("tokens", "shard")))

    def save(self) -> None:
        is_stable = self.progress.tokens <= self.decay_from
        path = self.options.out / ("stable.pt" if is_stable else self._decay_name())
        weights, progress = self.model.state_dict(), asdict(self.progress)
        states = [optimizer.state_dict() for optimizer in self.optimizers]
        partial = path.with_suffix(".partial")
        torch.save({"model": weights, "optimizers": states, "progress": progress}, partial)
        partial.replace(path)
        halves = {name: tensor.half().cpu() for name, tensor in weights.items()}
        notes = {name: str(count) for name, count in progress.items()}
        save_file(halves, self.options.out / "builtin.safetensors", notes)
        self.write_gguf()

    def write_gguf(self) -> None:
        size = self.model.size
        config = Config(
            hidden_size=size.width,
            intermediate_size=size.feed_forward,
            max_position_embeddings=size.context,
            num_attention_heads=size.width // HEAD,
            num_hidden_layers=size.layers,
            num_key_value_heads=size.width // HEAD,
            rms_norm_eps=size.epsilon,
            rope_theta=size.rope_theta,
        )
        tensors = ((f"model.{k}", v.cpu().numpy()) for k, v in self.model.state_dict().items())
        path = self.options.out / "builtin.gguf"
        write_llama(path, "builtin", config, vocabulary_of(self.tokenizer), tensors)

    def step(self, group: list[Batch]) -> Tensor:
        """Learns from some batches. Gives their loss, its weight, the wrong rows and all rows."""
        progress = self.progress
        progress.steps += 1
        left = (self.options.tokens - progress.tokens) / (self.options.tokens - self.decay_from)
        rate = min(1, progress.steps / WARM_UP_STEPS, left)
        weight = sum(float(batch.weights.sum()) for batch in group)
        gradients, totals = zip(*self.pool.map(self._gradient, group), strict=True)
        for parameter, *parts in zip(self.model.parameters(), *gradients, strict=True):
            parameter.grad = torch.stack(parts).sum(0) / weight
        torch.nn.utils.clip_grad_norm_(self.model.parameters(), 1)
        for optimizer in self.optimizers:
            optimizer.param_groups[0]["lr"] = optimizer.defaults["lr"] * rate
        list(self.pool.map(lambda optimizer: optimizer.step(), self.optimizers))
        progress.tokens += sum(batch.size for batch in group)
        return torch.stack(totals).sum(0)

    def _gradient(self, batch: Batch) -> tuple[tuple[Tensor, ...], Tensor]:
        tokens, weights = batch.tokens.to(self.device), batch.weights.to(self.device)[:, 1:]
        with torch.autocast(
            self.device, enabled=self.precision == torch.bfloat16, dtype=torch.bfloat16
        ):
            logits = self.model(tokens[:, :-1].contiguous())
        losses, is_right = self.score(logits.flatten(0, 1), tokens[:, 1:].flatten())
        loss = losses @ weights.flatten()
        totals = torch.stack([loss.detach(), weights.sum(), *self._rows(tokens, is_right, weights)])
        return torch.autograd.grad(loss, list(self.model.parameters())), totals

    def _rows(self, tokens: Tensor, is_right: Tensor, weights: Tensor) -> tuple[Tensor, Tensor]:
        """Counts the rows with a wrong token that the grammar doesn't supply, and all rows."""
        starts = tokens[:, :-1] == self.tokenizer.encode("\n").ids[0]
        rows = starts.flatten().cumsum(0).view_as(starts)
        # A drill has no rows.
        counted = (weights == 1) & starts.any(1, keepdim=True)
        wrong = ~is_right.view_as(counted) & counted
        counts = len(rows[wrong].unique()), len(rows[counted].unique())
        return weights.new_tensor(counts[0]), weights.new_tensor(counts[1])

    def _decay_name(self) -> str:
        return f"decay-{self.decay_from:.0f}-{self.options.tokens:.0f}.pt"


def share_cores() -> None:
    """Readies the process for a step's threads."""
    torch.set_num_threads(max(1, torch.get_num_threads() // THREADS))
    # Left alone, glibc hands each tensor back, and page faults take much of a step.
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).mallopt(M_TRIM_THRESHOLD, -1)
        ctypes.CDLL(None).mallopt(M_MMAP_MAX, 0)
        ctypes.CDLL(None).mallopt(M_ARENA_MAX, 1)


def main() -> None:
    options = parse_options()
    options.out.mkdir(parents=True, exist_ok=True)
    share_cores()
    tokenizer = make_tokenizer(json.loads(run_examples("--tokens")))
    run = Run(options, tokenizer)
    run.resume()
    progress, context = run.progress, run.model.size.context
    coming = shards(tokenizer, progress.shard, options.programs, options.workers)
    while progress.tokens < options.tokens:
        started, before = time.monotonic(), progress.tokens
        totals = torch.zeros(4, device=run.device)
        for group in steps(next(coming), options.batch, THREADS, context, progress.shard):
            if progress.tokens < options.tokens:
                totals += run.step(group)
        progress.shard += 1
        run.save()
        # Each program is scored before it is learned, but a written one is like its earlier forms.
        loss, weight, wrong, rows = totals.tolist()
        speed = (progress.tokens - before) / (time.monotonic() - started)
        line = {"tokens": progress.tokens, "loss": round(loss / weight, 4)}
        line |= {"rows_right": round(1 - wrong / rows, 3), "tokens_a_second": round(speed)}
        print(json.dumps(line), file=sys.stderr)
        with (options.out / "log.jsonl").open("a") as log:
            print(json.dumps(line), file=log)
    run.write_gguf()
    print(options.out / "builtin.gguf")


if __name__ == "__main__":
    main()

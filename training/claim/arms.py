"""What each arm of the test learns from a program, and how it is trained."""

import random
from argparse import Namespace
from collections.abc import Callable
from typing import NotRequired, TypedDict

from data import Example, encode, steps
from model import HEAD, Size
from tokenizer import END
from tokenizers import Tokenizer
from torch import Tensor
from train import THREADS, Run

QUESTION = " raises?"
BATCH = 2048
RATE_SHARE = 0.4
"""Of the recipe's learning rate, which is meant for a model that starts from nothing."""


class Program(TypedDict):
    """See examples.ts."""

    part: str
    pair: str
    prompt: str
    violates: bool
    values: NotRequired[str]
    constraints: NotRequired[str]
    run: NotRequired[str]


Pieces = list[tuple[str, float]]
"""Texts, each with how much it counts to predict its tokens."""


def _with_verdict(program: Program, trace: str = "") -> Pieces:
    question = [(program["prompt"], 0.0), (trace, 1.0), (QUESTION, float(bool(trace)))]
    return [*question, (f" {program['violates']}", 1)]


ARMS: dict[str, Callable[[Program], Pieces]] = {
    "code": lambda program: [(program["prompt"].removesuffix(" trace\n") + END, 1)],
    "verdicts": _with_verdict,
    "values": lambda program: _with_verdict(program, program.get("values", "")),
    "constraints": lambda program: _with_verdict(program, program.get("constraints", "")),
    "run": lambda program: _with_verdict(program, program.get("run", "")),
}


def train(
    weights: dict[str, Tensor],
    examples: list[Example],
    tokens: float,
    seed: int,
    *,
    tokenizer: Tokenizer,
    compiles: bool,
) -> dict[str, Tensor]:
    """Goes through the examples, in the seed's order, as often as it takes to see `tokens`."""
    size = Size.of(weights)
    layers, heads = size.layers, size.width // HEAD
    options = Namespace(
        tokens=tokens, decay=0.6, layers=layers, heads=heads, no_compile=not compiles
    )
    run = Run(options, tokenizer)
    run.model.load_state_dict(weights)
    for optimizer in run.optimizers:
        optimizer.defaults["lr"] *= RATE_SHARE
    order = random.Random(seed)
    while run.progress.tokens < tokens:
        shuffled = order.sample(examples, len(examples))
        for group in steps(shuffled, BATCH, THREADS, size.context, order.getrandbits(32)):
            if run.progress.tokens < tokens:
                run.step(group)
    return run.model.state_dict()


def examples_for(arm: str, programs: list[Program], tokenizer: Tokenizer) -> list[Example]:
    return [encode(tokenizer, ARMS[arm](each)) for each in programs if each["part"] == "train"]

"""Reads a training set, and cuts it into batches of tokens."""

import json
import random
from collections import defaultdict
from dataclasses import dataclass
from itertools import cycle
from pathlib import Path
from typing import Any

Messages = list[dict[str, str]]

ROLES = ("system", "user", "assistant")
# Chats of like length are batched together, from among this many batches' worth.
POOL = 8
# Marks the place of a question in a chat template.
QUESTION = "\0"


class Refusal(Exception):
    """The message names the cause and the fix."""


@dataclass(frozen=True)
class Chat:
    tokens: list[int]
    # The fixed prompt is all before the last question. Only the reply is learnt.
    question_at: int
    reply_at: int

    @property
    def cost(self) -> int:
        return len(self.tokens) - self.question_at


def read_chats(path: Path) -> list[Messages]:
    try:
        data = path.read_bytes()
        is_wide = data.startswith((b"\xff\xfe", b"\xfe\xff"))
        lines = data.decode("utf-16" if is_wide else "utf-8-sig").split("\n")
    except OSError as error:
        raise Refusal(f"{path} can't be read: {error.strerror}.") from error
    except UnicodeDecodeError as error:
        raise Refusal(f"{path} is not UTF-8 text. Save it as UTF-8.") from error
    numbered = enumerate(lines, start=1)
    chats = [_read_line(line, f"{path}, line {at}") for at, line in numbered if line.strip()]
    if not chats:
        raise Refusal(f"{path} has no chats.")
    return chats


def _read_line(line: str, where: str) -> Messages:
    try:
        record = json.loads(line)
    except ValueError as error:
        raise Refusal(f"{where} is not JSON: {error}.") from error
    messages = record.get("messages") if isinstance(record, dict) else None
    if not isinstance(messages, list) or not all(map(_is_message, messages)):
        each = f'a "role" ({", ".join(ROLES)}) and a text as its "content"'
        raise Refusal(f'{where} needs "messages": a list, each with {each}.')
    if [message["role"] for message in messages[-2:]] != ["user", "assistant"]:
        raise Refusal(f"{where} must end with a user's message and the assistant's reply.")
    return messages


def _is_message(given: object) -> bool:
    return (
        isinstance(given, dict)
        and given.get("role") in ROLES
        and isinstance(given.get("content"), str)
    )


def tokenize(messages: Messages, tokenizer: Any) -> Chat:
    """The prompt is tokenized apart from the reply, as it is when the model answers."""

    def write(some: Messages, *, opening_reply: bool = False) -> str:
        return tokenizer.apply_chat_template(
            some, tokenize=False, add_generation_prompt=opening_reply
        )

    def encode(text: str) -> list[int]:
        return tokenizer.encode(text, add_special_tokens=False)

    prompt, whole = write(messages[:-1], opening_reply=True), write(messages)
    if not whole.startswith(prompt):
        raise Refusal("This model's chat template rewrites earlier turns, so it can't be used.")
    asked = encode(prompt)
    # A template may add a system message of its own to a chat that has none.
    earlier = messages[:-2] or [{"role": "user", "content": QUESTION}]
    fixed = encode(write(earlier).partition(QUESTION)[0])
    question_at = len(fixed) if asked[: len(fixed)] == fixed else 0
    return Chat(asked + encode(whole.removeprefix(prompt).rstrip()), question_at, len(asked))


def within(chats: list[Chat], budget: int) -> list[Chat]:
    """The first chats that the budget pays for, going round again if there are too few."""
    taken: list[Chat] = []
    for chat in cycle(chats):
        budget -= chat.cost
        if budget < 0:
            break
        taken.append(chat)
    if not taken:
        raise Refusal(f"--tokens is too small: the first chat alone has {chats[0].cost}.")
    return taken


def batched(chats: list[Chat], size: int, seed: int) -> list[list[Chat]]:
    """In a seeded order. The chats of a batch have one fixed prompt, and need little padding."""
    groups: defaultdict[tuple[int, ...], list[Chat]] = defaultdict(list)
    for chat in chats:
        groups[tuple(chat.tokens[: chat.question_at])].append(chat)
    batches = []
    for group in groups.values():
        for start in range(0, len(group), size * POOL):
            pool = sorted(group[start : start + size * POOL], key=lambda chat: chat.cost)
            batches += [pool[at : at + size] for at in range(0, len(pool), size)]
    random.Random(seed).shuffle(batches)
    return batches

"""Tests whether symbolic traces teach a model to find bugs. See docs/researchers/training.md."""

import argparse
import json
import subprocess
import sys
from collections.abc import Iterator
from functools import partial
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "builtin"))
sys.path.append(str(Path(__file__).parents[2] / "tools" / "gguf"))

from arms import ARMS, Program, examples_for, train
from ask import Judge
from data import ROOT, run_examples
from safetensors.torch import load_file, save_file
from tokenizer import make_tokenizer
from train import share_cores

PRIMER_SHARE = 0.25
"""The model has never been asked for a verdict, so all arms start from one that has seen some."""


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("--out", type=Path, default=Path("training/runs/claim"), help="the run's folder")
    add("--start", type=Path, default=ROOT / "model/builtin.safetensors")
    add("--pairs", type=int, default=1500, help="to train on; each test has a tenth as many")
    add("--tokens", type=float, default=300e3, help="for each arm")
    add("--seeds", type=int, default=3)
    add("--no-compile", action="store_true", help="for a machine with no C++ compiler")
    return parser.parse_args()


def write_whole(path: Path, text: str) -> None:
    """A file that exists is finished, so a run that is started again skips it."""
    path.with_suffix(".partial").write_text(text, encoding="utf-8")
    path.with_suffix(".partial").replace(path)


def read_programs(path: Path, pairs: int) -> list[Program]:
    if not path.exists():
        command = ["node", "--import", "tsx", "training/claim/write-examples.ts", str(pairs)]
        write_whole(path, subprocess.check_output(command, cwd=ROOT, encoding="utf-8"))
    return [json.loads(line) for line in path.read_bytes().splitlines()]


def answers(judge: Judge, tests: list[Program]) -> Iterator[dict[str, object]]:
    prompts = [each["prompt"] for each in tests]
    conditions = {"direct": [""] * len(tests), "reasoning": judge.thoughts(prompts)}
    for condition, thoughts in conditions.items():
        verdicts = judge.verdicts(prompts, thoughts)
        for test, thought, said in zip(tests, thoughts, verdicts, strict=True):
            yield {**test, "condition": condition, "thought": thought, "said": said}


def main() -> None:
    options = parse_options()
    options.out.mkdir(parents=True, exist_ok=True)
    share_cores()
    tokenizer = make_tokenizer(json.loads(run_examples("--tokens")))
    programs = read_programs(options.out / "programs.jsonl", options.pairs)
    tests = [each for each in programs if each["part"] != "train"]
    teach = partial(train, tokenizer=tokenizer, compiles=not options.no_compile)

    primed = options.out / "primed.safetensors"
    if not primed.exists():
        verdicts, tokens = examples_for("verdicts", programs, tokenizer), options.tokens
        save_file(teach(load_file(options.start), verdicts, tokens * PRIMER_SHARE, 0), primed)
    for seed in range(1, options.seeds + 1):
        for arm in ARMS:
            path = options.out / f"{arm}-{seed}.jsonl"
            if path.exists():
                continue
            examples = examples_for(arm, programs, tokenizer)
            judge = Judge(teach(load_file(primed), examples, options.tokens, seed), tokenizer)
            lines = (json.dumps({"arm": arm, "seed": seed} | it) for it in answers(judge, tests))
            write_whole(path, "\n".join(lines) + "\n")
            print(path, file=sys.stderr)


if __name__ == "__main__":
    main()

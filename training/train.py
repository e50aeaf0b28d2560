"""Fine-tunes a model on a training set with LoRA, and writes a GGUF file that Lockstep loads."""

import argparse
import math
import os
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

from chats import Refusal, read_chats

sys.path.append(str(Path(__file__).parent.parent / "tools" / "gguf"))


def positive(kind: Callable[[str], float]) -> Callable[[str], float]:
    def number(text: str) -> float:
        if not 0 < kind(text) < math.inf:
            raise argparse.ArgumentTypeError("give a number above 0")
        return kind(text)

    return number


def parse(arguments: list[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="npm run train --", description=__doc__)

    def option(name: str, about: str, kind: Callable[[str], object], usual: object = None) -> None:
        about += "" if usual is None else f" (default: {usual})"
        parser.add_argument(name, type=kind, default=usual, help=about)

    parser.add_argument("set", type=Path, help="a folder from `lockstep export`, or a .jsonl file")
    parser.add_argument("--out", type=Path, required=True, help="for checkpoints and the GGUF")
    option("--model", "a name on the hub, or a folder", str, "HuggingFaceTB/SmolLM2-135M-Instruct")
    option("--tokens", "train on this many, in place of one pass over the set", positive(int))
    option("--batch", "chats in a step, on each device", positive(int), 8)
    option("--rate", "the highest learning rate", positive(float), 1e-3)
    option("--rank", "LoRA's rank", positive(int), 16)
    option("--seed", "for the adapter's first weights and the order of batches", int, 0)
    option("--save-every", "steps between checkpoints", positive(int), 10)
    option("--converter", "llama.cpp's convert_hf_to_gguf.py, for a model not of SmolLM2's", Path)
    parser.add_argument("--keep-merged", action="store_true", help="also write OUT/merged")
    options = parser.parse_args(arguments)
    if not 0 <= options.seed < 2**32:
        parser.error(f"--seed must be from 0 to {2**32 - 1}")
    return options


def main() -> None:
    options = parse(sys.argv[1:])
    conversations = read_chats(options.set / "train.jsonl" if options.set.is_dir() else options.set)
    out = options.out
    if out.is_file() or (any(out.glob("*")) and not (out / "run.json").exists()):
        raise Refusal(f"{out} holds something other than a run. Give a new --out.")

    # These take many seconds to import, so a mistake above is reported first.
    import torch
    from fine_tune import fine_tune

    gpus = torch.cuda.device_count()
    if gpus > 1 and "LOCAL_RANK" not in os.environ:
        launch = [
            "-m",
            "accelerate.commands.launch",
            "--quiet",
            "--multi_gpu",
            f"--num_processes={gpus}",
        ]
        sys.exit(subprocess.run([sys.executable, *launch, *sys.argv]).returncode)
    fine_tune(conversations, options)


if __name__ == "__main__":
    try:
        main()
    except Refusal as refusal:
        print(refusal, file=sys.stderr)
        sys.exit(2)
    except KeyboardInterrupt:
        sys.exit("Stopped. Run the same command to go on from the last checkpoint.")

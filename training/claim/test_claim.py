"""Runs the test of the training claim in miniature, from the shipped weights."""

import json
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]
PROMPT = " program\n1| a={}\n2| assert a<3\n trace\n"


def program(part, number):
    trace = f"1| a={number}\t⇒ a={number}\n"
    fields = {"part": part, "pair": part, "prompt": PROMPT.format(number)}
    return fields | {
        "violates": part == "train",
        "values": trace,
        "constraints": trace,
        "run": trace,
    }


def test_each_arm_learns_what_it_is_shown(tmp_path):
    programs = [program("train", number) for number in range(64)] + [program("seen", 70)]
    (tmp_path / "programs.jsonl").write_text("\n".join(map(json.dumps, programs)))
    options = [f"--out={tmp_path}", "--tokens=24e3", "--seeds=1", "--no-compile"]
    subprocess.run([sys.executable, ROOT / "training/claim/main.py", *options], check=True)

    def answers(arm):
        lines = (tmp_path / f"{arm}-1.jsonl").read_text().splitlines()
        return {each["condition"]: each for each in map(json.loads, lines)}

    assert answers("verdicts")["direct"]["said"]
    assert answers("verdicts")["direct"]["thought"] == ""
    assert answers("values")["reasoning"]["said"]
    assert answers("values")["reasoning"]["thought"] == "1| a=70\t⇒ a=70\n"
    assert set(answers("code")) == {"direct", "reasoning"}

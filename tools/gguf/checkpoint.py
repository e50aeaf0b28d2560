"""Reads a model from a folder in Hugging Face's layout."""

import json
from collections.abc import Iterator
from dataclasses import fields
from pathlib import Path
from typing import Any

import ml_dtypes  # noqa: F401  (importing it teaches NumPy bfloat16)
import numpy as np
from llama import Config, Tensor, Vocabulary
from safetensors import safe_open

DESCRIPTION_FILES = ["config.json", "tokenizer.json", "tokenizer_config.json"]
WEIGHTS_FILE = "model.safetensors"


def read_config(folder: Path) -> Config:
    config = _read_json(folder / "config.json")
    # Transformers 5 saves these in a group, and earlier versions beside the rest.
    config |= config.get("rope_parameters") or {}
    is_scaled = config.get("rope_scaling") or config.get("rope_type", "default") != "default"
    if config.get("model_type") != "llama" or is_scaled:
        raise ValueError("Only the Llama architecture, without RoPE scaling, can be converted.")
    return Config(**{field.name: config[field.name] for field in fields(Config)})


def read_vocabulary(folder: Path) -> Vocabulary:
    tokenizer = _read_json(folder / "tokenizer.json")
    settings = _read_json(folder / "tokenizer_config.json")
    if (template := folder / "chat_template.jinja").is_file():
        settings["chat_template"] = template.read_text(encoding="utf-8")
    splitters = (tokenizer["pre_tokenizer"] or {}).get("pretokenizers", [])
    if [splitter["type"] for splitter in splitters] != ["Digits", "ByteLevel"]:
        raise ValueError("Only a tokenizer that splits text as SmolLM's does can be converted.")
    if "chat_template" not in settings:
        raise ValueError("It has no chat template. Choose an instruction-tuned model.")

    added = tokenizer["added_tokens"]
    ids = tokenizer["model"]["vocab"] | {token["content"]: token["id"] for token in added}
    return Vocabulary(
        tokens=sorted(ids, key=ids.__getitem__),
        merges=[
            merge if isinstance(merge, str) else " ".join(merge)
            for merge in tokenizer["model"]["merges"]
        ],
        control={token["id"] for token in added if token["special"]},
        bos=ids[settings["bos_token"]],
        eos=ids[settings["eos_token"]],
        chat_template=settings["chat_template"],
    )


def read_tensors(folder: Path) -> Iterator[tuple[str, Tensor]]:
    with safe_open(folder / WEIGHTS_FILE, framework="numpy") as weights:
        for name in weights.offset_keys():
            yield name, weights.get_tensor(name).astype(np.float32)


def _read_json(path: Path) -> dict[str, Any]:
    return json.loads(path.read_text(encoding="utf-8"))

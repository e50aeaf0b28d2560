"""Turns a fine-tuned model into a GGUF file at Q8_0."""

import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

import checkpoint
from chats import Refusal
from llama import write_llama

Writer = Callable[[Any, Path, str], None]


def writer_for(base: Path, tokenizer: Any, converter: Path | None) -> Writer:
    """Refuses now, and not after hours of training, if the result couldn't be converted."""
    if converter is not None:
        if not converter.is_file():
            raise Refusal(f"There is no converter at {converter}.")
        return lambda model, path, name: _convert(converter, model, tokenizer, path, name)
    try:
        config, vocabulary = checkpoint.read_config(base), checkpoint.read_vocabulary(base)
    except (KeyError, OSError, ValueError) as error:
        advice = "For this model, give --converter the path of llama.cpp's convert_hf_to_gguf.py."
        raise Refusal(f"{error} {advice}") from error

    def write(model: Any, path: Path, name: str) -> None:
        # An output layer that is tied to the embeddings is listed only once here, as GGUF wants.
        tensors = ((key, it.detach().float().cpu().numpy()) for key, it in model.named_parameters())
        write_llama(path, name, config, vocabulary, tensors)

    return write


def _convert(converter: Path, model: Any, tokenizer: Any, path: Path, name: str) -> None:
    with tempfile.TemporaryDirectory(dir=path.parent) as folder:
        model.save_pretrained(folder)
        tokenizer.save_pretrained(folder)
        options = ["--outtype", "q8_0", "--model-name", name, "--outfile", path]
        if subprocess.run([sys.executable, converter, folder, *options]).returncode != 0:
            raise Refusal(f"{converter} failed. The training is kept: run this again to convert.")

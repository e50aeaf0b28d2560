"""One run, from a training set to a GGUF file. It goes on from its last checkpoint."""

import hashlib
import json
from argparse import Namespace
from pathlib import Path
from typing import Any

import torch
from chats import Chat, Messages, Refusal, batched, tokenize, within
from huggingface_hub import snapshot_download
from memory import memory_callbacks
from peft import LoraConfig
from quantize import writer_for
from trainer import SharedPromptTrainer, as_dataset, collate
from transformers import AutoModelForCausalLM, PreTrainedTokenizerFast, set_seed
from trl.trainer.sft_config import SFTConfig

RUN_FORMAT = "lockstep.training-run/1"
# What a run can't change and go on.
SETTLED = ("model", "tokens", "batch", "rate", "rank", "seed")
MODEL_FILES = ["*.json", "*.jinja", "*.safetensors", "*.model", "merges.txt"]


def fine_tune(conversations: list[Messages], options: Namespace) -> None:
    base = _fetch(options.model)
    if not (any(base.glob("model*.safetensors")) and (base / "tokenizer.json").is_file()):
        raise Refusal(f"{options.model} lacks model.safetensors or tokenizer.json.")
    # AutoTokenizer would rebuild it, without SmolLM2's rule for digits.
    tokenizer = PreTrainedTokenizerFast.from_pretrained(base)
    if not tokenizer.chat_template:
        raise Refusal(f"{options.model} has no chat template. Choose an instruction-tuned model.")
    write_gguf = writer_for(base, tokenizer, options.converter)
    chats = [tokenize(messages, tokenizer) for messages in conversations]
    if options.tokens:
        chats = within(chats, options.tokens)

    trainer = make_trainer(base, tokenizer, batched(chats, options.batch, options.seed), options)
    record = _record(conversations, chats, options, trainer.args.world_size)
    with trainer.accelerator.main_process_first():
        _claim(options.out, record)
    print(f"Training on {trainer.args.device}.")
    trainer.train(resume_from_checkpoint=_last_checkpoint(options.out))
    if trainer.is_world_process_zero():
        name = f"{Path(options.model).name}-{options.out.resolve().name}"
        path = options.out / f"{name}-Q8_0.gguf"
        model: Any = trainer.accelerator.unwrap_model(trainer.model)
        merged = model.merge_and_unload()
        if options.keep_merged:
            merged.save_pretrained(options.out / "merged")
            tokenizer.save_pretrained(options.out / "merged")
        write_gguf(merged, path, name)
        print(f"Trained on {record['chats']} chats and {record['tokens']} tokens.\n{path}")


def make_trainer(
    base: Path, tokenizer: Any, batches: list[list[Chat]], options: Namespace
) -> SharedPromptTrainer:
    set_seed(options.seed)
    settings = SFTConfig(
        output_dir=str(options.out),
        num_train_epochs=1,
        per_device_train_batch_size=1,
        learning_rate=options.rate,
        warmup_steps=0.05,
        seed=options.seed,
        bf16=_has_bfloat16(),
        use_cpu=not torch.accelerator.is_available(),
        # Recomputing a layer would add its keys to the shared prompt's cache a second time.
        activation_checkpointing=False,
        ddp_find_unused_parameters=False,
        dataset_kwargs={"skip_prepare_dataset": True},
        remove_unused_columns=False,
        save_steps=options.save_every,
        save_total_limit=2,
        logging_steps=10,
        report_to="none",
    )
    adapter = LoraConfig(
        r=options.rank,
        lora_alpha=2 * options.rank,
        target_modules="all-linear",
        task_type="CAUSAL_LM",
    )
    return SharedPromptTrainer(
        AutoModelForCausalLM.from_pretrained(base, dtype=torch.float32),
        args=settings,
        train_dataset=as_dataset(batches),
        data_collator=collate,
        processing_class=tokenizer,
        peft_config=adapter,
        callbacks=memory_callbacks(),
    )


def _has_bfloat16() -> bool:
    """Only where it beats float32: not emulated, and not on an Intel CPU that lacks AMX."""
    if torch.cuda.is_available():
        return torch.cuda.is_bf16_supported(including_emulation=False)
    if torch.accelerator.is_available():
        return False
    cpu = torch.cpu.get_capabilities()
    intel = "Intel" in cpu.get("cpu_name", "")
    return bool(cpu.get("amx_bf16" if intel else "avx512_bf16"))


def _fetch(model: str) -> Path:
    if Path(model).is_dir():
        return Path(model)
    try:
        return Path(snapshot_download(model, allow_patterns=MODEL_FILES))
    except (OSError, ValueError) as error:
        raise Refusal(f"{model} is no folder here, and can't be downloaded: {error}") from error


def _record(
    conversations: list[Messages], chats: list[Chat], options: Namespace, devices: int
) -> dict[str, Any]:
    data = hashlib.sha256(json.dumps(conversations).encode()).hexdigest()
    settings = {name: getattr(options, name) for name in SETTLED}
    return {
        "format": RUN_FORMAT,
        "settings": settings | {"data": data, "devices": devices},
        "chats": len(chats),
        "tokens": sum(chat.cost for chat in chats),
    }


def _claim(folder: Path, record: dict[str, Any]) -> None:
    path = folder / "run.json"
    if _last_checkpoint(folder) is None:
        folder.mkdir(parents=True, exist_ok=True)
        path.write_text(json.dumps(record, indent=2) + "\n")
        return
    try:
        earlier = json.loads(path.read_text())["settings"]
    except (KeyError, OSError, ValueError) as error:
        raise Refusal(f"{path} is damaged, so the run can't go on. Give a new --out.") from error
    changed = [name for name, value in record["settings"].items() if earlier.get(name) != value]
    if changed:
        what = " and ".join(changed)
        raise Refusal(f"{folder} was begun with other {what}. Use the same, or give a new --out.")


def _last_checkpoint(folder: Path) -> str | None:
    """The trainer writes its state last, so a checkpoint with none was cut short."""
    whole = [state.parent for state in folder.glob("checkpoint-*/trainer_state.json")]
    steps = [int(step) for path in whole if (step := path.name.partition("-")[2]).isdigit()]
    return str(folder / f"checkpoint-{max(steps)}") if steps else None

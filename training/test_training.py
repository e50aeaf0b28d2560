"""Trains a tiny model with random weights and SmolLM2's tokenizer. `npm run test:training`."""

import json
import os
import re
import subprocess
import sys

import gguf
import pytest
import torch
import train
from chats import Chat, Refusal, batched, read_chats, tokenize, within
from fine_tune import fine_tune, make_trainer
from huggingface_hub import hf_hub_download
from trainer import as_dataset, collate
from transformers import AutoTokenizer, LlamaConfig, LlamaForCausalLM

FIXED = [{"role": "system", "content": "Double it."}]
CHATS = [
    [*FIXED, {"role": "user", "content": f"{n}"}, {"role": "assistant", "content": f"{n * 2}!"}]
    for n in range(0, 160, 10)
]


@pytest.fixture(scope="module")
def base(tmp_path_factory):
    folder = tmp_path_factory.mktemp("tiny")
    for name in ["tokenizer.json", "tokenizer_config.json"]:
        hf_hub_download("HuggingFaceTB/SmolLM2-135M-Instruct", name, local_dir=folder)
    sizes = {"hidden_size": 32, "intermediate_size": 32, "num_hidden_layers": 2}
    config = LlamaConfig(vocab_size=49152, num_attention_heads=2, tie_word_embeddings=True, **sizes)
    LlamaForCausalLM(config).save_pretrained(folder)
    return folder


def arguments(base, out, *more):
    return ["set.jsonl", "--model", str(base), "--out", str(out), "--batch", "2", *more]


def weights_in(folder):
    [path] = folder.glob("*-Q8_0.gguf")
    return {tensor.name: tensor.data.tobytes() for tensor in gguf.GGUFReader(path).tensors}


def test_sharing_the_prompt_changes_neither_loss_nor_gradients(base, tmp_path, monkeypatch):
    monkeypatch.setattr("fine_tune._has_bfloat16", lambda: False)
    tokenizer = AutoTokenizer.from_pretrained(base)
    chats = [tokenize(messages, tokenizer) for messages in (CHATS[0], CHATS[-1])]
    assert tokenizer.decode(chats[1].tokens[chats[1].reply_at :]) == "300!<|im_end|>"
    assert chats[0].question_at > 0
    trainer = make_trainer(base, tokenizer, [chats], train.parse(arguments(base, tmp_path)))
    learnt = [each for each in trainer.model.parameters() if each.requires_grad]

    def measure(batch):
        loss = trainer.compute_loss(trainer.model, collate(as_dataset([batch]).to_list()))
        return loss, torch.autograd.grad(loss, learnt)

    unshared = [Chat(chat.tokens, 0, chat.reply_at) for chat in chats]
    torch.testing.assert_close(measure(chats), measure(unshared))


def test_a_stopped_run_goes_on_to_the_same_weights(base, tmp_path, monkeypatch):
    def options(name, *more):
        return train.parse(arguments(base, tmp_path / name, "--save-every", "2", *more))

    fine_tune(CHATS, options("whole"))
    steps = []

    def count(self, args, state, control, **_):
        steps.append(state.global_step)
        if steps == [0, 1, 2, 3, 4, 5]:
            raise KeyboardInterrupt

    monkeypatch.setattr("transformers.DefaultFlowCallback.on_step_begin", count)
    with pytest.raises(KeyboardInterrupt):
        fine_tune(CHATS, options("stopped"))
    (tmp_path / "stopped" / "checkpoint-6").mkdir()
    with pytest.raises(Refusal, match="begun with other rate"):
        fine_tune(CHATS, options("stopped", "--rate", "0.1"))
    fine_tune(CHATS, options("stopped"))
    assert steps[6:] == [4, 5, 6, 7]
    assert weights_in(tmp_path / "stopped") == weights_in(tmp_path / "whole")

    fine_tune(CHATS, options("stopped"))
    assert len(steps) == 10
    assert weights_in(tmp_path / "stopped") == weights_in(tmp_path / "whole")
    fine_tune(CHATS[:4], options("other"))
    assert weights_in(tmp_path / "other") != weights_in(tmp_path / "whole")


def test_two_processes_share_a_run(base, tmp_path):
    lines = [json.dumps({"messages": messages}) + "\n" for messages in CHATS]
    (tmp_path / "set.jsonl").write_text("".join(lines))
    launch = ["-m", "torch.distributed.run", "--standalone", "--local-addr=127.0.0.1"]
    command = [sys.executable, *launch, "--nproc-per-node=2", train.__file__]
    environment = os.environ | {"CUDA_VISIBLE_DEVICES": ""}
    subprocess.run([*command, *arguments(base, "out")], cwd=tmp_path, env=environment, check=True)
    assert json.loads((tmp_path / "out" / "run.json").read_text())["settings"]["devices"] == 2
    assert (tmp_path / "out" / "checkpoint-4").is_dir()
    assert "token_embd.weight" in weights_in(tmp_path / "out")


def test_a_templates_own_system_message_is_a_fixed_prompt(base):
    tokenizer = AutoTokenizer.from_pretrained(base)
    chat = tokenize(CHATS[1][1:], tokenizer)
    assert tokenizer.decode(chat.tokens[chat.question_at :]).startswith("10<|im_end|>")


def test_a_budget_counts_all_but_the_fixed_prompt_and_goes_round():
    chats = [Chat([1] * 9, 5, 7), Chat([2] * 11, 5, 7)]
    assert [chat.cost for chat in within(chats, 19)] == [4, 6, 4]
    with pytest.raises(Refusal, match="too small"):
        within(chats, 3)


def test_a_batch_has_one_fixed_prompt():
    chats = [Chat([n % 2, n, n], 1, 2) for n in range(10)]
    batches = batched(chats, 3, seed=0)
    assert sorted(chat.tokens[1] for batch in batches for chat in batch) == list(range(10))
    assert all(len({chat.tokens[0] for chat in batch}) == 1 for batch in batches)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "has no chats"),
        ("\n{", "line 2 is not JSON"),
        ('{"text": "hi"}', 'line 1 needs "messages"'),
        (json.dumps({"messages": FIXED}), "must end with a user's message"),
    ],
)
def test_a_bad_set_is_refused_by_its_line(tmp_path, text, message):
    (tmp_path / "set.jsonl").write_text(text)
    with pytest.raises(Refusal, match=re.escape(message)):
        read_chats(tmp_path / "set.jsonl")

"""A Llama, with the tensor names that Hugging Face gives it."""

from dataclasses import dataclass

import torch
from attention import attend
from torch import Tensor, nn
from torch.nn import functional

HEAD = 64


@dataclass(frozen=True)
class Size:
    vocabulary: int
    layers: int
    width: int
    feed_forward: int
    context: int = 4096
    rope_theta: float = 50_000
    epsilon: float = 1e-5

    @staticmethod
    def of(weights: dict[str, Tensor]) -> "Size":
        vocabulary, width = weights["embed_tokens.weight"].shape
        layers = sum(name.endswith("q_proj.weight") for name in weights)
        return Size(vocabulary, layers, width, len(weights["layers.0.mlp.up_proj.weight"]))


def _linear(inputs: int, outputs: int) -> nn.Linear:
    return nn.Linear(inputs, outputs, bias=False)


def _rotate(heads: Tensor, cos: Tensor, sin: Tensor) -> Tensor:
    first, second = heads.chunk(2, dim=-1)
    return torch.cat((first * cos - second * sin, second * cos + first * sin), dim=-1).type_as(
        heads
    )


class Attention(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.q_proj = _linear(width, width)
        self.k_proj = _linear(width, width)
        self.v_proj = _linear(width, width)
        self.o_proj = _linear(width, width)

    def forward(self, x: Tensor, cos: Tensor, sin: Tensor) -> Tensor:
        q, k, v = (
            project(x).unflatten(-1, (-1, HEAD))
            for project in (self.q_proj, self.k_proj, self.v_proj)
        )
        q, k, v = (part.transpose(1, 2) for part in (_rotate(q, cos, sin), _rotate(k, cos, sin), v))
        return self.o_proj(attend(q, k, v).transpose(1, 2).flatten(2))


class FeedForward(nn.Module):
    def __init__(self, width: int, inner: int) -> None:
        super().__init__()
        self.gate_proj = _linear(width, inner)
        self.up_proj = _linear(width, inner)
        self.down_proj = _linear(inner, width)

    def forward(self, x: Tensor) -> Tensor:
        return self.down_proj(functional.silu(self.gate_proj(x)) * self.up_proj(x))


class Block(nn.Module):
    def __init__(self, size: Size) -> None:
        super().__init__()
        self.input_layernorm = nn.RMSNorm(size.width, size.epsilon)
        self.self_attn = Attention(size.width)
        self.post_attention_layernorm = nn.RMSNorm(size.width, size.epsilon)
        self.mlp = FeedForward(size.width, size.feed_forward)
        # Each block starts as the identity.
        nn.init.zeros_(self.self_attn.o_proj.weight)
        nn.init.zeros_(self.mlp.down_proj.weight)

    def forward(self, x: Tensor, cos: Tensor, sin: Tensor) -> Tensor:
        x = x + self.self_attn(self.input_layernorm(x), cos, sin)
        return x + self.mlp(self.post_attention_layernorm(x))


class Llama(nn.Module):
    def __init__(self, size: Size) -> None:
        super().__init__()
        self.size = size
        self.embed_tokens = nn.Embedding(size.vocabulary, size.width)
        self.layers = nn.ModuleList(Block(size) for _ in range(size.layers))
        self.norm = nn.RMSNorm(size.width, size.epsilon)
        nn.init.normal_(self.embed_tokens.weight, std=0.05)

    def forward(self, tokens: Tensor) -> Tensor:
        """The logits of the token after each one. The embeddings serve as the output layer too."""
        speeds = self.size.rope_theta ** -(torch.arange(0, HEAD, 2, device=tokens.device) / HEAD)
        angles = torch.arange(tokens.shape[1], device=tokens.device)[:, None, None] * speeds
        cos, sin = angles.cos(), angles.sin()
        x = self.embed_tokens(tokens)
        for layer in self.layers:
            x = layer(x, cos, sin)
        return functional.linear(self.norm(x), self.embed_tokens.weight)

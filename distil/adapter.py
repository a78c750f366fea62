"""Tunes MiniLM to tell requests apart, with a low-rank adapter: `python -m distil.adapter`.

MiniLM was trained to find texts on one topic, so it takes "book a table" and "cancel the table"
for much the same. Here each wording is drawn to the mean of its intent's other wordings.
"""

import random
from collections import defaultdict
from collections.abc import Iterator, Sequence

import torch
from torch import Tensor, nn
from torch.nn.functional import cross_entropy, normalize
from transformers import AutoModel, AutoTokenizer

from distil.background import read_background
from pento_nlu.learned.tables import rounded, write_table

_MODEL = "sentence-transformers/all-MiniLM-L6-v2"
_RANK = 24
_STEPS = 4200
_BATCH = 32
_RATE = 2e-3
_SHARPNESS = 20  # the factor from cosines to log odds
_LOYALTY = 1.0  # the weight of staying close to MiniLM, for topics that the background lacks
_LEVELS = 15  # to either side of zero, to which the weights are rounded


class Adapted(nn.Module):
    """A linear layer that is frozen, with a low-rank change that is learned."""

    def __init__(self, frozen: nn.Linear) -> None:
        super().__init__()
        self.frozen = frozen
        self.down = nn.Linear(frozen.in_features, _RANK, bias=False)
        self.up = nn.Linear(_RANK, frozen.out_features, bias=False)
        nn.init.zeros_(self.up.weight)

    def forward(self, inputs: Tensor) -> Tensor:
        return self.frozen(inputs) + self.up(self.down(inputs))


def batches(pieces: Sequence[list[int]]) -> Iterator[list[int]]:
    """Deals out each row once, in batches of sentences of one length."""
    by_length = defaultdict(list)
    for row in random.sample(range(len(pieces)), len(pieces)):
        by_length[len(pieces[row])].append(row)
    cut = [rows[at:][:_BATCH] for rows in by_length.values() for at in range(0, len(rows), _BATCH)]
    return iter(random.sample(cut, len(cut)))


def train(model: nn.Module, pieces: Sequence[list[int]], intents: Tensor) -> None:
    def encoded(rows: list[int]) -> Tensor:
        states = model(torch.tensor([pieces[row] for row in rows])).last_hidden_state
        return normalize(states.mean(dim=1))

    first = torch.zeros(len(pieces), model.config.hidden_size)
    with torch.no_grad():
        for rows in batches(pieces):
            first[rows] = encoded(rows)
    latest = first.clone()
    learned = [weight for weight in model.parameters() if weight.requires_grad]
    optimiser = torch.optim.AdamW(learned, weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, _RATE, _STEPS, pct_start=0.1)
    endless = (rows for _ in range(_STEPS) for rows in batches(pieces) if len(rows) > _BATCH // 4)
    model.train()
    for _, rows in zip(range(_STEPS), endless, strict=False):
        vectors, own = encoded(rows), intents[rows]
        sums = torch.zeros(intents.max() + 1, latest.shape[1]).index_add_(0, intents, latest)
        to_own = (vectors * normalize(sums[own] - latest[rows])).sum(dim=1, keepdim=True)
        cosines = (vectors @ normalize(sums).T).scatter(1, own[:, None], to_own)
        drift = 1 - (vectors * first[rows]).sum(dim=1).mean()
        optimiser.zero_grad()
        (cross_entropy(_SHARPNESS * cosines, own) + _LOYALTY * drift).backward()
        nn.utils.clip_grad_norm_(learned, 1.0)
        optimiser.step()
        schedule.step()
        latest[rows] = vectors.detach()


def build() -> None:
    torch.manual_seed(0)
    random.seed(0)
    background = read_background("en", "trades.txt")
    model = AutoModel.from_pretrained(_MODEL, add_pooling_layer=False).requires_grad_(False)
    layers = {name: Adapted(m) for name, m in model.named_modules() if isinstance(m, nn.Linear)}
    for name, layer in layers.items():
        model.set_submodule(name, layer)
    texts = list(map(" ".join, background.sentences))
    pieces = AutoTokenizer.from_pretrained(_MODEL)(texts)["input_ids"]
    train(model, pieces, torch.tensor(background.intents))
    halves = {
        f"{name}.{half}": weights.detach().numpy()
        for name, layer in layers.items()
        for half, weights in (("down", layer.down.weight), ("up", layer.up.weight.T))
    }
    write_table("adapter", "en", {}, rounded(halves, _LEVELS))


if __name__ == "__main__":
    build()

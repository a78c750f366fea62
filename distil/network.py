"""One member of the request tagger in PyTorch, and its weights as the numpy tagger reads them."""

from collections.abc import Sequence

import torch
from torch import Tensor, nn

from pento_nlu.archive import Arrays
from pento_nlu.learned.tables import rounded
from pento_nlu.learned.tagger import LAYERS, Tag

_WIDTH = 96
_LEVELS = 63
_FORGOTTEN_WORDS = 0.2
_UNKNOWN_WORDS = 0.01
_UNLISTED_WORDS = 0.08


class Member(nn.Module):
    def __init__(self, dimensions: int, words: int, endings: int, classes: int) -> None:
        super().__init__()
        self.meaning = nn.Linear(dimensions, _WIDTH, bias=False)
        self.words = nn.Embedding(words + 1, _WIDTH)
        self.endings = nn.Embedding(endings + 1, _WIDTH)
        self.classes = nn.Linear(classes, _WIDTH, bias=False)
        self.layers = nn.ModuleList(
            nn.LSTM(_WIDTH * (2 if layer else 1), _WIDTH, batch_first=True, bidirectional=True)
            for layer in range(LAYERS)
        )
        self.whole = nn.Linear(2 * _WIDTH, _WIDTH)
        self.token = nn.Linear(2 * _WIDTH, _WIDTH, bias=False)
        self.out = nn.Linear(_WIDTH, len(Tag) + 1)
        self.dropout = nn.Dropout(0.2)
        nn.init.normal_(self.meaning.weight, std=0.4)
        nn.init.normal_(self.classes.weight, std=0.1)
        nn.init.normal_(self.words.weight, std=0.1)
        nn.init.normal_(self.endings.weight, std=0.1)

    def forward(self, vectors: Tensor, words: Tensor, endings: Tensor, classes: Tensor) -> Tensor:
        """Scores each token as `RequestTagger.scores` does, for sentences of one length."""
        if self.training:
            # So it learns to read a word by its vector alone, and to do without even that.
            chance = torch.rand(words.shape)
            words = words * (chance > _FORGOTTEN_WORDS)
            vectors = vectors * (chance > _UNKNOWN_WORDS)[..., None]
            # Nor does every lexicon know the same words.
            classes = classes * (torch.rand(words.shape) > _UNLISTED_WORDS)[..., None]
        states = self.meaning(vectors) + self.words(words) + self.endings(endings)
        states = states + self.classes(classes)
        for layer in self.layers:
            states, _ = layer(self.dropout(states))
        hidden = self.token(states) + self.whole(states.amax(dim=1, keepdim=True))
        return self.out(hidden.relu()).float()

    def matrices(self) -> dict[str, Tensor]:
        named = {"words": self.words.weight, "endings": self.endings.weight}
        named |= {
            name: getattr(self, name).weight.T
            for name in ("meaning", "classes", "whole", "token", "out")
        }
        named |= {"whole.bias": self.whole.bias[None], "out.bias": self.out.bias[None]}
        halved = torch.tensor([0.5, 0.5, 1, 0.5]).repeat_interleave(_WIDTH)
        for number, layer in enumerate(self.layers):
            # Each weight of the forward direction is stacked on that of the backward one.
            both = [torch.stack(pair) for pair in zip(*layer.all_weights, strict=True)]
            named[f"input{number}"] = both[0].mT * halved
            named[f"recurrent{number}"] = both[1].mT * halved
            named[f"bias{number}"] = (both[2] + both[3])[:, None] * halved
        return named


def quantised(members: Sequence[Member]) -> Arrays:
    """Returns the members' weights side by side, as bytes with a step for each row."""
    matrices = [member.matrices() for member in members]
    stacked = {name: torch.stack([own[name] for own in matrices]) for name in matrices[0]}
    return rounded({name: weights.detach().numpy() for name, weights in stacked.items()}, _LEVELS)

"""Fine-tunes a pretrained model as a tagger, too large to bundle, and keeps its lessons.

`python -m distil.tutor` writes what it makes of many scrambled sentences to `build/`. The bundled
taggers learn from that what the pretrained model knows of the language.
"""

import random
from collections import defaultdict
from collections.abc import Iterator, Sequence

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits as cross_entropy
from transformers import AutoModel, AutoTokenizer

from distil.lessons import HINTS, Lesson, write_lessons
from distil.marked import Sentence, marks_of, split_sentences, words_of
from distil.scrambles import Scrambles
from distil.teachers import TEACHERS
from distil.variations import Variations
from pento_nlu.learned.vectors import word_vectors

_VARIATIONS = {"en": 17_000, "de": 7_000}
_SCRAMBLES = {"en": 70_000, "de": 30_000}
_HINTING_LAYER = 8


class Tutor(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.pieces = AutoTokenizer.from_pretrained(TEACHERS["de"])
        self.encoder = AutoModel.from_pretrained(
            TEACHERS["de"], hidden_dropout_prob=0, attention_probs_dropout_prob=0
        )
        self.encoder.embeddings.requires_grad_(False)
        self.out = nn.Linear(self.encoder.config.hidden_size, 1)

    def batches(
        self, texts: Sequence[list[str]], size: int
    ) -> Iterator[tuple[list[int], Tensor, Tensor]]:
        """The texts' numbers, their pieces, and which pieces start a word, without padding."""
        encodings = self.pieces(list(texts), is_split_into_words=True).encodings
        by_length = defaultdict(list)
        for number, encoding in enumerate(encodings):
            by_length[len(encoding)].append(number)
        groups = [g[i : i + size] for g in by_length.values() for i in range(0, len(g), size)]
        for numbers in random.Random(0).sample(groups, len(groups)):
            words = np.array([encodings[number].word_ids for number in numbers], float)
            starts = ~np.isnan(words) & (words != np.roll(words, 1, axis=1))
            yield numbers, torch.tensor([encodings[n].ids for n in numbers]), torch.tensor(starts)

    def forward(self, pieces: Tensor, starts: Tensor) -> tuple[Tensor, Tensor]:
        """The log odds of each word of a batch, and its state in a middle layer."""
        with torch.autocast("cpu", torch.bfloat16):
            states = self.encoder(pieces, output_hidden_states=True).hidden_states
            return self.out(states[-1][starts])[:, 0].float(), states[_HINTING_LAYER][
                starts
            ].float()


def fine_tune(tutor: Tutor, sentences: Sequence[Sentence]) -> None:
    batches = list(tutor.batches([words_of(sentence) for sentence in sentences], 40))
    weights = [weight for weight in tutor.parameters() if weight.requires_grad]
    optimiser = torch.optim.AdamW(weights, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, 1.5e-4, len(batches), pct_start=0.1, anneal_strategy="linear"
    )
    for numbers, *inputs in batches:
        marks = torch.tensor([float(mark) for n in numbers for mark in marks_of(sentences[n])])
        optimiser.zero_grad()
        cross_entropy(tutor(*inputs)[0], marks).backward()
        nn.utils.clip_grad_norm_(weights, 1.0)
        optimiser.step()
        schedule.step()


@torch.no_grad()
def lessons(tutor: Tutor, texts: Sequence[list[str]]) -> Iterator[Lesson]:
    sample = torch.cat([tutor(*inputs)[1] for _, *inputs in tutor.batches(texts[:1000], 128)])
    _, spreads, axes = torch.pca_lowrank(sample, HINTS)
    centre, projection = sample.mean(0), axes / spreads * len(sample) ** 0.5
    for numbers, *inputs in tutor.batches(texts, 96):
        odds, states = tutor(*inputs)
        targets = torch.column_stack([odds.sigmoid(), (states - centre) @ projection])
        rows = targets.half().split([len(texts[number]) for number in numbers])
        yield from (Lesson(texts[n], row.numpy()) for n, row in zip(numbers, rows, strict=True))


def main() -> None:
    torch.manual_seed(0)
    training: list[Sentence] = []
    scrambles = {}
    for code, count in _VARIATIONS.items():
        sentences, _ = split_sentences(code)
        variations = Variations(code, sentences, seed=1)
        training += [*sentences, *filter(None, (variations.draw() for _ in range(count)))]
        source = Scrambles(code, sentences, variations, word_vectors(code))
        scrambles[code] = [source.draw() for _ in range(_SCRAMBLES[code])]
    tutor = Tutor()
    fine_tune(tutor, training)
    for code, texts in scrambles.items():
        write_lessons(code, list(lessons(tutor.to(torch.bfloat16), texts)))


if __name__ == "__main__":
    main()

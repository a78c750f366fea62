"""Trains a request tagger: `python -m distil.tagger en`."""

import random
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import compress

import numpy as np
import torch
from scipy.optimize import minimize
from scipy.special import log_softmax
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy

from distil.lexicons import known_in, known_to_its_robot
from distil.marked import Sentence, is_request, split_sentences, words_of
from distil.network import Member, quantised
from distil.variations import Variations
from pento_nlu.arrays import FloatArray
from pento_nlu.learned.tables import write_table
from pento_nlu.learned.tagger import ENDING, WITHIN, RequestTagger, Spellings, class_name
from pento_nlu.learned.vectors import word_vectors

_MEMBERS_AND_STEPS = {"en": (3, 22000), "de": (3, 18000)}
_WORDS = 3000
_ENDINGS = 250
_CLASSES = 256
_BATCH = 48
_USUAL_LENGTH = 12
_HAS_BFLOAT = torch.backends.cpu.get_cpu_capability() == "AVX512"  # else the LSTM refuses it


def common_spellings(language_code: str, variations: Variations) -> dict[str, list[str]]:
    texts = [words_of(variations.draw()) for _ in range(20_000)]
    words = Counter(word for text in texts for word in text)
    endings = Counter(word[-size:] for word in words for size in (ENDING - 1, ENDING))
    known = (phrase for text in texts for phrase in known_in(text, language_code))
    classes = Counter(class_name(entry.word_class, end - start) for start, end, entry in known)
    return {
        "words": [word for word, _ in words.most_common(_WORDS)],
        "endings": [ending for ending, _ in endings.most_common(_ENDINGS)],
        "classes": [name for name, _ in classes.most_common(_CLASSES)],
    }


def batches(
    language_code: str, variations: Variations, spellings: Spellings
) -> Iterator[list[Tensor]]:
    """Yields batches of the network's inputs and the tags, each of sentences of one length."""
    vectors = word_vectors(language_code)
    vector = cache(lambda word: vectors.embed([word])[0])
    waiting: dict[int, list[Sentence]] = defaultdict(list)
    for sentence in filter(None, iter(variations.draw, None)):
        length = len(sentence)
        waiting[length].append(sentence)
        if len(waiting[length]) == _BATCH:
            batch = waiting.pop(length)
            words, tags = zip(*(word for each in batch for word in each), strict=True)
            known = (known_to_its_robot(each, language_code) for each in batch)
            classes = np.concatenate([spellings.classes(length, each) for each in known])
            columns = (
                np.array([*map(vector, words)]),
                *spellings.numbers(words),
                classes,
                np.array(tags),
            )
            yield [torch.from_numpy(column).unflatten(0, (_BATCH, length)) for column in columns]


def train(member: Member, lessons: Iterator[list[Tensor]], steps: int) -> Member:
    optimiser = torch.optim.AdamW(member.parameters(), weight_decay=0.1, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 6e-3, steps, pct_start=0.1)
    for _ in range(steps):
        *inputs, tags = next(lessons)
        with torch.autocast("cpu", torch.bfloat16, enabled=_HAS_BFLOAT):
            scores = member(*inputs)
        odds, is_within = scores[..., -1], torch.isin(tags, torch.tensor(WITHIN))
        is_asked = is_within.any(dim=1)
        # The tags are learned from requests alone, so that they are sure even where `asked` is not.
        loss = cross_entropy(scores[is_asked, :, :-1].mT, tags[is_asked], reduction="sum")
        loss += 0.5 * binary_cross_entropy_with_logits(odds, is_within.float(), reduction="sum")
        loss /= _USUAL_LENGTH * _BATCH
        loss += 0.3 * binary_cross_entropy_with_logits(odds.amax(dim=1), is_asked.float())
        optimiser.zero_grad()
        loss.backward()
        torch.nn.utils.clip_grad_norm_(member.parameters(), 1.0)
        optimiser.step()
        schedule.step()
    return member


def calibration(
    language_code: str, tagger: RequestTagger, sentences: Sequence[Sentence]
) -> list[float]:
    """Fits the factor for the tags' scores, and the slope and offset of the odds."""
    texts = map(words_of, sentences)
    scores = [tagger.scores(text, known_in(text, language_code)) for text in texts]
    is_asked = list(map(is_request, sentences))
    odds, signs = np.array([own[:, -1].max() for own in scores]), np.where(is_asked, 1, -1)
    tag_scores = np.concatenate(list(compress(scores, is_asked)))[:, :-1]
    tags = [word.tag for sentence in compress(sentences, is_asked) for word in sentence]

    def loss(x: FloatArray) -> float:
        of_tags = -log_softmax(x[0] * tag_scores, axis=1)[np.arange(len(tags)), tags].mean()
        return of_tags + np.logaddexp(0, -signs * (x[1] * odds + x[2])).mean()

    return minimize(loss, [1.0, 1.0, 0.0]).x.round(3).tolist()


def build(language_code: str) -> None:
    members, steps = _MEMBERS_AND_STEPS[language_code]
    torch.manual_seed(0)
    random.seed(0)
    vectors = word_vectors(language_code)
    assert vectors is not None, "build the vectors first"
    sentences, unseen = split_sentences(language_code)
    variations = Variations(language_code, sentences, seed=0)
    common = common_spellings(language_code, variations)
    lessons = batches(language_code, variations, Spellings(**common))
    untrained = (Member(vectors.dimensions, *map(len, common.values())) for _ in range(members))
    arrays = quantised([train(member, lessons, steps) for member in untrained])
    raw = RequestTagger(vectors, {**common, "calibration": [1, 1, 0]}, arrays)
    header = {**common, "calibration": calibration(language_code, raw, unseen)}
    write_table("tagger", language_code, header, arrays)


if __name__ == "__main__":
    build(sys.argv[1])

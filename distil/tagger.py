"""Trains a request tagger: `python -m distil.tagger en`."""

import random
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import cache

import numpy as np
import torch
from scipy.optimize import minimize
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits as cross_entropy
from torch.nn.functional import mse_loss

from distil.lessons import Lesson, read_lessons
from distil.marked import Sentence, marks_of, split_sentences, words_of
from distil.network import Member, quantised
from distil.variations import Variations
from pento_nlu.learned.tables import write_table
from pento_nlu.learned.tagger import ENDING, RequestTagger, Spellings
from pento_nlu.learned.vectors import WordVectors, word_vectors

_MEMBERS_AND_STEPS = {"en": (2, 9000), "de": (1, 6000)}
_WORDS = 1200
_ENDINGS = 250
_BATCH = 48


def common_spellings(variations: Variations) -> dict[str, list[str]]:
    counts = Counter(word for _ in range(30_000) for word in words_of(variations.draw()))
    endings = Counter(word[-size:] for word in counts for size in (ENDING - 1, ENDING))
    return {
        "words": [word for word, _ in counts.most_common(_WORDS)],
        "endings": [ending for ending, _ in endings.most_common(_ENDINGS)],
    }


def marked_lessons(variations: Variations) -> Iterator[Lesson]:
    while True:
        sentence = variations.draw()
        yield Lesson(words_of(sentence), np.array(marks_of(sentence))[:, None])


def batches(
    lessons: Iterator[Lesson], vectors: WordVectors, spellings: Spellings
) -> Iterator[list[Tensor]]:
    """Batches of vectors, word numbers, ending numbers and targets, each of one length."""
    vector = cache(lambda word: vectors.embed([word])[0])
    waiting: dict[int, list[Lesson]] = defaultdict(list)
    for lesson in lessons:
        length = len(lesson.words)
        waiting[length].append(lesson)
        if length and len(waiting[length]) == _BATCH:
            batch = waiting.pop(length)
            words = [word for lesson in batch for word in lesson.words]
            targets = np.concatenate([lesson.targets for lesson in batch], dtype=np.float32)
            columns = np.array(list(map(vector, words))), *spellings.numbers(words), targets
            yield [torch.from_numpy(column).unflatten(0, (_BATCH, length)) for column in columns]


def train(
    member: Member, marked: Iterator[list[Tensor]], tutored: Iterator[list[Tensor]], steps: int
) -> Member:
    optimiser = torch.optim.AdamW(member.parameters(), weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 6e-3, steps, pct_start=0.1)
    for step in range(steps):
        # The tutor teaches the language first, and the surer marks have the last word.
        is_tutored = random.random() < 0.8 - 0.4 * step / steps
        *inputs, targets = next(tutored if is_tutored else marked)
        with torch.autocast("cpu", torch.bfloat16):
            odds, hints = member(*inputs)
        marks = targets[..., 0]
        # The robot acts on the likeliest words, so a trap costs as much as its worst token.
        loss = cross_entropy(odds, marks) + 0.3 * cross_entropy(odds.amax(1), marks.amax(1))
        if is_tutored:
            loss += mse_loss(hints, targets[..., 1:])
        optimiser.zero_grad()
        loss.backward()
        torch.nn.utils.clip_grad_norm_(member.parameters(), 1.0)
        optimiser.step()
        schedule.step()
    return member


def calibration(tagger: RequestTagger, sentences: Sequence[Sentence]) -> list[float]:
    """The slope and offset of the log odds that fit these unseen sentences best."""
    odds = np.concatenate([tagger.log_odds(words_of(sentence)) for sentence in sentences])
    signs = np.array([1 if mark else -1 for sentence in sentences for mark in marks_of(sentence)])
    fit = minimize(lambda x: np.logaddexp(0, -signs * (x[0] * odds + x[1])).mean(), [1.0, 0.0])
    return [round(float(value), 3) for value in fit.x]


def build(language_code: str) -> None:
    members, steps = _MEMBERS_AND_STEPS[language_code]
    torch.manual_seed(0)
    random.seed(0)
    vectors = word_vectors(language_code)
    assert vectors is not None, "build the vectors first"
    sentences, unseen = split_sentences(language_code)
    variations = Variations(language_code, sentences, seed=0)
    common = common_spellings(variations)
    lessons = read_lessons(language_code)
    marked, tutored = (
        batches(source, vectors, Spellings(**common))
        for source in (marked_lessons(variations), iter(lambda: random.choice(lessons), None))
    )
    untrained = (Member(vectors.dimensions, _WORDS, _ENDINGS) for _ in range(members))
    arrays = quantised([train(member, marked, tutored, steps) for member in untrained])
    raw = RequestTagger(vectors, {**common, "calibration": [1, 0]}, arrays)
    header = {**common, "calibration": calibration(raw, unseen)}
    write_table("tagger", language_code, header, arrays)


if __name__ == "__main__":
    build(sys.argv[1])

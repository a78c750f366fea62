"""The predictors that need no network: majority classes, and the hard-coded rules."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import replace

import numpy as np

from pento_nlu.corpus import Row
from pento_nlu.domain import Domain
from pento_nlu.evaluation.estimates import Estimate, clusters_of, estimate
from pento_nlu.evaluation.folds import Fold, parts
from pento_nlu.evaluation.predictions import Prediction
from pento_nlu.frame import ACTION, Belief
from pento_nlu.interpretation.denotations import denotations, fittest_reading, last_interpretation
from pento_nlu.interpretation.resolver import Resolver
from pento_nlu.semantics.analyser import Analyser

Label = Callable[[Row], Hashable]


def majorities(rows: Sequence[Row], folds: Sequence[Fold]) -> dict[str, Estimate | None]:
    """Returns how often the commonest label of the other folds is right, for each baseline."""

    def piece(row: Row) -> Hashable:
        """Returns the source's own id, since nothing else identifies a piece across boards."""
        return str(row.meta.get("argument_raw", row.gold["argument"]))

    def action(row: Row) -> Hashable:
        return row.gold[ACTION]

    def accuracy(label: Label, given: Label = lambda row: None) -> Estimate | None:
        tested, hits = [], []
        for fold in folds:
            training, held_out = parts(rows, fold)
            overall = Counter(map(label, training))
            counts = defaultdict[Hashable, Counter[Hashable]](Counter)
            for row in training:
                counts[given(row)][label(row)] += 1
            tested += held_out
            for row in held_out:
                hits.append(counts.get(given(row), overall).most_common(1)[0][0] == label(row))
        return estimate(hits, np.ones(len(hits)), clusters_of(tested))

    return {
        "action majority": accuracy(action),
        "argument majority": accuracy(piece),
        "option majority": accuracy(lambda row: row.gold["option"]),
        "frame majority": accuracy(lambda row: (action(row), piece(row), row.gold["option"])),
        "action contextual": accuracy(action, lambda row: (row.previous or {}).get(ACTION)),
    }


def hard_coded(
    domain: Domain, rows: Sequence[Row], context: bool, feedback: bool
) -> Iterator[Prediction]:
    """Predicts without a network: a slot has a value if the resolver's rules leave just one."""
    analyser = Analyser(domain)
    for row in rows:
        scene = row.scene if context else replace(row.scene, selected=None)
        resolver, previous = Resolver(domain, scene), row.previous if context else None
        analysis = analyser.analyse(row.text)
        reading = analysis.readings[0]
        if feedback:
            reading = fittest_reading(analysis, resolver, previous)
        allowed = denotations(last_interpretation(reading, resolver, previous), domain)
        yield Prediction(row, (), {s: _belief(values) for s, values in allowed.items() if values})


def _belief(values: Sequence[str]) -> Belief:
    share = 1 / len(values)
    value = values[0] if len(values) == 1 else None
    return Belief(value, share, value, values, np.full(len(values), share))

"""What the page needs in order to list the utterances, step through each and correct its gold."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict
from itertools import chain, repeat

import numpy as np

from pento_nlu.evaluation.inventory import inventory_of
from pento_nlu.evaluation.judging import from_text, same
from pento_nlu.evaluation.listing import entries_of, spell_value
from pento_nlu.evaluation.metrics import labelled_slots
from pento_nlu.evaluation.predictions import Prediction
from pento_nlu.evaluation.report.drawings import drawing
from pento_nlu.evaluation.results import Result
from pento_nlu.files import Json
from pento_nlu.frame import ACTION, NONE, Belief, Command

_FAINTEST = 0.01  # smaller probabilities would not show, and would make most of the file
_MOST_VALUES = 20
_WORST_FIRST = ("wrong", "ignored", "refused", "asked", None, "right")

Step = tuple[str | None, list[tuple[str, float]]]
"""A slot's published value after some word, and its likeliest values with their probabilities."""


def utterance_data(results: Sequence[Result]) -> Json:
    """Returns each run's utterances in the order spoken, and each scene once."""
    scenes = {id(p.row.scene): p.row.scene for result in results for p in result.predictions}
    numbers = {key: number for number, key in enumerate(scenes)}
    return {
        "runs": [_run(result, numbers) for result in results],
        "scenes": list(map(drawing, scenes.values())),
    }


def _run(result: Result, scene_numbers: Mapping[int, int]) -> Json:
    scored = labelled_slots([prediction.row for prediction in result.framed])
    utterances, badness = [], []
    for prediction, entry in zip(result.predictions, entries_of(result), strict=True):
        slots = () if prediction.withdrawn else scored
        wrong = [slot for slot in slots if not prediction.is_right(slot, prediction.best(slot))]
        if prediction.row.gold and not prediction.conduct:
            entry["outcome"] = "wrong" if wrong else "right"
        confidence = max(
            (b.probability for s, b in prediction.final.items() if s in wrong), default=0
        )
        badness.append((_WORST_FIRST.index(entry["outcome"]), not wrong, -confidence))
        scene = scene_numbers[id(prediction.row.scene)]
        del entry["text"]  # the page has the words
        utterances.append(entry | _details(prediction, scored, wrong) | {"scene": scene})
    return {
        "name": result.model,
        "slots": {slot: asdict(each) for slot, each in inventory_of(result.predictions).items()},
        "utterances": utterances,
        "worst_first": sorted(range(len(utterances)), key=badness.__getitem__),
    }


def _details(prediction: Prediction, scored: Sequence[str], wrong: Sequence[str]) -> Json:
    row, conduct = prediction.row, prediction.conduct
    frames = [*prediction.steps, prediction.final]
    spoken = (s for frame in frames for s, b in frame.items() if b.value not in (None, NONE))
    guessed = (slot for slot in prediction.final if prediction.best(slot) not in (None, NONE))
    shown = dict.fromkeys([*row.gold, *wrong, *guessed, *spoken])
    return {
        "words": [word.text for word in row.words],
        "previous": _decoded(row.previous),
        "is_frame": row.commands is None,
        "mistakes": _mistakes(prediction),
        "deeds": [
            (round(deed.at, 2), deed.reaction.value, _decoded(deed.command))
            for deed in (conduct.deeds if conduct else ())
        ],
        "slots": [_slot(prediction, slot, slot in scored, slot in wrong) for slot in shown],
    }


def _mistakes(prediction: Prediction) -> list[list[str]]:
    """Returns the wrong slots of each command. With a wrong action, no other slot matters."""
    meant, conduct = prediction.row.meant, prediction.conduct
    if meant is None or conduct is None or conduct.in_steps:
        return []
    unasked = repeat({ACTION: None})
    found = (
        [slot for slot, value in wanted.items() if not same(done.get(slot), value)]
        for done, wanted in zip(conduct.commands, chain(meant, unasked), strict=False)
    )
    return [[ACTION] if ACTION in slots else slots for slots in found]


def _decoded(command: Command | None) -> Json | None:
    """Returns a command with its descriptions as objects. A preparation has them as text."""
    slots = (command or {}).items()
    return {slot: from_text(v) if str(v)[:1] == "{" else v for slot, v in slots} or None


def _slot(prediction: Prediction, slot: str, is_scored: bool, is_wrong: bool) -> Json:
    """Returns one slot's steps. `right` lists the right values, or is None if it is not judged."""
    steps = [_step(frame.get(slot)) for frame in (*prediction.steps, prediction.final)]
    label = prediction.row.gold.get(slot)
    values = {value for _, likely in steps for value, _ in likely} | {label or ""}
    right = [spell_value(v) for v in sorted(values) if prediction.is_right(slot, v or None)]
    spelt = [
        (published and spell_value(published), [(spell_value(v), p) for v, p in likely])
        for published, likely in steps
    ]
    return {
        "name": slot,
        "gold": label and spell_value(label),
        "best": prediction.best(slot),
        "is_wrong": is_wrong,
        "right": right if is_scored and prediction.is_judged(slot) else None,
        # Most words change nothing, and a 0 stands for the step before.
        "steps": [
            0 if now == before else now for before, now in zip([None, *spelt], spelt, strict=False)
        ],
    }


def _step(belief: Belief | None) -> Step:
    if belief is None:
        return None, []
    posterior = belief.posterior
    visible = np.flatnonzero(posterior >= _FAINTEST).tolist()
    likely = [(belief.values[n], round(posterior.item(n), 2)) for n in visible]
    return belief.value, sorted(likely, key=lambda pair: -pair[1])[:_MOST_VALUES]

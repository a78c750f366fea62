"""What the page needs in order to step through each utterance."""

from collections.abc import Sequence

import numpy as np

from pento_nlu.evaluation.metrics import labelled_slots, mark
from pento_nlu.evaluation.predictions import Prediction
from pento_nlu.evaluation.report.drawings import drawing
from pento_nlu.evaluation.results import Result
from pento_nlu.files import Json
from pento_nlu.frame import Belief

_FAINTEST = 0.01  # smaller probabilities would not show, and would make most of the file
_MOST_VALUES = 20


def utterance_data(results: Sequence[Result]) -> Json:
    """Each run's utterances, errors first, and each scene once."""
    numbers: dict[int, int] = {}
    scenes: list[Json] = []
    data = []
    for result in results:
        predictions = result.predictions
        slots = labelled_slots([prediction.row for prediction in predictions])
        utterances = []
        for prediction, right in zip(predictions, mark(predictions).frames.tolist(), strict=True):
            scene = prediction.row.scene
            if (number := numbers.setdefault(id(scene), len(scenes))) == len(scenes):
                scenes.append(drawing(scene))
            utterances.append(_utterance(prediction, slots) | {"scene": number, "right": right})
        utterances.sort(key=lambda utterance: (utterance["right"], -utterance["confidence"]))
        data.append({"name": result.model, "utterances": utterances})
    return {"runs": data, "scenes": scenes}


def _utterance(prediction: Prediction, slots: Sequence[str]) -> Json:
    row = prediction.row
    shown = [slot for slot in slots if slot in row.gold or prediction.best(slot) is not None]
    wrong = [s for s in shown if s in prediction.final and prediction.best(s) != row.gold.get(s)]
    frames = [*prediction.steps, prediction.final]
    return {
        "id": row.id,
        "words": [word.text for word in row.words],
        "previous": list((row.previous or {}).values()),
        "confidence": round(max((prediction.final[s].probability for s in wrong), default=0), 3),
        "slots": [
            {
                "name": slot,
                "gold": row.gold.get(slot),
                "best": prediction.best(slot),
                "steps": [_belief(frame.get(slot)) for frame in frames],
            }
            for slot in shown
        ],
    }


def _belief(belief: Belief | None) -> tuple[str | None, list[tuple[str, float]]]:
    """The published value, and the likeliest values with their probabilities."""
    if belief is None:
        return None, []
    order = np.argsort(-belief.posterior, kind="stable")[:_MOST_VALUES].tolist()
    posterior = belief.posterior.tolist()
    likely = [
        (belief.values[n], round(posterior[n], 3)) for n in order if posterior[n] >= _FAINTEST
    ]
    return belief.value, likely

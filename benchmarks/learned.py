"""How well the learned second opinions do on sentences that they were not trained on.

Run `python -m benchmarks.learned`, and again with PENTO_NLU_ENCODER=off.
"""

import tempfile
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from time import process_time

import numpy as np
import yaml

from distil.domains import UNSEEN_POOLS, Trial, pooled_trials
from distil.lexicons import known_in
from distil.marked import is_request, split_sentences, words_of
from pento_nlu import Scene, Session
from pento_nlu.dialogue.events import Ask, Execute
from pento_nlu.learned.encoder import SentenceEncoder, sentence_encoder
from pento_nlu.learned.intents import ridge_weights
from pento_nlu.learned.tagger import Tag, request_tagger

_GIST = [Tag.REQUEST, Tag.MENTION]
_DRAWS = 2
_PEERS_STRAYS = 0.005


def tagger_figures(language_code: str) -> str:
    tagger, (_, unseen) = request_tagger(language_code), split_sentences(language_code)
    assert tagger
    texts = list(map(words_of, unseen))
    known = [known_in(words, language_code) for words in texts]
    start = process_time()
    found = list(map(tagger.read, texts, known))
    per_word = (process_time() - start) / sum(map(len, texts))
    asked, are_requests = (
        np.array([each.asked for each in found]),
        np.array([*map(is_request, unseen)]),
    )
    exact = np.array(
        [
            list(tags[:, _GIST].sum(axis=1) > 0.5) == [word.tag in _GIST for word in sentence]
            for (_, tags), sentence in zip(found, unseen, strict=True)
        ]
    )
    threshold = np.quantile(asked[are_requests], 0.1)
    return (
        f"tagger {language_code}: where 90% of {are_requests.sum()} requests pass, "
        f"{np.mean(asked[~are_requests] > threshold):.1%} of {(~are_requests).sum()} traps do; "
        f"{exact[are_requests].mean():.0%} exact gists; {15e3 * per_word:.2f} ms for 15 words"
    )


def session_of(trial: Trial) -> Session:
    examples = [{text: {"action": a}} for a, texts in trial.examples.items() for text in texts]
    domain = {"language": "en", "actions": {a: {} for a in trial.examples}, "examples": examples}
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "taught.yaml"
        path.write_text(yaml.safe_dump(domain))
        return Session(path)


def outcome(session: Session, text: str) -> tuple[list[str], list[str]]:
    """The actions that are carried out at once, and those carried out after a "yes"."""
    session.reset()
    session.see(0, Scene())
    first = session.hear(1, text, True)
    second = session.hear(9, "yes", True) if any(isinstance(e, Ask) for e in first) else []
    at_once, later = (
        [event.frame["action"] for event in events if isinstance(event, Execute)]
        for events in (first, second)
    )
    return at_once, later


def example_figures(several: Sequence[Trial]) -> str:
    counts, loading, start = Counter[str](), 0.0, process_time()
    others: dict[str, list[bool]] = {"strays": [], "siblings": []}
    for trial in several:
        before = process_time()
        session = session_of(trial)
        loading += process_time() - before
        for text, action in trial.wordings:
            at_once, later = outcome(session, text)
            counts["at once"] += at_once == [action]
            counts["after a yes"] += at_once + later == [action]
            counts["wrong"] += at_once not in ([], [action])
        for kind, texts in zip(others, (trial.strays, trial.siblings), strict=True):
            others[kind] += [bool(outcome(session, text)[0]) for text in texts]
    total = sum(len(trial.wordings) for trial in several)
    shares = (f"{count / total:.1%} {what}" for what, count in counts.items())
    done = (f"{np.mean(each):.1%} of {len(each)} {kind}" for kind, each in others.items() if each)
    each = (process_time() - start - loading) / (total + sum(map(len, others.values())))
    return (
        f"{', '.join(shares)} of {total}; {' and '.join(done)} carried out; "
        f"{loading / len(several):.2f} s to load, {1e3 * each:.1f} ms an utterance"
    )


def peer_figures(several: Sequence[Trial], encoder: SentenceEncoder) -> str:
    """A plain ridge regression on the same encoder, with a threshold set on these very strays."""
    best, is_right, strays, siblings = [], [], [], []
    for trial in several:
        pairs = [(text, action) for action, texts in trial.examples.items() for text in texts]
        actions, classes = np.unique([action for _, action in pairs], return_inverse=True)
        examples = encoder.embed([text for text, _ in pairs])
        weights = examples.T @ ridge_weights(examples @ examples.T, classes, 1.0)
        scores = encoder.embed([text for text, _ in trial.wordings]) @ weights
        best += list(scores.max(axis=1))
        is_right += list(actions[scores.argmax(axis=1)] == [a for _, a in trial.wordings])
        strays += list((encoder.embed(trial.strays) @ weights).max(axis=1))
        siblings += list((encoder.embed(trial.siblings) @ weights).max(axis=1))
    threshold = np.quantile(strays, 1 - _PEERS_STRAYS)
    acts, right = np.array(best) > threshold, np.array(is_right)
    return (
        f"{np.mean(acts & right):.1%} at once, {np.mean(right):.1%} if it always asks, "
        f"{np.mean(acts & ~right):.1%} wrong; {np.mean(siblings > threshold):.1%} of siblings"
    )


def main() -> None:
    print(tagger_figures("en"), tagger_figures("de"), sep="\n")
    encoder = sentence_encoder()
    print("with the encoder" if encoder else "with the bundled vectors")
    for name, several in pooled_trials(UNSEEN_POOLS, _DRAWS).items():
        print(f"examples, {name}: {example_figures(several)}")
        if encoder:
            print(f"    plain classifier: {peer_figures(several, encoder)}")


if __name__ == "__main__":
    main()

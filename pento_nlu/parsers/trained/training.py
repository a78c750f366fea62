"""From treebanks to a trained parser."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from typing import Any

from pento_nlu.errors import InputError
from pento_nlu.parsers.trained.learner import Example, Priors, learn
from pento_nlu.parsers.trained.parser import SYSTEMS, Pipeline, TrainedParser
from pento_nlu.parsers.trained.tagger import Tagger
from pento_nlu.parsers.trained.transitions import MOVE, Guide, Result, State, System, padded
from pento_nlu.parsers.trained.vocabulary import Token, WordClasses
from pento_nlu.syntax.trees import DependencyTree, Tree, category

Report = Callable[[str], object]

_FOREIGN_SHARE = 0.15  # of labels that the other treebank never uses, which marks another scheme


def train_parser(
    treebanks: Iterable[Sequence[Tree]], report: Report = lambda _: None
) -> TrainedParser:
    """Trains on treebanks: together if they share an annotation scheme, and otherwise apart."""
    schemes: list[list[Tree]] = []
    for trees in filter(None, treebanks):
        if same := next((own for own in schemes if same_scheme(own, trees)), None):
            same.extend(trees)
        else:
            schemes.append(list(trees))
    if not schemes:
        raise InputError("there are no trees to learn from")
    if len(schemes) > len({type(trees[0]) for trees in schemes}):
        report(
            "The treebanks follow different annotation schemes, so each is learned apart. "
            "A sentence will be parsed in the scheme of the one whose words it is closest to."
        )
    return TrainedParser([_train_pipeline(trees, report) for trees in schemes])


def same_scheme(some: Sequence[Tree], others: Sequence[Tree]) -> bool:
    """Tells whether one treebank uses nearly only the labels of the other."""
    if type(some[0]) is not type(others[0]):
        return False
    first, second = _label_counts(some), _label_counts(others)
    return any(
        sum(count for label, count in own.items() if label not in other)
        <= _FOREIGN_SHARE * own.total()
        for own, other in ((first, second), (second, first))
    )


def _label_counts(trees: Sequence[Tree]) -> Counter[str]:
    counts: Counter[str] = Counter()
    for tree in trees:
        if isinstance(tree, DependencyTree):
            counts.update(label.partition(":")[0] for label in tree.labels)
        else:
            counts.update(category(phrase.label) for phrase in tree.phrases)
    return counts


def _train_pipeline(trees: Sequence[Tree], report: Report) -> Pipeline:
    system = SYSTEMS[type(trees[0])]
    vocabulary = WordClasses.for_sentences([tree.words for tree in trees])
    sentences = [list(map(vocabulary.word, tree.words)) for tree in trees]
    counts = Counter(word.text for words in sentences for word in words)
    size = counts.total()
    report(f"Training the tagger on {len(trees):,} sentences, {size:,} words")
    priors = {"classes": vocabulary.likely_tags()}
    tagger = _train_guide(Tagger(), sentences, [tree.tags for tree in trees], priors)
    report(f"Training the {system.name} parser")
    # It learns from the tagger's tags, which are the ones that it will get.
    tagged = [list(map(Token.tagged, words, tagger.run(words).tags)) for words in sentences]
    builder: Guide[Any, Tree] = _train_guide(system, tagged, trees, {})
    frequencies = {word: round(count / size, 7) for word, count in counts.items()}
    return Pipeline(vocabulary, tagger, builder, frequencies)


def _train_guide(
    system: System[State, Result],
    sentences: Sequence[Sequence[Token]],
    golds: Sequence[Result],
    priors: Priors,
) -> Guide[State, Result]:
    choices: list[Example] = []
    labellings: dict[str, list[Example]] = {move: [] for move in system.fallbacks}
    for words, gold in zip(map(padded, sentences), golds, strict=True):
        for state, best in system.lessons(gold, words):
            context, allowed = system.observe(state, words), system.allowed(state, words)
            if len(best) < len(allowed):
                choices.append(Example(context, tuple(best), allowed))
            for move, label in best.items():
                if label is not None:
                    labellings[move].append(Example(context, (label,)))
    classifiers = {MOVE: learn(choices, system.moves, system.templates, {})}
    for move, examples in labellings.items():
        labels = sorted({label for example in examples for label in example.right})
        classifiers[move] = learn(
            examples, labels or [system.fallbacks[move]], system.templates, priors
        )
    return Guide(system, classifiers)

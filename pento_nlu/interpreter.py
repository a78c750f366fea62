"""Joins the stages: words in, a frame and interpretations out."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from pento_nlu.domain.lexicon import Entry, Lexicon
from pento_nlu.domain.phrases import Phrase
from pento_nlu.frame import Command, Frame
from pento_nlu.grounding.grounder import Feedback, Grounder
from pento_nlu.grounding.judge import belief_in_parsed
from pento_nlu.grounding.proposals import own_frame
from pento_nlu.interpretation import Interpretation
from pento_nlu.interpretation.definitions import as_lesson
from pento_nlu.interpretation.examples import examples_of
from pento_nlu.interpretation.guesses import with_guesses
from pento_nlu.interpretation.ranking import ranked
from pento_nlu.interpretation.resolver import Resolver
from pento_nlu.interpretation.tasks import Task, tasks_of
from pento_nlu.interpretation.taught import Taught
from pento_nlu.model import Model
from pento_nlu.scene import Scene, with_places
from pento_nlu.semantics.analyser import Analyser
from pento_nlu.semantics.analysis import Analysis
from pento_nlu.semantics.wording import Names
from pento_nlu.slots.slot_type import Context
from pento_nlu.words.tokens import tokenise


class Interpreter:
    """Understands words in a scene. To decide whether to act, ask or ignore, use `Session`.

    A frame depends on the words that stand, the scene and `previous`, and on nothing else.
    """

    def __init__(self, model: Model, feedback: Feedback = "rules") -> None:
        self.model = model
        self.analyser = Analyser(model.domain, model.parser)
        self.taught = Taught(model.domain)
        self.previous: Command | None = None
        """The last command carried out, which "again" and "the other way" refer to."""
        self.scene = Scene()
        """The current scene. Setting it defers all work until words need it, unlike `see`."""
        self.analysis = self.analyser.analyse("")
        """The readings of the words that were heard last."""
        self._grounder = Grounder(model, feedback)
        self._grounded: tuple[Scene, object] | None = None
        self._is_open = False
        self._examples = examples_of(model.domain)

    @classmethod
    def load(cls, name: str | Path = "pentomino-en") -> "Interpreter":
        """Loads a bundled robot by its name, a domain file or a model file."""
        return cls(Model.load(name))

    @property
    def grounder(self) -> Grounder:
        """Returns the network and the set operations, in the scene as it is now."""
        places = {**self.model.domain.places, **self.taught.places} if self.taught.places else None
        if not self._grounded or self._grounded[0] is not self.scene or self._grounded[1] != places:
            self._grounder.see(with_places(self.scene, places or self.model.domain.places))
            self._grounded = self.scene, places
        return self._grounder

    @property
    def resolver(self) -> Resolver:
        return self.grounder.resolver

    def see(self, scene: Scene) -> Frame | None:
        """Replaces the scene, and returns the new frame of an utterance that is under way."""
        self.scene = scene
        if self.grounder and self._is_open:
            return self.hear(self.analysis.text)
        return None

    def hear(self, text: str, final: bool = False) -> Frame:
        """Returns the frame of the whole hypothesis so far. `final` ends the utterance."""
        return self._frame(self.analyse(text, final))

    def understand(self, analysis: Analysis) -> Frame:
        """Does what `hear` does, for words that have been analysed elsewhere."""
        return self._frame(self.with_names(analysis))

    def interpret(self, text: str) -> list[Interpretation]:
        """Returns the likeliest interpretation of each clause of a finished utterance.

        It changes nothing. All are for the scene as it is now, even those of a sequence.
        """
        context, found = Context(self.resolver.focus, self.previous), []
        for task in self.tasks(self.analyse(text, final=True), context):
            found.append(self.rank(task, context)[0])
            context = found[-1].context
        return found

    def analyse(self, text: str, final: bool = False) -> Analysis:
        """Returns the readings of some words, with the scene's names and what was taught."""
        tokens = tokenise(text)
        analysis = self.analyser.analyse(text, final, self._names(tokens))
        if analysis.tokens == tokens:
            return analysis
        # Some words were only said twice, so the names stand elsewhere among those that are left.
        return self.analyser.analyse(text, final, self._names(analysis.tokens))

    def with_names(self, analysis: Analysis) -> Analysis:
        """Analyses the words again if some name things in the scene, or were taught."""
        names = self._names(analysis.tokens)
        return self.analyser.analyse(analysis.text, analysis.final, names) if names else analysis

    def tasks(self, analysis: Analysis, context: Context) -> list[Task]:
        """Returns what a finished utterance may ask for, clause by clause."""
        resolver, analyse = self.resolver, partial(self.analyse, final=True)

        def read(words: Analysis) -> list[Task]:
            return tasks_of(words, words.plausible, resolver, context)

        def best(task: Task) -> Interpretation:
            return self.rank(task, context)[0]

        if lesson := as_lesson(analysis.tokens, self.model.domain):
            analysis = analyse(lesson)
        tasks = read(analysis)
        if proposal := own_frame(map(best, tasks), analysis, context, self.grounder):
            tasks = [proposal]
        else:
            tasks = with_guesses(tasks, analysis, resolver, context, lambda t: read(analyse(t)))
        if self._examples:
            tasks = self._examples.revised(tasks, analysis, best, analyse)
        return tasks

    def rank(self, task: Task, context: Context) -> list[Interpretation]:
        """Returns what a task may mean, the most probable first."""
        return ranked(task, self.resolver, context, partial(belief_in_parsed, self.grounder))

    def _frame(self, analysis: Analysis) -> Frame:
        self.analysis = analysis
        self._is_open = bool(analysis.text) and not analysis.final
        return self.grounder.ground(analysis, self.previous)

    def _names(self, tokens: Sequence[str]) -> Names:
        names, lexicon = self.grounder.resolver.finder.names, self.model.domain.lexicon
        found = []
        for start, end, key, is_loose in names.spans(tokens):
            said = tuple(tokens[start:end])
            if is_loose:
                found.append((start, end, Entry("loose_name", key)))
            elif word_class := _name_class(said, names.is_plural(said), lexicon):
                found.append((start, end, Entry(word_class, key)))
        return [*found, *self.taught.spans(tokens)]


def _name_class(name: Phrase, is_plural: bool, lexicon: Lexicon) -> str:
    """Returns the word class for a name in the scene, or nothing: "the apple's" are no apples."""
    if is_plural:
        has_clitic = any(entry.has_clitic for entry in lexicon.entries.get(name, ()))
        return "" if has_clitic else "plural_known_name"
    if len(name) == 1:
        return "known_name"
    return "halting_name" if name[-1:] in lexicon.stop_words else "long_name"

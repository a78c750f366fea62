"""Follows the utterances: prepares while one runs, and hands it on when it is committed."""

from functools import partial
from math import inf

from pento_nlu.arrays import FloatArray
from pento_nlu.dialogue.clarification import Question, completion
from pento_nlu.dialogue.events import Ask, Event, Execute, Ignore, Say, Stop
from pento_nlu.dialogue.executive import Executive
from pento_nlu.dialogue.preparation import Preparation
from pento_nlu.dialogue.settings import DialogueSettings
from pento_nlu.dialogue.tasks import Task, tasks_of
from pento_nlu.dialogue.wording import Wording
from pento_nlu.forms import CANCEL, Clause
from pento_nlu.frame import Command, Frame
from pento_nlu.grounding.grounder import Grounder
from pento_nlu.interpretation.resolver import Resolver
from pento_nlu.model import Model
from pento_nlu.reference.matches import Focus
from pento_nlu.scene import Scene
from pento_nlu.semantics.analysis import Analysis, Reading
from pento_nlu.words.stops import StopWords
from pento_nlu.words.tokens import tokenise

_SILENCE = 6.0  # seconds after which an utterance is given up, should its end never be reported
_ECHO = 10.0  # seconds for which the robot's own sentence is not taken for the user's


class Dialogue:
    """Has no clock and no robot: each method takes the time in seconds, and gives events."""

    def __init__(self, model: Model, settings: DialogueSettings | None = None) -> None:
        self._settings = settings or DialogueSettings()
        self._domain, self._grounder = model.domain, Grounder(model)
        self._wording = Wording(model.domain)
        self._stop_words = StopWords(model.domain.lexicon.stop_words)
        self._executive = Executive(self._grounder.resolver, self._wording, self._settings)
        objects = (name for name, slot in model.slots.items() if slot.refers)
        self._preparation = Preparation(next(objects, None))
        self._stops = 0  # in the open utterance
        self._heard_at = inf
        self._said: tuple[tuple[str, ...], float] = (), -inf

    @property
    def previous(self) -> Command | None:
        """The last command that the robot carried out, while the speaker may still refer to it."""
        return self._executive.previous

    def see(self, now: float, scene: Scene) -> list[Event]:
        self._executive.see(Resolver(self._domain, scene, partial(self._learned, scene)))
        return []

    def blind(self, now: float) -> list[Event]:
        """There is no scene to trust, so nothing starts until the next `see`."""
        self._executive.can_see = False
        return self._preparation.cancel()

    def hear(self, now: float, analysis: Analysis, frame: Frame, final: bool) -> list[Event]:
        events = self.tick(now) + self._stopped(analysis)
        executive = self._executive
        if not final:
            self._heard_at = now
            if executive.running or not executive.can_see:
                return events + self._preparation.cancel()
            offered = executive.question.ask.candidates if executive.question else ()
            return events + self._preparation.follow(analysis, frame, offered)
        self._stops, self._heard_at = 0, inf
        outcome = self._committed(now, analysis)
        if any(isinstance(event, Execute) for event in outcome):
            self._preparation.end()
            is_silent = not any(isinstance(event, Say) for event in outcome)
            outcome += [Say(self._wording.reply("accepted"))] * (
                self._settings.acknowledge and is_silent
            )
        return events + self._preparation.cancel() + self._spoken(now, outcome)

    def withdraw(self, now: float) -> list[Event]:
        """The open utterance is void."""
        self._stops, self._heard_at = 0, inf
        return self._preparation.cancel()

    def finish(self, now: float, number: int, failure: str | None = None) -> list[Event]:
        """The robot has ended an `Execute`. Give `see` the scene after it first."""
        return self._spoken(now, self._executive.finish(now, number, failure))

    def tick(self, now: float) -> list[Event]:
        events = self.withdraw(now) if now - self._heard_at > _SILENCE else []
        # A question does not expire under an answer that has begun.
        is_answering = self._executive.question and self._heard_at <= now
        return events if is_answering else events + self._executive.tick(now)

    def _learned(self, scene: Scene, word: str) -> FloatArray | None:
        """The network sees a scene only if an unknown word needs it: a fast camera is cheap."""
        if self._grounder.resolver.scene is not scene:
            self._grounder.see(scene)
        return self._grounder.resolver.finder.attributes.learned(word)

    def _stopped(self, analysis: Analysis) -> list[Event]:
        """A stop word acts at once, whatever the sentence turns out to be."""
        before, self._stops = self._stops, len(self._stop_words.find(analysis.tokens))
        if self._stops <= before:
            return []
        self._preparation.end()
        is_pause = all(clause.verb != "stop" for clause in analysis.readings[0].clauses)
        # "Wait, the upper one" still answers the question, and nothing moves while one is open.
        return [Stop()] if is_pause and self._executive.question else self._executive.stop()

    def _committed(self, now: float, analysis: Analysis) -> list[Event]:
        executive, best = self._executive, analysis.readings[0]
        said, said_at = self._said
        if now - said_at < _ECHO and len(said) > 2 and analysis.tokens == said:
            return [Ignore("it is what the robot has just said")]
        if best.is_aside:
            self._overhear(now, best)
            return [Ignore(f"it asks nothing of the robot: {best}")]
        if any(clause.verb == CANCEL for clause in best.clauses):
            executive.drop()
        if executive.question and (events := self._answered(now, executive.question, analysis)):
            return events
        tasks = self._tasks(analysis.plausible)
        if not tasks:
            return [Ignore("it holds no command")]
        if executive.question and not any(task.alternatives[0].verb for task in tasks):
            return [Ignore("it does not answer the question")]
        return executive.take_on(now, tasks)

    def _answered(self, now: float, question: Question, analysis: Analysis) -> list[Event]:
        executive, best = self._executive, analysis.readings[0]
        clauses = [clause for clause in best.clauses if clause.verb != "wait"]
        first = clauses[0] if len(clauses) == 1 and not best.flaws else Clause("more")
        is_bare = first.is_empty or (
            first.verb == "do" and first.is_about_it and not (first.values or first.place)
        )
        if is_bare and not first.marks.isdisjoint(("no", "negated", "withdrawn")):
            executive.drop()
            return [Say(self._wording.reply("dropped"))]
        if is_bare and ("yes" in first.marks or first.verb) and "unsure" not in first.marks:
            return (
                executive.resume(now, question.task, []) if question.wants_yes else [question.ask]
            )
        if found := completion(question, analysis, executive.resolver, executive.previous):
            return executive.resume(now, found[0], self._tasks([found[1]]))
        return []

    def _tasks(self, readings: list[Reading]) -> list[Task]:
        executive = self._executive
        return tasks_of(readings, executive.resolver, executive.focus, executive.previous)

    def _overhear(self, now: float, reading: Reading) -> None:
        """After "I think he broke the red cross", "it" may be that cross as well."""
        executive = self._executive
        themes = [theme for clause in reading.clauses for theme in clause.themes]
        if executive.running or executive.question:
            return
        for theme in (theme for theme in themes if theme.says("kind") or theme.says("has")):
            objects, doubt = executive.resolver.finder.find(theme, Focus())
            if len(objects) and not doubt and theme.determiner != "bare":
                ids = executive.resolver.finder.ids(objects)
                executive.mention(now, Focus(tuple(dict.fromkeys([*executive.focus.ids, *ids]))))

    def _spoken(self, now: float, events: list[Event]) -> list[Event]:
        for event in events:
            if isinstance(event, Say | Ask):
                self._said = tokenise(event.text[:1000]), now
        return events

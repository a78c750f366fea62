"""Follows the utterances: prepares while one runs, and hands it on when it is committed."""

from math import inf
from pathlib import Path

from pento_nlu.dialogue.completion import Verdict, completion, following, verdict_of
from pento_nlu.dialogue.events import Ask, Event, Execute, Ignore, Reply, Say, Stop
from pento_nlu.dialogue.executive import Executive
from pento_nlu.dialogue.lead_ins import LeadIns
from pento_nlu.dialogue.phrasebook import Phrasebook
from pento_nlu.dialogue.preparation import Preparation
from pento_nlu.dialogue.questions import Question
from pento_nlu.dialogue.reasons import ignored
from pento_nlu.dialogue.settings import DialogueSettings
from pento_nlu.domain.verbs import is_own
from pento_nlu.errors import InputError
from pento_nlu.forms import CANCEL, HALTS, LEAVE, Cause, Clause, Mark
from pento_nlu.frame import Command, Frame
from pento_nlu.interpretation.tasks import tasks_of
from pento_nlu.interpretation.taught import Taught
from pento_nlu.interpretation.whereabouts import with_mentioned
from pento_nlu.interpreter import Interpreter
from pento_nlu.learned.tagger import request_tagger
from pento_nlu.model import Model
from pento_nlu.reference import Focus
from pento_nlu.scene import Scene
from pento_nlu.semantics.analysis import Analysis
from pento_nlu.semantics.licensing.moods import is_protest
from pento_nlu.words.echoes import Echoes

_SILENCE = 6.0  # seconds after which an utterance is given up, should its end never be reported


class Dialogue:
    """Decides whether to act, ask or ignore. It has no clock and no robot.

    Its methods take the time in seconds, and return events.
    """

    def __init__(self, model: Model, settings: DialogueSettings | None = None) -> None:
        self._settings = settings or DialogueSettings()
        self._domain = model.domain
        if self._settings.needs_name and not model.domain.names:
            raise InputError(f"needs_name is set, but {model.domain.name} gives the robot no name")
        self._phrasebook = Phrasebook(model.domain)
        self.interpreter = Interpreter(model)
        request_tagger(model.domain.language.code)  # read now, so that no command waits for it
        self.reset()

    def reset(self, previous: Command | None = None) -> None:
        """Forgets the scene and all that was said, except what the file of taught words holds."""
        path = self._settings.taught_file
        self.interpreter.taught = Taught(self._domain, Path(path).expanduser() if path else None)
        self._executive = Executive(self.interpreter, self._settings, previous)
        self._preparation = Preparation(self.interpreter.model)
        self._echoes = Echoes()
        self._lead_ins = LeadIns(self._domain)
        self._end_utterance()

    @property
    def previous(self) -> Command | None:
        """Returns the last command carried out, while the speaker may still refer to it."""
        return self._executive.context.previous

    def see(self, now: float, scene: Scene) -> list[Event]:
        self._executive.see(now, scene)
        return []

    def blind(self, now: float) -> list[Event]:
        """Notes that the scene is lost: nothing that needs one starts until the next `see`."""
        self._executive.blind()
        return self._preparation.cancel()

    def robot_speaking(self, now: float, speaking: bool) -> None:
        self._echoes.robot_speaking(now, speaking)

    def hear(self, now: float, analysis: Analysis, frame: Frame, final: bool) -> list[Event]:
        events = self.tick(now) + self._stopped(analysis, final)
        executive = self._executive
        self._lead_ins.hear(now)
        if not final:
            self._heard_at = now
            if executive.running or not self._is_called(analysis):
                return events + self._preparation.cancel()
            offered = executive.question.ask.candidates if executive.question else ()
            return events + self._preparation.follow(analysis, frame, offered)
        if not analysis.final:
            analysis = self.interpreter.analyser.analyse(analysis.text, final=True)
        if not self._stops and _is_split_stop(analysis):
            self._has_halted = executive.running is not None
            events += executive.stop()
        has_halted = self._has_halted
        self._end_utterance()
        outcome = self._committed(now, self.interpreter.with_names(analysis))
        if any(isinstance(event, Execute) for event in outcome):
            self._preparation.end()
            if self._settings.acknowledge and not any(isinstance(e, Say) for e in outcome):
                outcome.append(self._phrasebook.say(Reply.ACCEPTED, "accepted"))
        elif has_halted and all(isinstance(event, Ignore) for event in outcome):
            outcome = [self._phrasebook.say(Reply.REPORT, "halted")]
        return events + self._preparation.cancel() + self._spoken(now, outcome)

    def withdraw(self, now: float) -> list[Event]:
        """Discards the open utterance, and cancels what was prepared for it."""
        self._end_utterance()
        return self._preparation.cancel()

    def finish(
        self, now: float, number: int, failure: str | None = None, answer: str = ""
    ) -> list[Event]:
        """Notes that the robot has ended an `Execute`. Pass the new scene to `see` first.

        `answer` is what the robot has found out, and is said.
        """
        return self._spoken(now, self._executive.finish(now, number, failure, answer))

    def tick(self, now: float) -> list[Event]:
        events = self.withdraw(now) if now - self._heard_at > _SILENCE else []
        return events + self._spoken(now, self._executive.tick(now, self._heard_at <= now))

    def _end_utterance(self) -> None:
        self._stops = 0  # in the open utterance
        self._has_halted = False  # whether one of them has ended a command
        self._heard_at = inf

    def _is_called(self, analysis: Analysis) -> bool:
        if not self._settings.needs_name or self._executive.question:
            return True
        spans = self._domain.lexicon.spans(analysis.tokens)
        return any(entry.word_class == "addressee" for _, _, entry in spans)

    def _stopped(self, analysis: Analysis, final: bool) -> list[Event]:
        """Stops the robot at a new stop word, whatever the sentence turns out to be."""
        executive, tokens = self._executive, analysis.tokens
        found = self._domain.lexicon.stops.find(
            tokens, running=bool(executive.running), final=final
        )
        if found and not executive.running:
            names = self.interpreter.resolver.finder.names.spans(tokens)
            found = [s for s in found if not any(n.start + 1 < s.end == n.end for n in names)]
        before, self._stops = self._stops, len(found)
        if self._stops <= before:
            return []
        self._preparation.end()
        self._has_halted = self._has_halted or executive.running is not None
        is_pause = all(clause.verb != "stop" for clause in analysis.readings[0].clauses)
        # "Wait, the upper one" still answers the question, if nothing moves while it is open.
        is_answering = is_pause and executive.question and not executive.running
        return [Stop()] if is_answering else executive.stop()

    def _committed(self, now: float, analysis: Analysis) -> list[Event]:
        if self._echoes.is_echo(now, analysis.tokens):
            return [Ignore("it is what the robot has just said")]
        events, is_all = self._called_off(analysis)
        return events if is_all else events + self._understood(now, analysis)

    def _understood(self, now: float, analysis: Analysis) -> list[Event]:
        executive = self._executive
        if not self._is_called(analysis):
            return [Ignore("the robot's name was not said")]
        if executive.question and (events := self._answered(now, executive.question, analysis)):
            return events
        tasks = self.interpreter.tasks(analysis, executive.context)
        tasks = self._lead_ins.covered(tasks, analysis.tokens)
        if not tasks and any(clause.verb in HALTS for clause in analysis.readings[0].clauses):
            return []
        if not any(executive.is_for_robot(task) for task in tasks):
            self._lead_ins.overhear(now, analysis.tokens)
            return self._overheard(now, analysis) if tasks else [Ignore("it holds no command")]
        if executive.question:
            if not any(task.candidates[0].clause.verb for task in tasks):
                return [Ignore("it does not answer the question")]
            tasks = following(executive.question, tasks)
        return executive.take_on(now, tasks)

    def _called_off(self, analysis: Analysis) -> tuple[list[Event], bool]:
        """Handles "never mind" or "don't delete it", and tells whether that was all."""
        executive, reading = self._executive, analysis.readings[0]
        clauses = reading.clauses
        is_cancel = any(clause.verb == CANCEL for clause in clauses) and not reading.is_aside
        if executive.running and not executive.question and self._is_protest(analysis):
            return [*executive.stop(), self._phrasebook.say(Reply.REPORT, "halted")], True
        is_new = any(c.is_request and c.action for c in clauses)
        is_withdrawn = any(Mark.WITHDRAWN in c.marks and c.action for c in clauses)
        if (
            executive.running
            and not is_withdrawn
            and (is_cancel or any(map(self._forbids, clauses)))
        ):
            events = executive.stop()
            if not is_new:
                events.append(self._phrasebook.say(Reply.REPORT, "halted"))
            return events, not is_new
        if is_cancel and not executive.running:
            was_asking = executive.question
            executive.drop()
            if was_asking and not is_new:
                return [self._phrasebook.say(Reply.REPORT, "dropped")], True
        return [], False

    def _is_protest(self, analysis: Analysis) -> bool:
        """Tells whether it is only "enough" or "no, no", and none of this robot's commands."""
        is_command = any(is_own(c.verb) and c.is_request for c in analysis.readings[0].clauses)
        return not is_command and is_protest(self._domain.lexicon, analysis.tokens)

    def _forbids(self, clause: Clause) -> bool:
        """Tells whether the clause says that the running command is not to be done."""
        running, action = self._executive.running, self._executive.running_action
        assert running and action
        is_about_it = clause.verb in ("", "do", LEAVE) or clause.action == action.name
        if not (is_about_it and (Mark.NEGATED in clause.marks) != (clause.verb == LEAVE)):
            return False
        found = self.interpreter.resolver.resolve(clause, self._executive.context)
        named = [name for referent in found.referents for name in referent.ids]
        return (
            clause.is_about_it or not named or any(name in running.frame.values() for name in named)
        )

    def _answered(self, now: float, question: Question, analysis: Analysis) -> list[Event]:
        executive = self._executive
        verdict = verdict_of(analysis, self._domain.lexicon)
        if verdict is Verdict.NO:
            executive.drop()
            return [self._phrasebook.say(Reply.REPORT, "dropped")]
        if verdict is Verdict.YES and question.offer:
            return executive.resume(now, question.offer, [])
        resolver = self.interpreter.resolver
        is_unheard = any(issue.cause == Cause.UNHEARD for issue in analysis.readings[0].issues)
        if not is_unheard and (
            found := completion(question, analysis, resolver, executive.context)
        ):
            task, rest = found
            return executive.resume(
                now, task, tasks_of(analysis, [rest], resolver, executive.context)
            )
        is_bare = not any(clause.verb for clause in analysis.readings[0].clauses)
        return [question.ask] if verdict or (is_unheard and is_bare) else []

    def _overheard(self, now: float, analysis: Analysis) -> list[Event]:
        """Ignores talk, but notes what it mentions, since a later "it" may mean that."""
        executive, reading = self._executive, analysis.readings[0]
        finder, context = self.interpreter.resolver.finder, executive.context
        is_plain = not (reading.issues or reading.has_remarks)
        for clause in reading.clauses if not (executive.running or executive.question) else ():
            if is_plain and not clause.is_request:  # "don't delete the cross" ... "turn it"
                context = self.interpreter.resolver.resolve(clause, context).context
                continue
            for theme in (t for t in clause.themes if t.says("kind") or t.says("has")):
                objects, doubt = finder.find(theme, Focus())
                if len(objects) and not doubt and theme.determiner != "bare":
                    ids = tuple(dict.fromkeys([*context.focus.ids, *finder.ids(objects)]))
                    context = context._replace(focus=Focus(ids))
        if not (executive.running or executive.question):
            context = with_mentioned(context, analysis, self._domain)
        if context != executive.context:
            executive.mention(now, context)
        return [ignored(reading.clauses, reading.issues)]

    def _spoken(self, now: float, events: list[Event]) -> list[Event]:
        for event in events:
            if isinstance(event, Say | Ask):
                self._echoes.say(now, event.text)
        return events


def _is_split_stop(analysis: Analysis) -> bool:
    """Tells whether it is a stop once its padding is gone: "brich das *gefälligst* ab"."""
    reading = analysis.readings[0]
    return reading.has_remarks and [clause.verb for clause in reading.clauses] == ["stop"]

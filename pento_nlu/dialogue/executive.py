"""Takes tasks in order and sends the robot one command at a time."""

from collections import deque
from math import inf

from pento_nlu.dialogue.describer import Describer
from pento_nlu.dialogue.events import Ask, Event, Execute, Ignore, Reply, Say, Stop
from pento_nlu.dialogue.glimpses import Glimpses
from pento_nlu.dialogue.planner import Obstacle, Planner
from pento_nlu.dialogue.policy import Outcome, Policy, is_for_robot
from pento_nlu.dialogue.questions import Question, remaining_issues
from pento_nlu.dialogue.settings import DialogueSettings
from pento_nlu.domain import Action, SlotKind
from pento_nlu.forms import Cause, Issue
from pento_nlu.frame import ACTION, Command
from pento_nlu.interpretation import Act, Interpretation
from pento_nlu.interpretation.ranking import is_sound
from pento_nlu.interpretation.resolver import Resolver
from pento_nlu.interpretation.tasks import Task
from pento_nlu.interpreter import Interpreter
from pento_nlu.reference import Focus
from pento_nlu.scene import Scene
from pento_nlu.slots.slot_type import Context


class Executive:
    """Works through the queue of tasks.

    Any failure drops all that waits, since later commands may build on earlier ones.
    """

    def __init__(
        self, interpreter: Interpreter, settings: DialogueSettings, previous: Command | None
    ) -> None:
        self.context = Context(previous=previous)
        self.question: Question | None = None
        self.running: Execute | None = None
        self.can_see = False
        self._interpreter, self._settings = interpreter, settings
        self._describer = Describer(interpreter)
        self._policy = Policy(interpreter, self._describer)
        self._glimpses = Glimpses()
        self._tasks: deque[Task] = deque()
        self._commands: deque[Command] = deque()
        self._steps: deque[Command] = deque()
        self._remembered: dict[tuple[str, str], str] = {}
        self._count = 0
        self._is_yielding = False  # whether the next command replaces the running one
        self._command_deadline = self._answer_deadline = self._context_deadline = inf
        interpreter.scene = Scene()

    @property
    def running_action(self) -> Action | None:
        return self._action(self.running.frame) if self.running else None

    def see(self, now: float, scene: Scene) -> None:
        is_new = scene.selected not in (
            None,
            self._interpreter.scene.selected,
            *self.context.focus.ids,
        )
        self._interpreter.scene, self.can_see = scene, True
        self._glimpses.see(now, scene)
        if is_new or self._context_deadline == inf:  # nothing that was said holds the focus
            self.context = Context(self._selected(), self.context.previous)

    def blind(self) -> None:
        """Drops the scene, so that only what needs no object in sight is done until `see`."""
        self._interpreter.scene, self.can_see = Scene(), False

    def mention(self, now: float, context: Context) -> None:
        self.context, self._context_deadline = context, now + self._settings.context_timeout

    def is_for_robot(self, task: Task) -> bool:
        """Tells whether a task deserves an action or a reply, judged before its turn."""
        return is_for_robot(self._interpreter.rank(task, self._coming_context()))

    def take_on(self, now: float, tasks: list[Task]) -> list[Event]:
        """Queues tasks. They end an open question and all that waited behind it."""
        if self.question:
            self.drop()
        if len(self._tasks) + len(tasks) > self._settings.queue_length:
            return [self._describer.refusal("busy")]
        action = self.running_action
        if action and not ((action.ongoing and not self._waits(tasks[0])) or self._is_yielding):
            return self._queue(tasks)
        if action and any(self._is_request(task) for task in tasks):
            self.drop()
        elif action:
            return self._queue(tasks)
        self._is_yielding, self.context = action is not None, self._coming_context()
        self._tasks.extend(tasks)
        return self._advance(now)

    def resume(self, now: float, answered: Task, later: list[Task]) -> list[Event]:
        self.question, self._answer_deadline = None, inf
        self._tasks.appendleft(answered)
        self._tasks.extend(later)
        return self._advance(now)

    def finish(self, now: float, number: int, failure: str | None, answer: str) -> list[Event]:
        if self.running is None or self.running.number != number:
            return []
        command, self.running, self._command_deadline = self.running.frame, None, inf
        self._glimpses.forget()
        if failure is not None:
            self._forget()
            self.drop()
            reason = f": {failure.rstrip('.')}" if failure else ""
            return [self._describer.say(Reply.REPORT, "failed", reason=reason)]
        self._remembered.update(self._planner().effects(command))
        index = self._interpreter.resolver.scene.index if self._remembered else {}
        self._remembered = {k: v for k, v in self._remembered.items() if not k[0] or k[0] in index}
        self.mention(now, self.context._replace(previous=command))
        return [*([Say(answer, kind=Reply.ANSWER)] if answer else []), *self._advance(now)]

    def tick(self, now: float, is_answering: bool) -> list[Event]:
        """Lets the context, the command and the question expire, unless an answer has begun."""
        if now >= self._context_deadline and not (self.running or self.question):
            self.context = Context()
            self._forget()
        if now >= self._command_deadline:
            return [*self.stop(), self._describer.say(Reply.REPORT, "timed_out")]
        if now >= self._answer_deadline and not is_answering:
            self.drop()
            return [Ignore("the question was not answered")]
        return []

    def stop(self) -> list[Event]:
        if self.running:
            self._forget()
        self.running, self._command_deadline = None, inf
        self.drop()
        return [Stop()]

    def drop(self) -> None:
        """Forgets the open question and all that waits."""
        for waiting in self._tasks, self._commands, self._steps:
            waiting.clear()
        self.question, self._answer_deadline, self._is_yielding = None, inf, False

    def _selected(self) -> Focus:
        selected = self._interpreter.scene.selected
        return Focus((selected,) if selected else ())

    def _forget(self) -> None:
        self.context, self._context_deadline = Context(self._selected(), self.context.previous), inf

    def _coming_context(self) -> Context:
        """Returns the context in which "again" refers to the running command, if any."""
        return self.context._replace(previous=self.running.frame) if self.running else self.context

    def _waits(self, task: Task) -> bool:
        """Tells whether a task is to wait for the running command: "when you get there"."""
        lexicon = self._interpreter.model.domain.lexicon
        spans = lexicon.spans(task.analysis.tokens if task.analysis else ())
        return any(entry.word_class == "arrival" for _, _, entry in spans)

    def _is_request(self, task: Task) -> bool:
        found = self._interpreter.rank(task, self._coming_context())
        return is_for_robot(found) and (is_sound(found[0]) or found[0].act is Act.CONDITION)

    def _queue(self, tasks: list[Task]) -> list[Event]:
        """Queues requests while the robot is busy, and deals with anything else at once."""
        if any(map(self._is_request, tasks)):
            self._tasks.extend(tasks)
            is_told = self._settings.acknowledge
            return [self._describer.say(Reply.ACCEPTED, "queued")] if is_told else []
        outcomes = (
            self._policy.decide(self._interpreter.rank(t, self.context), self.context).outcome
            for t in tasks
        )
        return [outcome for outcome in outcomes if isinstance(outcome, Say | Ignore)]

    def _advance(self, now: float) -> list[Event]:
        events: list[Event] = []
        while (self._steps or self._commands or self._tasks) and not self.question:
            if self.running and not self._is_yielding:
                break
            if self._steps:
                events += self._send(now, self._steps.popleft())
            elif self._commands:
                events += self._expand(self._commands.popleft())
            else:
                events += self._decide(now, self._tasks.popleft())
        return events

    def _decide(self, now: float, task: Task) -> list[Event]:
        interpretations = self._ranked(now, task)
        context, outcome, ends_sequence = self._policy.decide(interpretations, self.context)
        if (
            not self.can_see
            and not isinstance(outcome, Ignore)
            and _needs_sight(interpretations[0])
        ):
            return self._give_up("blind")
        if context != self.context:
            self.mention(now, context)
        if ends_sequence:
            self.drop()
        if retry := _retry(interpretations[0], outcome):
            self.question, self._answer_deadline = retry, now + self._settings.answer_timeout
        if isinstance(outcome, Question):
            self.question, self._answer_deadline = outcome, now + self._settings.answer_timeout
            return [outcome.ask]
        if isinstance(outcome, tuple):
            self._commands.extend(outcome)
            return []
        return [outcome]

    def _ranked(self, now: float, task: Task) -> list[Interpretation]:
        interpreter = self._interpreter
        best, *others = interpreter.rank(task, self.context)
        is_open = best.is_ready and not task.is_confirmed
        if is_open and (fuller := self._glimpses.with_flickering(now)):
            resolver = Resolver(interpreter.model.domain, fuller)
            if resolver.resolve(best.clause, self.context).commands != best.commands:
                best = best._replace(issues=(Issue(Cause.UNSTEADY),))
        return [best, *others]

    def _expand(self, command: Command) -> list[Event]:
        steps = self._planner().steps(command)
        if isinstance(steps, Obstacle):
            return self._refuse(command, steps)
        self._steps.extend(steps)
        return [] if steps else [self._describer.say(Reply.REPORT, "nothing_to_do")]

    def _send(self, now: float, step: Command) -> list[Event]:
        if obstacle := self._planner().obstacle(step):
            return self._refuse(step, obstacle)
        replaced: list[Event] = [Stop()] if self.running else []
        action, self._is_yielding = self._action(step), False
        self._count += 1
        self.running = Execute(step, self._count)
        usual = inf if action.ongoing else self._settings.command_timeout
        self._command_deadline = now + (action.timeout or usual)
        return [*replaced, self.running]

    def _refuse(self, command: Command, obstacle: Obstacle) -> list[Event]:
        reply, attribute, value = obstacle
        if reply == "gone":
            return self._give_up(reply if self.can_see else "blind")
        if reply == "unmet" and (refusal := self._action(command).refusal):
            self.drop()
            return [Say(refusal, kind=Reply.REFUSAL)]
        if value in self._interpreter.resolver.scene.index:
            value = self._describer.thing(value)
        parts = self._describer.command([command])
        return self._give_up(reply, attribute=attribute.replace("_", " "), value=value, **parts)

    def _give_up(self, reply: str, **parts: str) -> list[Event]:
        self.drop()
        return [self._describer.refusal(reply, **parts)]

    def _action(self, command: Command) -> Action:
        return self._interpreter.model.domain.actions[str(command[ACTION])]

    def _planner(self) -> Planner:
        resolver = self._interpreter.resolver
        return Planner(resolver.domain, resolver.scene, self._remembered)


def _retry(found: Interpretation, outcome: Outcome) -> Question | None:
    """Keeps a refused number or name open as a question, so that "fifty then" can answer it."""
    cause = found.refusal and found.refusal.cause
    is_named = any(referent.description.says("named") for referent in found.referents)
    is_refused = cause == Cause.OUT_OF_RANGE or (
        cause == Cause.ABSENT and is_named and is_sound(found)
    )
    if is_refused and isinstance(outcome, Say):
        return Question(Ask(outcome.text), found, issues=remaining_issues(found))
    return None


def _needs_sight(interpretation: Interpretation) -> bool:
    refusal, action = interpretation.refusal, interpretation.action
    has_cell = action and action.place and not action.of_kind(SlotKind.DESCRIPTION)
    is_asked = interpretation.act in (Act.QUESTION, Act.CONDITION)
    return bool(is_asked or has_cell or (refusal and refusal.cause == Cause.ABSENT))

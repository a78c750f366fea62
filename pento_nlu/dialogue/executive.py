"""Takes tasks in order and sends the robot one command at a time."""

from collections import deque
from math import inf

from pento_nlu.dialogue.clarification import Question
from pento_nlu.dialogue.events import Event, Execute, Ignore, Say, Stop
from pento_nlu.dialogue.planner import Obstacle, Planner
from pento_nlu.dialogue.policy import Policy
from pento_nlu.dialogue.settings import DialogueSettings
from pento_nlu.dialogue.tasks import Task
from pento_nlu.dialogue.wording import Wording
from pento_nlu.frame import ACTION, Command
from pento_nlu.interpretation.resolver import Resolver
from pento_nlu.reference.matches import Focus


class Executive:
    """Whatever goes wrong drops all that waits, since later commands may build on earlier ones."""

    def __init__(self, resolver: Resolver, wording: Wording, settings: DialogueSettings) -> None:
        self.resolver = resolver
        self.focus = resolver.focus
        self.previous: Command | None = None
        self.question: Question | None = None
        self.running: Execute | None = None
        self.can_see = False
        self._wording, self._settings = wording, settings
        self._tasks: deque[Task] = deque()
        self._commands: deque[Command] = deque()
        self._steps: deque[Command] = deque()
        self._remembered: dict[tuple[str, str], str] = {}
        self._count = 0
        self._deadline = inf  # of the running command or the open question
        self._context_deadline = inf

    def see(self, resolver: Resolver) -> None:
        selected = resolver.scene.selected
        is_new = selected not in (None, self.resolver.scene.selected, *self.focus.ids)
        if is_new or self._context_deadline == inf:  # nothing that was said holds the focus
            self.focus = resolver.focus
        self.resolver, self.can_see = resolver, True

    def mention(self, now: float, focus: Focus) -> None:
        self.focus, self._context_deadline = focus, now + self._settings.context_timeout

    def take_on(self, now: float, tasks: list[Task]) -> list[Event]:
        """Tasks join the queue. They end an open question and what waited behind it."""
        if self.question:
            self.drop()
        if len(self._tasks) + len(tasks) > self._settings.queue_length:
            return [Say(self._wording.reply("busy"))]
        self._tasks.extend(tasks)
        return self._advance(now)

    def resume(self, now: float, answered: Task, later: list[Task]) -> list[Event]:
        self.question, self._deadline = None, inf
        self._tasks.appendleft(answered)
        return self.take_on(now, later)

    def finish(self, now: float, number: int, failure: str | None) -> list[Event]:
        if self.running is None or self.running.number != number:
            return []
        command, self.running, self._deadline = self.running.frame, None, inf
        if failure is not None:
            self._forget()
            return self._give_up("failed", reason=f": {failure.rstrip('.')}" if failure else "")
        self._remembered.update(self._planner().effects(command))
        index = self.resolver.scene.index
        self._remembered = {k: v for k, v in self._remembered.items() if not k[0] or k[0] in index}
        self.previous = command
        self.mention(now, self.focus)
        return self._advance(now)

    def tick(self, now: float) -> list[Event]:
        if now >= self._context_deadline and not (self.running or self.question):
            self.previous = None
            self._forget()
        if now < self._deadline:
            return []
        if self.question:
            self.drop()
            return [Ignore("the question was not answered")]
        return [*self.stop(), Say(self._wording.reply("timed_out"))]

    def stop(self) -> list[Event]:
        if self.running:
            self._forget()
        self.running = None
        self.drop()
        return [Stop()]

    def drop(self) -> None:
        """Forget all that waits."""
        for waiting in self._tasks, self._commands, self._steps:
            waiting.clear()
        self.question = None
        self._deadline = self._deadline if self.running else inf

    def _forget(self) -> None:
        self.focus, self._context_deadline = self.resolver.focus, inf

    def _advance(self, now: float) -> list[Event]:
        events: list[Event] = []
        while not (self.running or self.question) and (
            self._steps or self._commands or self._tasks
        ):
            if not self.can_see:
                events += self._give_up("blind")
            elif self._steps:
                events += self._send(now, self._steps.popleft())
            elif self._commands:
                events += self._expand(self._commands.popleft())
            else:
                events += self._decide(now, self._tasks.popleft())
        return events

    def _decide(self, now: float, task: Task) -> list[Event]:
        decision = Policy(self.resolver, self._wording).decide(task, self.focus, self.previous)
        if decision.focus != self.focus:
            self.mention(now, decision.focus)
        self._commands.extend(decision.commands)
        if isinstance(decision.reply, Question):
            self.question, self._deadline = decision.reply, now + self._settings.answer_timeout
            return [decision.reply.ask]
        if decision.ends_sequence:
            self.drop()
        return [decision.reply] if decision.reply else []

    def _expand(self, command: Command) -> list[Event]:
        steps = self._planner().steps(command)
        if isinstance(steps, Obstacle):
            return self._refuse(command, steps)
        self._steps.extend(steps)
        return [] if steps else [Say(self._wording.reply("nothing_to_do"))]

    def _send(self, now: float, step: Command) -> list[Event]:
        if obstacle := self._planner().obstacle(step):
            return self._refuse(step, obstacle)
        self._count += 1
        self.running = Execute(step, self._count)
        self._deadline = now + self._settings.command_timeout
        return [self.running]

    def _refuse(self, command: Command, obstacle: Obstacle) -> list[Event]:
        reply, attribute, value = obstacle
        if reply == "gone":
            return self._give_up(reply)
        refusal = self.resolver.domain.actions[command[ACTION]].refusal
        if reply == "unmet" and refusal:
            self.drop()
            return [Say(refusal)]
        if value in self.resolver.scene.index:
            value = self._wording.thing(self.resolver, value)
        parts = self._wording.command(self.resolver, [command])
        return self._give_up(reply, attribute=attribute.replace("_", " "), value=value, **parts)

    def _give_up(self, reply: str, **parts: str) -> list[Event]:
        self.drop()
        return [Say(self._wording.reply(reply, **parts))]

    def _planner(self) -> Planner:
        return Planner(self.resolver.domain, self.resolver.scene, self._remembered)

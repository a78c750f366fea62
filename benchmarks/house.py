"""Fetch, carry and find tasks of up to four steps, from words to the state of pyrobosim's house.

Tasks are drawn from seeds, and worded from the phrases below, which a language model wrote. Each
starts in a house whose objects lie at random. The robot's questions are not answered.

    python -m benchmarks.house SEED    # prints the tasks that fail
    python -m benchmarks.house FILE    # the same for freely worded ones, such as errands.txt
"""

import sys
from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from random import Random

import numpy as np

from benchmarks.figures import Figure
from pento_nlu import InputError, Session
from pento_nlu.dialogue.events import Ask, Execute, Prepare, Say
from pento_nlu.frame import NONE
from pento_nlu.house import Errands, Simulator, load_world

SEED, TASKS = 2027, 100
ROOMS = {"table": "kitchen", "desk": "bedroom", "counter": "bathroom"}
ERRANDS = Path(__file__).with_name("errands.txt")
SPEAKER_AT = "desk"
NAMES = {
    "table": "the table|the kitchen table|the table in the kitchen",
    "desk": "my desk|the desk|the desk in the bedroom|the bedroom desk",
    "counter": "the counter|the bathroom counter|the counter in the bathroom",
    "trash": "the trash|the trash can|the bin|the garbage",
    "apple": "an apple|the apple|one apple|a red apple",
    "banana": "a banana|the banana|one of the bananas|a yellow banana",
    "water": "some water|the water|a bottle of water|a water bottle|the water bottle",
    "coke": "a coke|the coke|a can of coke|the soda|a soda",
}
GO = (
    "go to {}|head to {}|drive to {}|move to {}|go over to {}|navigate to {}|head over to {}"
    "|make your way to {}|walk to {}|run to {}"
)
FIND = (
    "find {}|look for {}|locate {}|search for {}|see if you can find {}|try to find {}|go find {}"
)
GET = "pick up {}|grab {}|take {}|get {}|pick {} up|collect {}"
CARRY = (
    "bring {} to {}|take {} to {}|carry {} to {}|deliver {} to {}|move {} to {}"
    "|bring {} over to {}|take {} over to {}|drop {} off at {}"
)
PUT = "put {} on {}|place {} on {}|leave {} on {}|set {} down on {}|put {} down on {}|set {} on {}"
DISCARD = "put {} in {}|throw {} in {}|toss {} into {}|drop {} in {}|throw {} away|throw away {}"
HAND = (
    "bring me {}|get me {}|fetch me {}|bring {} to me|give me {}|bring {} here|bring {} back to me"
    "|hand {} to me|bring {} over"
)
OPENINGS = (
    "|||please |could you |can you please |robot, |hey robot, please |i'd like you to |would you "
    "|i need you to |okay, now |first "
)
JOINS = ", |, then | and | and then |, and after that |. then |, next "
UNIDIOMATIC = (" me it", " up it", " away it")
ENDINGS = "||||, please| for me|, thanks"


@dataclass
class Task:
    """What is said, and what it means: `kind` from one of `sources` is to end up at `goal`."""

    kind: str
    sources: set[str]
    clauses: list[str] = field(default_factory=list)
    goal: str = ""  # a piece of furniture, "robot", or nothing if it is only to be found
    ends_in: str = ""  # a room, if the robot is sent on afterward
    utterances: list[str] = field(default_factory=list)


def measure() -> Iterator[Figure]:
    outcomes = list(outcomes_of(SEED, TASKS))
    note = f"{TASKS} tasks, seed {SEED}"
    right, wrong, early = (sum(outcome[n] for outcome in outcomes) for n in range(3))
    yield Figure("tasks that end in the right state", right, "", "90", note)
    yield Figure("tasks that move a wrong object, or to a wrong place", wrong, "", "0", note)
    yield Figure("tasks prepared for before their last word", early, "", "", note)
    free = list(free_outcomes(ERRANDS))
    right, wrong = (sum(outcome[n] for outcome in free) for n in range(2))
    yield Figure("freely worded errands that end right", right, "", "", f"of {len(free)}")
    yield Figure("those that move a wrong object", wrong, "", "0", f"of {len(free)}")


def outcomes_of(seed: int, count: int) -> Iterator[tuple[bool, bool, bool, list[str]]]:
    """For each task: whether it ends right, moves something wrongly, is prepared; and its log."""
    session, world = Session("house-en"), load_world()
    kinds = [thing.category for thing in world.objects]
    for number in range(count):
        random = Random(f"{seed} {number}")
        np.random.seed(random.getrandbits(32))  # noqa: NPY002 - pyrobosim draws from it
        simulator = Simulator(world, session.interpreter.model.domain.places)
        shuffle(simulator, kinds, random)
        before = whereabouts(simulator)
        task = task_in(simulator, random)
        log, is_early = speak(task, session, simulator)
        yield *judge(task, before, simulator), is_early, log


def free_outcomes(path: Path) -> Iterator[tuple[bool, bool, bool, list[str]]]:
    """The same for a file of errands. Where one names a source, its like lies elsewhere too."""
    session, world = Session("house-en"), load_world()
    kinds = sorted({thing.category for thing in world.objects})
    for line in (line for line in path.read_text().splitlines() if "=>" in line):
        text, _, meaning = line.partition(" => ")
        kind, source, goal, *room = meaning.split()
        speaker_at = "table" if goal == "me" and source == SPEAKER_AT else SPEAKER_AT
        goal = {"found": "", "me": speaker_at}.get(goal, goal)
        random = Random(text)
        np.random.seed(random.getrandbits(32))  # noqa: NPY002
        others = [place for place in ROOMS if place not in (source, goal)]
        lying = [(kind, source)] * (source != "any") + [(kind, random.choice(others))]
        lying += zip((other for other in kinds if other != kind), ROOMS, strict=False)
        simulator = Simulator(world, session.interpreter.model.domain.places)
        furnish(simulator, lying, random)
        before = whereabouts(simulator)
        sources = set(ROOMS) if source == "any" else {source}
        task = Task(kind, sources, [], goal, "".join(room), text.split(" / "))
        log, is_early = speak(task, session, simulator, speaker_at)
        yield *judge(task, before, simulator), is_early, log


def shuffle(simulator: Simulator, kinds: list[str], random: Random) -> None:
    """Two things on each piece of furniture."""
    lying = zip(random.sample(kinds, len(kinds)), [*ROOMS] * 2, strict=False)
    furnish(simulator, list(lying), random)


def furnish(simulator: Simulator, lying: list[tuple[str, str]], random: Random) -> None:
    """Each kind of thing at its place, the bin empty and shut, and the robot in any room."""
    world, robot = simulator.world, simulator.robot
    robot.manipulated_object, robot.known_objects = None, set()
    world.remove_all_objects()
    for kind, place in lying:
        world.add_object(category=kind, parent=simulator.places[place])
    simulator.places["trash"].set_open(False)
    simulator.start_in(random.choice(world.rooms))


def whereabouts(simulator: Simulator) -> dict:
    return {
        thing: simulator.properties(thing).get("at", "robot") for thing in simulator.world.objects
    }


def task_in(simulator: Simulator, random: Random) -> Task:
    def one(choices: str, *parts: str) -> str:
        phrases = [choice.format(*parts) for choice in choices.split("|")]
        return random.choice([each for each in phrases if not each.endswith(UNIDIOMATIC)])

    places = whereabouts(simulator)
    thing = random.choice(list(places))
    source, phrase = places[thing], one(NAMES[thing.category])
    task = Task(thing.category, {source})
    where = random.choice([f"the {ROOMS[source]}", one(NAMES[source])])
    finds, gets, delivers = random.choice(
        [(1, 0, 0), (0, 1, 0), (1, 1, 0), *[(0, 0, 1), (1, 0, 1), (0, 1, 1)] * 2, (1, 1, 1)]
    )
    if (start := random.random()) < 0.4:
        task.clauses.append(one(GO, where))
    elif start < 0.75:
        within = "in" if where.removeprefix("the ") in ROOMS.values() else "on"
        phrase += f" {within if finds or random.random() < 0.3 else 'from'} {where}"
    else:
        task.sources = set(ROOMS)
    for verbs in [FIND] * finds + [GET] * gets:
        task.clauses.append(one(verbs, phrase))
        phrase = "it"
    task.goal = "robot" * gets
    if delivers:
        taken = {places[each] for each in places if each.category == task.kind}
        task.goal = random.choice([*sorted(ROOMS.keys() - taken) * 2, "trash"])
        if task.goal == "trash":
            verbs = DISCARD
        elif task.goal == SPEAKER_AT and random.random() < 0.6:
            verbs = HAND
        else:
            verbs = random.choice([CARRY, PUT])
        if verbs == PUT and gets and len(task.clauses) < 3:
            task.clauses.append(one(GO, f"the {ROOMS[task.goal]}"))
        task.clauses.append(one(verbs, phrase, one(NAMES[task.goal])))
    if task.goal and len(task.clauses) < 4 and random.random() < 0.2:
        task.ends_in = random.choice([*ROOMS.values()])
        task.clauses.append(one(GO, f"the {task.ends_in}"))
    if random.random() < 0.15:
        task.utterances = task.clauses
    else:
        first, *rest = task.clauses
        text = one(OPENINGS) + first + "".join(one(JOINS) + clause for clause in rest)
        ending = one(ENDINGS)
        # "Get it for me" means that it is to be brought.
        task.utterances = [text if task.goal == "robot" and "me" in ending else text + ending]
    return task


def speak(
    task: Task, session: Session, simulator: Simulator, speaker_at: str = SPEAKER_AT
) -> tuple[list[str], bool]:
    errands = Errands(simulator, speaker_at)
    session.reset()
    log, is_early, now = [], False, 0.0
    for text in task.utterances:
        log.append(text)
        session.see(now := now + 10, errands.scene)
        words = text.split()
        for count in range(1, len(words)):
            happenings = session.hear(now := now + 0.3, " ".join(words[:count]))
            is_early |= any(isinstance(each, Prepare) for each in happenings)
        events = deque(session.hear(now, text, final=True))
        while events:
            if isinstance(event := events.popleft(), Execute):
                log.append(f"    {[value for value in event.frame.values() if value != NONE]}")
                try:
                    deque(errands.carry_out(event.frame), maxlen=0)
                    failure = None
                except InputError as error:
                    failure = str(error)
                session.see(now, errands.scene)
                events += session.finish(now, event.number, failure)
            elif isinstance(event, Ask | Say):
                log.append(f"    {event.text}")
    return log, is_early


def judge(task: Task, before: dict, simulator: Simulator) -> tuple[bool, bool]:
    """Whether the end state is right, and whether something was moved that should not have been."""
    after, spot = whereabouts(simulator), simulator.robot.location
    fitting = [t for t in before if t.category == task.kind and before[t] in task.sources]
    moved = [thing for thing in before if after[thing] != before[thing]]
    allowed = (task.goal, "robot") if task.goal else ()
    if len(moved) > 1 or any(t not in fitting or after[t] not in allowed for t in moved):
        return False, True
    room = spot.parent.parent if spot in simulator.world.object_spawns else spot
    is_there = task.ends_in in ("", room.name)
    if not task.goal:
        seen = [thing for thing in fitting if thing in simulator.robot.get_known_objects()]
        return is_there and any(task.ends_in or thing.parent is spot for thing in seen), False
    return is_there and [after[thing] for thing in moved] == [task.goal], False


if __name__ == "__main__":
    given = sys.argv[1]
    found = outcomes_of(int(given), TASKS) if given.isdecimal() else free_outcomes(Path(given))
    for right, wrong, _, lines in found:
        if not right:
            print("WRONG MOVE: " * wrong + "\n".join(lines))

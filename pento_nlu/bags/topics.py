"""Which of a bag's topics plays which role. Types tell, so remapped names need no option."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass

from pento_nlu.bags import BagOptions
from pento_nlu.bags.storage import Channel
from pento_nlu.errors import InputError, suggestion


@dataclass(frozen=True, slots=True)
class Role:
    """A topic's usual name and its type. With `by_type`, the type alone identifies it."""

    name: str
    type: str
    by_type: bool = True


ROLES = {
    "words": Role("speech/words", "pento_nlu/msg/WordHypothesis"),
    "frame": Role("frame", "pento_nlu/msg/Frame"),
    "board": Role("board", "pento_nlu/msg/BoardState"),
    "events": Role("dialogue/events", "pento_nlu/msg/DialogueEvent"),
    "gold": Role("gold", "pento_nlu/msg/Gold"),
    "context": Role("context", "pento_nlu/msg/Command", by_type=False),
    "text": Role("speech/text", "std_msgs/msg/String", by_type=False),
    "partial": Role("speech/partial", "std_msgs/msg/String", by_type=False),
    "robot_speaking": Role("robot_speaking", "std_msgs/msg/Bool", by_type=False),
}


def read_topics(choices: Iterable[str]) -> dict[str, str]:
    """Reads the user's choices of the form `ROLE=TOPIC`."""
    topics = {}
    for choice in choices:
        role, _, topic = choice.partition("=")
        role = role.rstrip(":")  # ROS users' fingers type :=
        if not topic:
            raise InputError(f"name a topic as ROLE=TOPIC, such as text=/asr, not as {choice!r}")
        if role not in ROLES:
            raise InputError(f"{role!r} is no role of a topic{suggestion(role, ROLES)}")
        topics[role] = topic
    return topics


def choose_topics(channels: Collection[Channel], options: BagOptions) -> dict[str, str]:
    """Returns the topic of each role that the bag has."""
    types = {channel.topic: channel.type for channel in channels}
    named = {role: _named(role, topic, types) for role, topic in options.topics.items()}
    namespace = None if options.namespace is None else _absolute(options.namespace)
    if namespace is not None:
        types = _within(namespace, types)
    found = {role: named.get(role) or _find(role, types, namespace) for role in ROLES}
    return {role: topic for role, topic in found.items() if topic}


def _absolute(name: str) -> str:
    """Returns a name with a slash at the front and none at the end. The root is empty."""
    return f"/{name.strip('/')}".rstrip("/")


def _named(role: str, name: str, types: Mapping[str, str]) -> str:
    topic = next((topic for topic in types if _absolute(topic) == _absolute(name)), None)
    if topic is None:
        raise InputError(f"it has no messages on {name}{suggestion(name, types)}")
    if types[topic] != ROLES[role].type:
        raise InputError(f"{topic} holds {types[topic]}, but {role} must be {ROLES[role].type}")
    return topic


def _namespace_of(topic: str, role: Role) -> str | None:
    """Returns a topic's namespace if it has the role's usual name, and otherwise None."""
    namespace, name, rest = _absolute(topic).rpartition(f"/{role.name}")
    return namespace if name and not rest else None


def _within(namespace: str, types: Mapping[str, str]) -> dict[str, str]:
    """Leaves out the topics of other stacks. One that belongs to no stack may be shared."""
    spoken = [ROLES[role] for role in ("words", "frame", "text")]
    found = (_namespace_of(t, role) for t in types for role in spoken if types[t] == role.type)
    stacks = {stack for stack in found if stack is not None} | {namespace}
    if not any(_absolute(topic).startswith(f"{namespace}/") for topic in types):
        others = [stack or "/" for stack in stacks - {namespace}]
        raise InputError(f"it has no topics in {namespace}{suggestion(namespace, others)}")

    def owner(topic: str) -> str:
        around = (stack for stack in stacks if _absolute(topic).startswith(f"{stack}/"))
        return max(around, key=len, default=namespace)

    return {topic: kind for topic, kind in types.items() if owner(topic) == namespace}


def _find(name: str, types: Mapping[str, str], namespace: str | None) -> str | None:
    role = ROLES[name]
    typed = sorted(topic for topic, kind in types.items() if kind == role.type)
    usual = [topic for topic in typed if _namespace_of(topic, role) is not None]
    exact = [topic for topic in usual if _namespace_of(topic, role) == namespace]
    candidates = exact or usual or (typed if role.by_type else [])
    if len(candidates) > 1:
        raise InputError(
            f"several topics could hold the {name}: {', '.join(candidates)}; "
            f"choose with --namespace NAME or --topic {name}=TOPIC"
        )
    return candidates[0] if candidates else None

from uuid import uuid4

import pytest


class Rig:
    """Nodes in one process, and a peer that talks to them over DDS."""

    def __init__(self, process):
        from rclpy.node import Node

        self.process = process
        self.peer = Node("peer", context=process.context, namespace=process.namespace)
        process.executor.add_node(self.peer)
        self._publishers = {}

    def start(self, name, **parameters):
        from pento_nlu.nodes.process import node_class

        return self.process.start(node_class(name), parameters)

    def collect(self, topic):
        messages = []
        self.peer.create_subscription(topic.type, topic.name, messages.append, topic.qos)
        return messages

    def send(self, name, message, qos=10):
        if name not in self._publishers:
            self._publishers[name] = self.peer.create_publisher(type(message), name, qos)
            self.wait(self._publishers[name].get_subscription_count)
        self._publishers[name].publish(message)

    def start_stack(self, model):
        for name in ("speech", "parser", "interpreter", "dialogue"):
            self.start(name, model=model)

    def wait(self, condition, doing=lambda: None):
        for _ in range(300):
            doing()
            if self.process.spin(condition, timeout=0.1):
                return
        pytest.fail("it never happened")


@pytest.fixture
def rig():
    pytest.importorskip("rclpy")
    from pento_nlu.nodes.process import ros_process

    with ros_process(namespace=f"test_{uuid4().hex}") as process:
        rig = Rig(process)
        yield rig
        process.executor.remove_node(rig.peer)
        rig.peer.destroy_node()

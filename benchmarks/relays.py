"""Bare rclpy nodes that pass a string on, the peer of the stack: `python -m benchmarks.relays`."""

import sys
from contextlib import suppress

import rclpy
from rclpy.executors import ExternalShutdownException, SingleThreadedExecutor
from std_msgs.msg import String

from pento_nlu.nodes.executors import Executor


def main(namespace: str, kind: str, *hops: str) -> None:
    rclpy.init()
    executor, nodes = Executor() if kind == "events" else SingleThreadedExecutor(), []
    for hop in map(int, hops):
        nodes.append(node := rclpy.create_node(f"{kind}_relay{hop}", namespace=namespace))
        publisher = node.create_publisher(String, f"{kind}{hop + 1}", 1000)
        node.create_subscription(String, f"{kind}{hop}", publisher.publish, 1000)
        executor.add_node(node)
    with suppress(KeyboardInterrupt, ExternalShutdownException):
        while rclpy.ok():
            executor.spin_once(timeout_sec=0.1)


if __name__ == "__main__":
    main(*sys.argv[1:])

#!/usr/bin/env python3
"""A robot driver to copy. It pretends that each command takes two seconds."""

import time
from contextlib import suppress

import rclpy
from rclpy.action import ActionServer, CancelResponse
from rclpy.callback_groups import ReentrantCallbackGroup
from rclpy.executors import ExternalShutdownException, MultiThreadedExecutor
from rclpy.node import Node
from rclpy.time import Time
from std_msgs.msg import Header

from pento_nlu.action import Execute
from pento_nlu.msg import Command


class Driver(Node):
    def __init__(self):
        super().__init__("driver")
        self.running = None
        self.last_stop = None, 0.0  # its stamp, and when it came
        self.create_subscription(Command, "robot/prepare", self.prepare, 10)
        self.create_subscription(Header, "robot/stop", self.stop, 10)
        self.server = ActionServer(
            self,
            Execute,
            "robot/execute",
            self.execute,
            cancel_callback=lambda goal: CancelResponse.ACCEPT,
            callback_group=ReentrantCallbackGroup(),  # so that it can be cancelled while it runs
        )

    def prepare(self, command):
        """Only what can be undone: look, point, approach. An empty command withdraws it."""
        names = [argument.value for argument in command.arguments if argument.has_pose]
        self.get_logger().info(f"looking at {names[0]}" if names else "looking ahead")

    def stop(self, header):
        self.last_stop = Time.from_msg(header.stamp), time.monotonic()

    def is_stopped(self, command):
        """A stop covers all that was ordered before its stamp, even if the stop arrives first."""
        stamp, came = self.last_stop
        is_recent = time.monotonic() - came < 10  # the clock may jump back
        return stamp is not None and is_recent and Time.from_msg(command.header.stamp) < stamp

    def execute(self, goal):
        self.running = goal  # pre-empts the goal before
        command = goal.request.command
        poses = [argument.pose for argument in command.arguments if argument.has_pose]
        values = {argument.slot: argument.value for argument in command.arguments}
        where = ""
        if poses:  # a command such as "turn left" has none
            point = poses[0].pose.position
            where = f" at ({point.x:.2f}, {point.y:.2f}) in {poses[0].header.frame_id}"
        self.get_logger().info(f"{command.action}{where}: {values}")
        for _ in range(100):  # your motion goes here
            if goal.is_cancel_requested or self.running is not goal or self.is_stopped(command):
                (goal.canceled if goal.is_cancel_requested else goal.abort)()
                return Execute.Result(reason="I was halted")
            time.sleep(0.02)
        goal.succeed()
        return Execute.Result()


if __name__ == "__main__":
    rclpy.init()
    with suppress(KeyboardInterrupt, ExternalShutdownException):
        rclpy.spin(Driver(), MultiThreadedExecutor(num_threads=4))

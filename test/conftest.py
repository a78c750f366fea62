"""Keeps every test's DDS traffic on this machine, and out of the way of a robot that runs on it."""

import os

os.environ["ROS_AUTOMATIC_DISCOVERY_RANGE"] = "LOCALHOST"
os.environ["ROS_DOMAIN_ID"] = os.environ.get("PENTO_NLU_TEST_DOMAIN", "57")
os.environ["ROS_PYTHON_CHECK_FIELDS"] = "1"  # or a wrongly typed field would silently be zero

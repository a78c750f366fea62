"""What `keep_to_loopback` asks of middlewares that are not installed here."""

import os

import pytest

pytest.importorskip("rclpy")

from pento_nlu.nodes import loopback


def environment_for(monkeypatch, middleware, **given):
    monkeypatch.setattr(os, "environ", {"CYCLONEDDS_URI": "file:///lab.xml", **given})
    monkeypatch.setattr(loopback, "get_rmw_implementation_identifier", lambda: middleware)
    loopback.keep_to_loopback()
    return os.environ


def test_cyclone_is_given_the_loopback_interface_in_place_of_the_users_own(monkeypatch, capsys):
    environment = environment_for(monkeypatch, "rmw_cyclonedds_cpp")
    assert '<NetworkInterface address="127.0.0.1"/>' in environment["CYCLONEDDS_URI"]
    assert capsys.readouterr().err == ""


def test_humble_chooses_that_interface_itself(monkeypatch):
    environment = environment_for(monkeypatch, "rmw_cyclonedds_cpp", ROS_DISTRO="humble")
    assert (environment["ROS_LOCALHOST_ONLY"], environment.get("CYCLONEDDS_URI")) == ("1", None)


def test_any_other_middleware_is_warned_of(monkeypatch, capsys):
    environment_for(monkeypatch, "rmw_zenoh_cpp")
    assert "rmw_zenoh_cpp cannot be kept to this machine" in capsys.readouterr().err

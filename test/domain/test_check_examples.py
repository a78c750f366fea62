from pento_nlu.cli import main

DOMAIN = """\
language: en
actions:
  roll:
    slots: {distance: number in meter}
  alarm_set:
examples:
  - wake me up later: {action: alarm_set}
  - roll two meters: {action: roll, distance: 2}
"""


def test_check_fails_on_an_example_that_is_not_understood_so(tmp_path, capsys):
    (path := tmp_path / "robot.yaml").write_text(DOMAIN)
    assert main(["check", str(path)]) == 0
    path.write_text(DOMAIN.replace("distance: 2", "distance: 3"))
    assert main(["check", str(path)]) == 2
    assert "robot.yaml:8: the example 'roll two meters'" in capsys.readouterr().err

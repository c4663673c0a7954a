import json

import pytest


def write_flags(learner, content):
    learner.project.home.mkdir(exist_ok=True)
    path = learner.project.home / learner.flag_file
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return path


@pytest.mark.parametrize("command", ["status", "log", "journal", "checkpoints", "scoreboard", "run", "off"])
def test_off_by_default_a_command_creates_nothing(learner, command):
    assert learner.cli.text(command)
    assert not learner.project.home.exists()


def test_status_has_its_promised_fields(learner):
    status = learner.cli("status")
    assert status["enabled"] is False
    assert status[learner.switch] is False
    assert status["rows"] == 0
    assert status["active"] is None
    assert status["verdict"] is None
    assert status["gate"]["open"] is False
    assert status["gate"]["reasons"][0] == "it is switched off"


@pytest.mark.parametrize("command", [["train"], ["exam"], ["ab"], ["freeze", "--yes"]])
def test_learning_needs_the_master_switch(learner, command):
    assert f"navin agi {learner.name} on" in learner.cli.refused("disabled", *command)


@pytest.mark.parametrize(
    ("flag", "value", "stored"),
    [
        ("confidence_threshold", "0.5", 0.5),
        ("Confidence-Threshold", "99%", 0.99),
        ("log", "OFF", False),
        ("min_rows", "7", 7),
    ],
)
def test_a_flag_is_set(learner, flag, value, stored):
    learner.cli("set", flag, value)
    saved = json.loads((learner.project.home / learner.flag_file).read_text())
    assert saved[flag.lower().replace("-", "_")] == stored


@pytest.mark.parametrize(
    ("flag", "value", "says"),
    [
        ("confidence_threshold", "0.49", "from 0.5 to 0.99"),
        ("confidence_threshold", "nan", "from 0.5 to 0.99"),
        ("min_rows", "2.5", "a whole number"),
        ("log", "maybe", "on or off"),
        ("trian", "on", "did you mean `train`?"),
    ],
)
def test_a_wrong_flag_or_value_is_wrong_usage(learner, flag, value, says):
    assert says in learner.cli.refused("usage", "set", flag, value)
    assert not learner.project.home.exists()


@pytest.mark.parametrize(
    "content",
    [
        '\ufeff\r\n{\r\n "enabled": true,\r\n\r\n "min_rows": 9}\r\n',
        '{"Enabled": "TRUE", "MIN_ROWS": "9"}',
        '{"enabled": true, "min_rows": 9.0}'.encode("utf-16"),
    ],
)
def test_a_flag_file_as_people_save_it(learner, content):
    write_flags(learner, content)
    flags = learner.cli("status")["flags"]
    assert flags["enabled"]
    assert flags["min_rows"] == 9


@pytest.mark.parametrize(
    ("content", "code", "says"),
    [
        ('{"enabled": true,}', "bad_flags", "line 1"),
        ('{"enabled": true, "Enabled": false}', "bad_flags", "given twice"),
        ('{"enabled": true, "confidence_threshold": 80}', "bad_flags", "from 0.5 to 0.99"),
        ('{"confidence_threshold": NaN}', "bad_flags", "not NaN"),
        ("[" * 100_000, "bad_flags", "recursion"),
        (" " * 1_000_000, "bad_flags", "larger than"),
        ('{"schema_version": 2, "enabled": true}', "newer_format", "upgrade navin"),
    ],
    ids=range(7),
)
def test_an_unreadable_flag_file_means_off_says_why_and_is_left_alone(learner, content, code, says):
    path = write_flags(learner, content)
    status = learner.cli("status")
    assert status["enabled"] is False
    assert says in status["notes"][0]
    assert says in learner.cli.refused(code, "set", "log", "off")
    assert path.read_text() == content


def test_an_unknown_key_is_reported_and_kept(learner):
    path = write_flags(learner, '{"enabeld": true, "_Note": {"By": "us"}}')
    assert "did you mean `enabled`?" in learner.cli("set", "log", "off")["notes"][0]
    assert json.loads(path.read_text()).items() >= {"enabeld": True, "_Note": {"By": "us"}}.items()

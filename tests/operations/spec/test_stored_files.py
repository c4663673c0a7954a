"""`navin spec check` validates what navin has stored, and names the file and the line of each fault."""

import json
import os
import re
import shutil

import pytest

from navin.generated.lifecycle import stored_files as spec
from navin.integrations.hooks.files import HookFiles
from navin.storage.disk import BOM
from tests.faults import agents
from tests.faults.documents import changed, load, save
from tests.formats.stored import RELEASES, restored
from tests.support.calls import history
from tests.support.episodes import routine
from tests.support.hooks import navin
from tests.support.places import posix_only
from tests.support.project import run
from tests.support.specs import spec_model

ROWS, STATE, FROZEN = "world/trajectories.jsonl", "world/active.json", "world/heldout.jsonl"
CHECKED_OTHERWISE = {"world-model.json", "policy.json", "policy/cases.jsonl"}


@pytest.fixture
def stored(project, home):
    return restored("v1_with_fixes", project, home)


def faults(project, code="damaged"):
    """The reasons, with paths from `.navin/`."""
    report = navin(project, "spec", "check")
    assert report["status"] == 1
    assert report["error"] == code
    return [
        reason.removeprefix(f"{project.home}{os.sep}").replace(os.sep, "/", 2) for reason in report["reasons"]
    ]


def files_with_a_schema(project):
    names = (path.relative_to(project.home).as_posix() for path in project.home.rglob("*.json*"))
    without = ("world/hooks/", "world/consent.json")
    return sorted(name for name in names if name not in CHECKED_OTHERWISE and not name.startswith(without))


def change(path, keys, new):
    save(path, changed(load(path), keys, lambda _: new))


@pytest.mark.parametrize("release", RELEASES)
def test_the_projects_of_earlier_releases_pass_and_are_left_as_they_are(project, home, release):
    before = restored(release, project, home).files()
    report = navin(project, "spec", "check")
    assert report["ok"]
    assert report["stored"] == len(files_with_a_schema(project))
    assert {name: project.files()[name] for name in before} == before


def test_a_project_that_was_just_trained_fixed_and_hooked_passes(project):
    project.go_live(history())
    project.policy("on")
    project.policy("set", "train", "off")
    project.teach_policy(routine())
    agents.hook_turn(project)
    agents.hook(project, "PostToolUse", tool_name="Bash", tool_input={"command": "frob"}, tool_use_id="2")
    with pytest.raises(FileNotFoundError) as failure:
        (project.folder / "missing").read_text()
    HookFiles(str(project.folder)).note_error("claude-code", failure.value)
    [finding] = navin(project, "scan")["findings"]
    assert navin(project, "fix", "--yes", finding["id"])["changes"]
    report = navin(project, "spec", "check")
    assert report["ok"], report
    assert report["stored"] == len(files_with_a_schema(project))
    assert {"fixes/done.json", "world/hook-errors.jsonl"} <= set(files_with_a_schema(project))


def test_every_record_with_a_format_version_has_its_files():
    given = {*spec.RECORD_SCHEMAS.values(), *spec.HEADER_SCHEMAS.values()}
    records = [record for own in spec_model().records for record in own.records]
    versioned = {record.schema_name for record in records if record.version}
    kept_outside_the_project = {"battery", "published"}
    assert given == versioned - kept_outside_the_project


def test_a_fault_is_found_in_each_file(stored):
    names = files_with_a_schema(stored)
    for name in names:
        (stored.home / name).write_text("[]\n")
    assert sorted(faults(stored)) == [
        f"{name}:1:1: the record must be an object, and is a list" for name in names
    ]


@pytest.mark.parametrize(
    ("name", "keys", "new", "message"),
    [
        (ROWS, (2, "cls"), "eror", '`cls` cannot be "eror"; did you mean `error`?'),
        (ROWS, (2, "id"), 77077, "`id` must be a text, and is 77077"),
        (ROWS, (2, "v"), -7, "`v` must be 1, and is -7"),
        (FROZEN, (0, "rows"), 77.0, "`rows` must be a whole number, and is 77.0"),
        (FROZEN, (1, "key"), None, "`key` must be a text, and is null"),
        ("policy/trajectories.jsonl", (4, "step"), -7, "`step` must be at least 0, and is -7"),
    ],
)
def test_a_fault_in_a_line_has_its_line_and_column(stored, name, keys, new, message):
    path = stored.home / name
    change(path, keys, new)
    column = path.read_text().splitlines()[keys[0]].index(f":{json.dumps(new)}") + 2
    assert faults(stored) == [f"{name}:{keys[0] + 1}:{column}: {message}"]


def test_a_fault_in_an_indented_file_has_the_line_of_its_value(stored):
    path = stored.home / STATE
    state = changed(load(path), ("exam", "binding", "checkpoint"), lambda _: "first")
    path.write_text(json.dumps(state, indent="\t"))
    lines = path.read_text().splitlines()
    [number] = [number for number, line in enumerate(lines, 1) if '"first"' in line]
    message = '`exam.binding.checkpoint` must be a whole number, and is "first"'
    assert faults(stored) == [f"{STATE}:{number}:18: {message}"]
    assert f"{path}:{number}:18: {message}" in run("spec", "check", "-p", stored.folder).stdout


@pytest.mark.parametrize(
    ("learner", "keys", "name"),
    [
        ("world", ("head", "tallies"), "head.tallies"),
        ("world", ("head", "counts", "classes"), "head.counts.classes"),
        ("policy", ("head", "episodes"), "head.episodes"),
        ("policy", ("head", "counts", "tables"), "head.counts.tables"),
        ("policy", ("head",), "head"),
    ],
)
def test_the_head_of_a_checkpoint_is_checked_down_to_its_counts(stored, learner, keys, name):
    change(stored.home / learner / "checkpoints/000001.json", keys, 7)
    [fault] = faults(stored)
    assert fault.startswith(f"{learner}/checkpoints/000001.json:1:")
    assert fault.endswith(f"`{name}` must be an object, and is 7")


def test_the_older_generation_of_a_log_is_checked(stored):
    (stored.home / "world/trajectories.1.jsonl").write_text(
        '\n{"v":1,"id":"a","ts":"","session":"s","key":"k"}\n'
    )
    assert faults(stored) == ["world/trajectories.1.jsonl:2:1: the record lacks `tool`, `cls`"]


def test_an_unknown_key_is_a_fault_only_where_the_reader_refuses_it(stored):
    for name in (ROWS, "policy/trajectories.jsonl"):
        first, *rest = load(stored.home / name)
        save(stored.home / name, [{"rewrad": 1} | first, *rest])
    message = "the record has the unknown key `rewrad`; did you mean `reward`?"
    assert faults(stored) == [f"policy/trajectories.jsonl:1:11: {message}"]


def test_marks_line_ends_and_blank_lines_pass_where_the_readers_take_them(stored):
    rows = stored.world("status")["rows"]
    for name in files_with_a_schema(stored):
        path = stored.home / name
        line_end = b"\r" if name == FROZEN else b"\r\n \r\n"
        path.write_bytes(BOM + path.read_bytes().replace(b"\n", line_end))
    (stored.home / "policy/live.jsonl").touch()
    assert navin(stored, "spec", "check")["ok"]
    assert stored.world("status")["rows"] == rows
    assert stored.world("exam")["ok"]


@pytest.mark.parametrize(
    ("content", "fault"),
    [
        (b'{"v":1,"ids":["a', "2:17: not JSON: the record is cut short"),
        (b'{"v":1,"ids":["a\n', "2:17: not JSON: the record is cut short"),
        ('{"é":1,"ids":NaN}'.encode(), "2:14: not JSON: invalid character"),
        (b'{"v":1,"ids":["\xff"]}', "2:16: not UTF-8 text"),
        (b'{"v":1,"ids":[1e999]}', "2:1: not JSON: number out of range"),
        (b'{"v":1,"ids":[' + b"9" * 5000 + b"]}", "2:1: not JSON: integer value out of range"),
        (b"[" * 100_000 + b"]" * 100_000, "2:1: the record is nested too deep"),
        (b'{"ids":[],"ids":7}', "2:17: `ids` must be a list, and is 7"),
        (b"\0" * 100, "2:1: not JSON: invalid character"),
    ],
    ids=["torn", "torn earlier", "nan", "bytes", "infinite", "long number", "deep", "key twice", "zeros"],
)
def test_a_line_that_cannot_be_read_is_named(project, content, fault):
    project.world.folder.mkdir(parents=True)
    (project.world.folder / "imported.jsonl").write_bytes(b'{"v":1,"ids":[]}\n' + content)
    assert faults(project) == [f"world/imported.jsonl:{fault}"]


@pytest.mark.parametrize("name", [STATE, FROZEN])
def test_only_a_log_may_be_empty(stored, name):
    (stored.home / name).write_text("\n")
    assert faults(stored) == [f"{name}:1:1: the file is empty"]


@pytest.mark.parametrize(
    ("name", "content"),
    [(STATE, '{\n  "v": 2,\n  "active": []\n}'), (ROWS, '{"v":2}\n{"v":2}\n'), (ROWS, '{"v":2,"i')],
)
def test_a_newer_format_is_said_once_and_is_no_damage(stored, name, content):
    (stored.home / name).write_text(content)
    message = "this record was written by a newer navin; upgrade navin"
    assert faults(stored, "newer_format") == [f"{name}:1:1: {message}"]


@posix_only("links or named pipes for everyone")
@pytest.mark.parametrize("name", [ROWS, "world/checkpoints", "fixes"])
def test_a_link_is_named_and_not_followed(stored, tmp_path, name):
    path = stored.home / name
    path.symlink_to(shutil.move(path, tmp_path / "elsewhere"))
    message = "this is a symbolic link; replace it with the real thing"
    assert faults(stored, "unsafe_path") == [f"{name}:1:1: {message}"]


@posix_only("links or named pipes for everyone")
def test_a_pipe_a_folder_or_a_file_in_the_wrong_place_is_named(project):
    (project.home / STATE).mkdir(parents=True)
    os.mkfifo(project.home / ROWS)
    (project.home / "fixes").touch()
    assert faults(project) == [
        "fixes:1:1: cannot be read: Not a directory",
        f"{STATE}:1:1: cannot be read: not a regular file",
        f"{ROWS}:1:1: cannot be read: not a regular file",
    ]


def test_a_fault_quotes_little_and_no_control_character(stored):
    huge = "\x1b[2J\n" + "x" * 100_000
    change(stored.home / ROWS, (0, "cls"), huge)
    change(stored.home / "world/latest.json", ("starts",), {huge: [huge]})
    found = faults(stored)
    assert len(found) == 2
    for fault in found:
        assert len(fault) < 250
        assert fault.isprintable()


def test_one_bad_file_does_not_hide_the_others(stored):
    (stored.home / "world/ab.jsonl").write_text("7\n" * 1000)
    (stored.home / ROWS).write_text("7\n")
    *listed, more, other = faults(stored)
    most = spec.MAX_FAULTS_PER_FILE
    assert len(listed) == most
    assert (
        more == f"world/ab.jsonl:{most + 1}:1: more than {most} faults; the rest of this file is not checked"
    )
    assert other.startswith(f"{ROWS}:1:1: ")


def test_the_faults_of_all_files_are_capped(stored):
    for number in range(2, 200):
        (stored.home / f"world/checkpoints/{number:06}.json").write_text("7")
    *listed, more = faults(stored)
    assert len(listed) == spec.MAX_STORED_FAULTS
    assert re.fullmatch(r"\S+:1:1: more than \d+ faults; the remaining files are not checked", more)

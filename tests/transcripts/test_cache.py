"""Neither the cache nor the workers change a result."""

import json
import os
import random
import signal
import time

import pytest

from navin.history.project import ProjectHistory
from navin.storage.system import IS_WINDOWS
from navin.storage.system.workers import Workers
from navin.transcripts import cache, one_log, resources
from navin.transcripts.reader import Reader
from navin.transcripts.rows import LogRows
from tests.support import logs
from tests.support.calls import bash, history, no_python
from tests.support.hooks import navin
from tests.support.project import write_lines

SECRET = "sk-live-4f9a8b7c6d5e4f3a2b1c"


@pytest.fixture(autouse=True)
def small_logs_count(monkeypatch):
    monkeypatch.setattr(resources, "CACHED_FROM_KB", 0)
    monkeypatch.setattr(resources, "PARALLEL_FROM_MB", 0)
    monkeypatch.setattr(cache, "SETTLED_MILLISECONDS", 0)
    monkeypatch.setenv("NAVIN_PROCESSES", "1")


@pytest.fixture
def kept(home):
    return lambda: sorted((home / ".cache/navin").glob("*"))


@pytest.fixture
def readings(monkeypatch):
    """The names of the logs that were read."""
    names = []
    read = one_log.read
    monkeypatch.setattr(
        one_log, "read", lambda job, *more, **named: names.append(job.path.name) or read(job, *more, **named)
    )
    return names


def tangled(folder, seed):
    """Logs that replay each other's calls, go on with each other's sessions, and have gaps."""
    rng = random.Random(seed)
    made = []
    for number in range(6):
        lines = [line for pair in rng.sample(made, min(len(made), rng.choice([0, 3]))) for line in pair]
        for _ in range(5):
            call = rng.choice([no_python(), bash("python3 app.py")])
            id_ = f"toolu_{rng.getrandbits(96):X}"
            place = {"session": rng.choice("ab")}
            made.append(
                [
                    logs.claude_use(id_, "Bash", call["args"], **place),
                    logs.claude_result(id_, call["result"], is_error=call["is_error"], **place),
                ]
            )
            lines += made[-1][: rng.choice([1, 2, 2, 2])]
        write_lines(folder / f"{number}.jsonl", [*lines, [], {"type": "new_tool_call"}])
        asked = {
            "name": "read_file",
            "args": {"file_path": "a.py"},
            "status": "success",
            "timestamp": logs.TIME,
        }
        calls = [asked | {"id": f"read_file-{rng.randrange(9)}"} for _ in range(3)]
        write_lines(
            folder / f"g{number}.jsonl",
            [{"sessionId": "g", "projectHash": "0"}, {"type": "gemini", "toolCalls": calls}],
        )
    return folder


def read(folder, **options):
    with resources.ReadingResources() as used:
        found = LogRows(Reader(folder, [folder]), used, b"salt", **options)
        return list(found), found.report(), found.places


@pytest.mark.parametrize("seed", range(8))
def test_logs_read_apart_give_what_one_pass_gives(tmp_path, readings, seed):
    expected = read(tangled(tmp_path, seed), show=lambda id_, call: None)
    assert expected[1]["replayed"] > 0
    assert len(expected[1]["formats"]) == 2
    assert len(readings) == 12
    assert read(tmp_path) == expected
    readings.clear()
    assert (read(tmp_path), readings) == (expected, [])
    (tmp_path / "0.jsonl").unlink()
    assert read(tmp_path) == read(tmp_path, show=lambda id_, call: None)


def test_workers_give_the_same(tmp_path, monkeypatch):
    expected = read(tangled(tmp_path, 0), show=lambda id_, call: None)
    monkeypatch.setenv("NAVIN_PROCESSES", "3")
    assert read(tmp_path) == expected


def end_unless(parent):
    return "done here" if os.getpid() == parent else os.kill(os.getpid(), signal.SIGTERM)


def test_the_work_of_a_killed_worker_is_done_again():
    workers = Workers(2)
    assert workers.start(end_unless, os.getpid())() == "done here"
    workers.close()


def test_only_a_log_that_changed_is_read_again(project, readings):
    first, second = (project.log_of(history(sessions=3, first=start)) for start in (0, 3))
    calls = navin(project, "scan", first, second)["calls"]
    before = second.stat()
    time.sleep(0.02)  # past the file system's tick
    second.write_bytes(second.read_bytes().replace(b'"tool"', b'"tooL"', 1).replace(b"{", b"[", 1))
    os.utime(second, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert (navin(project, "scan", first, second)["calls"], readings[2:]) == (calls - 1, [second.name])


def test_a_log_that_has_just_changed_is_not_kept(project, kept, monkeypatch):
    monkeypatch.setattr(cache, "SETTLED_MILLISECONDS", 600_000)
    assert navin(project, "scan", project.log_of(history()))["ok"]
    assert kept() == []


@pytest.mark.parametrize(
    "harm", [lambda old: b"", lambda old: old[:-9], lambda old: old.replace(b"python", b"pythos")]
)
def test_a_damaged_cache_changes_nothing(project, kept, harm):
    expected = navin(project, "scan", log := project.log_of(history()))
    for path in kept():
        path.write_bytes(harm(path.read_bytes()))
    assert (len(kept()), navin(project, "scan", log)) == (3, expected)


def test_another_navin_reads_anew(project, readings, monkeypatch):
    navin(project, "scan", log := project.log_of(history()))
    monkeypatch.setattr(cache, "_code_mark", lambda: "another")
    navin(project, "scan", log)
    assert len(readings) == 2


@pytest.mark.parametrize("variable", ["NAVIN_NO_CACHE", "NAVIN_CACHE_DIR"])
def test_it_works_without_a_cache(project, kept, monkeypatch, variable):
    monkeypatch.setenv(variable, str(log := project.log_of(history())))  # a file, so no folder can be made
    assert navin(project, "scan", log)["ok"]
    assert kept() == []


def test_it_holds_no_secret_no_path_and_nothing_for_others(project, kept):
    call = bash(f"deploy --token {SECRET} /home/ann/tax.pdf", f"refused: {SECRET}", 1) | {
        "session": SECRET,
        "cwd": "/home/ann",
    }
    unknown = [*logs.claude_call("1"), {"type": f"tool_call {SECRET}"}]
    report = navin(project, "scan", *map(project.log_of, ([call], [call | {SECRET: 1}], unknown)))
    assert SECRET in json.dumps([report["skipped"], report["ignored_keys"]])
    content = b"".join(path.name.encode() + path.read_bytes() for path in kept())
    assert [word for word in (b"deploy", SECRET.encode(), b"/ann", b"my project") if word in content] == [
        b"deploy"
    ]
    assert IS_WINDOWS or {path.stat().st_mode & 0o077 for path in [*kept(), kept()[0].parent]} == {0}


def test_old_entries_go_and_the_cache_is_no_log(project, home, kept):
    navin(project, "scan", project.log_of(history()))
    (other := kept()[0].with_name("notes.txt")).touch()
    for path in kept():
        os.utime(path, (0, 0))
    report = navin(project, "scan", write_lines(home / "new.jsonl", history()).parent)
    assert (
        [skip["path"] for skip in report["skipped"]],
        [path for path in kept() if not path.stat().st_mtime],
    ) == ([str(other)], [other])


def test_sessions_without_times_keep_their_order(tmp_path):
    write_lines(tmp_path / "log.jsonl", [no_python() | {"session": str(number)} for number in range(50)])
    for _ in range(2):
        times = [row.ts for row in read(tmp_path)[0]]
        assert times == sorted(set(times))


@pytest.mark.parametrize("given", ["0", "many", "-1", "9" * 5000])
def test_a_wrong_number_of_processes_is_named(project, monkeypatch, given):
    monkeypatch.setenv("NAVIN_PROCESSES", given)
    assert "NAVIN_PROCESSES must be" in navin(project, "scan")["reasons"][0]


def test_a_second_reading_knows_the_same_folders_and_models(project, tmp_path, readings, kept):
    for number, folder in enumerate(["", "", "/billing", "/billing"]):
        place = {"session": f"s{number}", "cwd": f"{project.folder}{folder}"}
        asked, answered = logs.claude_call(f"toolu_{number}", **place)
        asked["message"]["model"] = "small"
        write_lines(tmp_path / f"logs/{number}.jsonl", [asked, answered])
    for _ in range(2):
        found = ProjectHistory(project.folder, [tmp_path / "logs"])
        assert found.starts == {".", "billing"}
        assert list(found.agents.values()) == [("claude-code", "small")] * 4
    assert len(readings) == 4
    assert not any(b"billing" in entry.read_bytes() for entry in kept())

"""OpenCode keeps the sessions of all projects in one database."""

import json
import sqlite3
from contextlib import closing

import pytest

from navin.history.project import ProjectHistory
from tests.support.hooks import navin

TABLES = """
PRAGMA journal_mode = WAL;
CREATE TABLE project (id, worktree);
CREATE TABLE session (id, project_id, parent_id, directory, time_created);
CREATE TABLE part (id, message_id, session_id, data);
CREATE TABLE session_message (session_id, data);
"""
NO_FROB = {
    "status": "completed",
    "input": {"command": "frob a"},
    "output": "sh: frob: not found",
    "metadata": {"exit": 127},
}


def add(database, name, folder, parent=None, data=None):
    part = {
        "type": "tool",
        "tool": "bash",
        "callID": "call_0",
        "state": NO_FROB | {"time": {"start": 17 * 10**11}},
    }
    database.execute("INSERT INTO session VALUES (?, 'p', ?, ?, 1)", [name, parent, str(folder)])
    database.execute("INSERT INTO part VALUES (?, 'm', ?, ?)", [name, name, data or json.dumps(part)])
    database.commit()


@pytest.fixture
def path(home):
    (path := home / ".local/share/opencode/opencode.db").parent.mkdir(parents=True)
    return path


@pytest.fixture
def database(path, project, tmp_path):
    with closing(sqlite3.connect(path)) as database:
        database.executescript(TABLES)
        for number in range(3):
            add(database, f"ses_{number}", project.folder)
        add(database, "ses_other", tmp_path)
        yield database


def test_a_projects_own_sessions_are_read_while_the_host_writes(project, database, path):
    database.execute("INSERT INTO part VALUES ('x', 'm', 'ses_0', 'half written')")
    report = navin(project, "scan")
    assert (report["calls"], report["sessions"], report["skipped"]) == (3, 3, [])
    assert f"{path}/ses_" in json.dumps(navin(project, "scan", "--show", report["findings"][0]["id"]))
    assert [navin(project, "scan", where)["calls"] for where in (path, path / "ses_1", "--all")] == [4, 1, 4]


def test_reading_leaves_a_closed_database_as_it_was(project, database, path):
    database.close()
    before = path.read_bytes()
    assert navin(project, "scan")["calls"] == 3
    assert ([*path.parent.iterdir()], path.read_bytes()) == ([path], before)


def test_a_subagents_calls_belong_to_the_first_session(project, database):
    add(database, "ses_child", project.folder, "ses_0")
    part = {"type": "tool", "tool": "bash", "callID": "call_1", "state": NO_FROB}
    add(database, "ses_grandchild", project.folder, "ses_child", json.dumps(part))
    assert navin(project, "scan")["sessions"] == 3


def test_what_cannot_be_read_is_named(project, database):
    add(database, "ses_torn", project.folder, data="{")
    add(database, "ses_newer", project.folder)
    database.execute("DELETE FROM part WHERE session_id = 'ses_newer'")
    database.execute(
        "INSERT INTO session_message VALUES ('ses_newer', ?)", ['{"content": [{"type": "tool"}]}']
    )
    database.commit()
    report = navin(project, "scan")
    assert (report["calls"], report["skipped_lines"], report["unread_calls"]) == (3, 1, 1)


def test_a_damaged_database_is_named(project, path):
    path.write_bytes(b"SQLite format 3\0" + bytes(200))
    assert f"{path}: the database cannot be read" in navin(project, "scan")["reasons"][1]


def test_a_session_has_the_model_that_wrote_most_of_its_messages(project, database):
    database.execute("CREATE TABLE message (session_id, data)")
    messages = ['{"role": "user"}'] * 3 + ['{"modelID": "large"}'] * 2 + ['{"modelID": "small"}', '{"torn']
    database.executemany("INSERT INTO message VALUES ('ses_0', ?)", [[data] for data in messages])
    database.commit()
    assert sorted(agent.model for agent in ProjectHistory(project.folder).agents.values()) == [
        "",
        "",
        "large",
    ]

"""What navin needs of an operating system. `tests/systems/run` also runs this on a Windows Python."""

import shutil
import subprocess
import sys
import threading
import time
from contextlib import contextmanager

import psutil
import pytest

from navin.learners.policy.workspace import inside
from navin.storage import consent, disk
from navin.storage.system import IS_WINDOWS, OutOfTime, children, deadline, locked, typed

on_windows = pytest.mark.skipif(not IS_WINDOWS, reason="it is about Windows")


@contextmanager
def other_process(holding, *words):
    """It stays within a `with` statement until its input is closed."""
    script = f"import sys\nfrom navin.storage.system import *\nwith {holding}:\n print(flush=True)\n sys.stdin.read()"
    with subprocess.Popen(
        [sys.executable, "-c", script, *words], stdin=subprocess.PIPE, stdout=subprocess.PIPE
    ) as child:
        assert child.stdout.readline()
        yield child


def is_free(path, shared=False):
    try:
        with locked(path, wait=False, shared=shared):
            return True
    except BlockingIOError:
        return False


@pytest.fixture
def path(tmp_path):
    return tmp_path / "l\u00f6ck f\u00efle \u6587"


@pytest.mark.parametrize("shared", [False, True])
def test_a_lock_keeps_others_out_but_no_reader_and_ends_with_its_process(path, shared):
    path.write_bytes(b"a\r\n\x1ab\n")
    with other_process(f"locked(sys.argv[1], shared={shared})", path) as holder:
        assert not is_free(path)
        assert is_free(path, shared=True) == shared
        assert disk.read(path) == b"a\r\n\x1ab\n"
        holder.kill()
    with deadline(60), locked(path):
        assert not is_free(path)


def test_a_detached_child_keeps_the_lock_that_its_parent_gave_up(path, tmp_path, monkeypatch):
    (tmp_path / "sleeper.py").write_text("import time; time.sleep(600)")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    with locked(path) as lock:
        child = children.start_module(["sleeper"], lock)
    with child:
        is_kept = not is_free(path)
        child.kill()
    with deadline(60), locked(path):
        assert is_kept


def test_a_file_is_replaced_although_another_program_has_it_open_for_a_while(path):
    path.write_bytes(b"old")
    with other_process("open(sys.argv[1])", path) as reader:
        (closing := threading.Timer(0.3, reader.stdin.close)).start()
        disk.write_atomic(path, b"new")
        closing.join()
    assert (path.read_bytes(), [*path.parent.iterdir()]) == (b"new", [path])


@on_windows
def test_a_file_that_stays_open_is_left_whole_and_the_error_says_why(path, monkeypatch):
    monkeypatch.setattr("navin.storage.system.windows.BUSY_FILE_SECONDS", 0.1)
    path.write_bytes(b"old")
    with path.open(), pytest.raises(PermissionError, match="another program keeps it open"):
        disk.write_atomic(path, b"new")
    assert (path.read_bytes(), [*path.parent.iterdir()]) == (b"old", [path])


def test_a_reader_delays_a_rotation_at_most(tmp_path):
    log, lock = tmp_path / "a.jsonl", tmp_path / "lock"
    disk.append(log, b"{1}\n", 5, lock)
    with log.open():
        disk.append(log, b"{2}\n", 5, lock)
    assert b"".join(path.read_bytes() for path in sorted(tmp_path.glob("*.jsonl"))) == b"{1}\n{2}\n"
    disk.append(log, b"{3}\n", 5, lock)
    assert log.read_bytes() == b"{3}\n"


def test_a_deadline_ends_work_and_the_wait_for_a_lock(path):
    with pytest.raises(OutOfTime), deadline(0.05):
        sum(1 for _ in iter(int, 1))
    with locked(path), pytest.raises(OutOfTime), deadline(0.05), locked(path):
        pass
    with deadline(0.2):
        pass
    time.sleep(0.3)  # one that was met does not ring later


def test_a_deadline_ends_the_wait_for_input():
    script = (
        "from navin.storage.system import *\ntry:\n with deadline(0.1): input()\nexcept OutOfTime: exit(7)"
    )
    with subprocess.Popen([sys.executable, "-c", script], stdin=subprocess.PIPE) as child:
        assert child.wait(60) == 7


def test_a_child_past_its_time_is_ended_with_its_own_children(path):
    grandchild = "import os, sys, time; open(sys.argv[1], 'w').write(str(os.getpid())); time.sleep(600)"
    script = f"import subprocess, sys; subprocess.run([sys.executable, '-c', {grandchild!r}, sys.argv[1]])"
    for seconds in (1, 4, 16):  # until the grandchild has had time to start
        with pytest.raises(TimeoutError):
            children.run([sys.executable, "-c", script, str(path)], timeout=seconds)
        if path.exists() and path.read_text():
            break
    with deadline(60):
        while any(
            one.pid == int(path.read_text()) and one.info["status"] != "zombie"
            for one in psutil.process_iter(["status"])
        ):
            time.sleep(0.05)


@on_windows
def test_the_trainers_limits_put_it_into_a_job_object():
    script = """
import ctypes
from navin.storage.system import native
kernel, made, is_in = native._kernel, [], ctypes.c_int()
create = kernel.CreateJobObjectW
kernel.CreateJobObjectW = lambda *words: made.append(create(*words)) or made[0]
with native.resource_limits(60, 5, 2**30):
    kernel.IsProcessInJob(ctypes.c_void_p(-1), ctypes.c_void_p(made[0]), ctypes.byref(is_in))
print(is_in.value, ctypes.sizeof(native._Limits))
"""
    assert subprocess.check_output([sys.executable, "-c", script]).split() == [b"1", b"144"]


def test_consent_survives_a_move_but_not_a_checkout(project, tmp_path):
    project.world("on")
    moved = project.folder.rename(tmp_path / "moved")
    cloned = shutil.copytree(
        moved, tmp_path / "cloned", copy_function=lambda old, new: disk.write_atomic(new, disk.read(old))
    )
    assert consent.recorded(moved)
    assert not consent.recorded(cloned)


def test_a_program_is_never_taken_from_the_working_folder(tmp_path, monkeypatch):
    for name in ("tool", "tool.exe"):
        (tmp_path / name).touch(0o755)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", ".")
    assert children.program("tool") == ""
    monkeypatch.setenv("PATH", str(tmp_path))
    assert children.program("tool").startswith(str(tmp_path / "tool"))


def test_on_windows_no_path_of_a_case_leaves_its_workspace(monkeypatch):
    monkeypatch.setattr("navin.learners.policy.workspace.IS_WINDOWS", True)
    leaving = ["..\\a", "C:/a", "C:a", "\\a", "a/.. /b", "nul", "src/CON.txt", "a.txt:stream"]
    assert [path for path in [*leaving, ".", "src/console.py", ".env"] if not inside(path)] == leaving


def test_on_windows_a_command_is_shown_with_quotes_that_its_shells_know(monkeypatch):
    monkeypatch.setattr(typed, "IS_WINDOWS", True)
    assert (
        typed.join(["-p", "C:\\app", "C:\\my app", "C:\\it's $5"])
        == "-p C:\\app \"C:\\my app\" 'C:\\it''s $5'"
    )

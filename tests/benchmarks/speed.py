"""`python -m tests.benchmarks.speed [PART...]`: time and memory, each as a ratio to a plain job in the same run."""

import json
import os
import random
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from pathlib import Path

import navin
from navin.generated.lifecycle.storage import ROTATE_ROWS_MB
from tests.benchmarks import corpora
from tests.support.calls import bash, python_trap, read, tool
from tests.support.episodes import episode
from tests.support.project import Project

NAVIN = [sys.executable, "-m", "navin"]
BARE_PASS = """
import json, pathlib, sys
for path in pathlib.Path(sys.argv[1]).rglob("*.jsonl"):
    for line in path.open(encoding="utf-8"):
        try: json.loads(line)
        except ValueError: pass
"""
# A child starts with its parent's peak memory, so a small process stands between.
MEASURE = """
import os, subprocess, sys, time
started = time.perf_counter()
_, status, usage = os.wait4(subprocess.Popen(sys.argv[1:], stdout=subprocess.DEVNULL).pid, 0)
print(time.perf_counter() - started, usage.ru_maxrss / 1024)
sys.exit(status != 0)
"""


def compare(jobs, runs):
    """Each job gives a command. They take turns, and the first is the measure of the rest."""
    results = defaultdict(list)
    for _ in range(runs):
        for name, job in jobs.items():
            printed = subprocess.check_output([sys.executable, "-S", "-c", MEASURE, *map(str, job())])
            results[name].append([float(word) for word in printed.split()])
    medians = {name: list(map(statistics.median, zip(*own, strict=True))) for name, own in results.items()}
    unit = next(iter(medians.values()))[0]
    for name, (seconds, megabytes) in medians.items():
        print(f"{name:<44}{seconds:8.3f} s{seconds / unit:7.1f}x{megabytes:6.0f} MB")
    print()


def on_copy(project, *words):
    """A job that finds the project as it is now, each time."""

    def job():
        copy = project.folder.with_name("copy")
        shutil.rmtree(copy, ignore_errors=True)
        return [*NAVIN, *words, "-p", shutil.copytree(project.folder, copy)]

    return job


def importing(scratch):
    project = Project(scratch / "empty")
    project.world("on")
    with corpora.unpacked("entire-cli") as folder:
        logs, fourfold = folder / "entire-cli", folder / "fourfold"
        fourfold.mkdir()
        for number, path in enumerate(logs.rglob("*.jsonl")):
            text = path.read_bytes()
            copies = (text.replace(b'"toolu_', b'"toolu_%d' % copy) for copy in range(4))
            (fourfold / f"{number}.jsonl").write_bytes(b"\n".join(copies))
        jobs = {
            "a bare json.loads pass": lambda: [sys.executable, "-c", BARE_PASS, logs],
            "import": on_copy(project, "agi", "world", "import", logs),
            "scan": on_copy(project, "scan", logs),
            "backtest": on_copy(project, "agi", "world", "backtest", logs),
            "backtest --rows": on_copy(project, "agi", "world", "backtest", logs, "--rows", folder / "rows"),
            "import, each file four times as long": on_copy(project, "agi", "world", "import", fourfold),
        }
        compare(jobs, runs=5)


def observing(scratch):
    project = Project(scratch / "observed")
    project.world("on")
    project.world("set", "train", "off")
    with corpora.unpacked("entire-cli") as folder:
        calls = [call[1:5] for call, _ in corpora.calls_and_rows(folder / "entire-cli")][:5000]

    def dumps(tool, args, result, is_error):
        json.dumps({"tool": tool, "args": args, "result": result, "is_error": is_error})

    def cost(function, pause):
        """Of the agent's thread, for the median call."""
        times = []
        for call in calls:
            started = time.perf_counter()
            function(*call)
            times.append(time.perf_counter() - started)
            pause()
        return statistics.median(times) * 1e6

    with navin.open(project.folder) as opened:
        for name, pause in {"in a burst": lambda: None, "2 ms apart": lambda: time.sleep(0.002)}.items():
            plain, own = cost(dumps, pause), cost(opened.session("s").observe, pause)
            print(f"observe(), {name:<12}{own:7.1f} us, json.dumps{plain:6.1f} us{own / plain:7.1f}x")
            opened.flush()
    print()


def varied_calls(count):
    """Harder than real work: nearly every path, pattern and command is new."""
    rng, calls = random.Random(0), []
    while len(calls) < count:
        session = python_trap(rng)
        for name in (f"{rng.getrandbits(24)}" for _ in range(33)):
            session += [
                read(f"src/{name}/main.py", exists=rng.random() < 0.97),
                tool("Grep", pattern=name, path=f"lib/{name}"),
                bash(f"pytest -k{name} tests/{name}/test_a.py | tail -5"),
            ]
        calls += [call | {"session": f"s{len(calls)}", "ts": 1_700_000_000 + len(calls)} for call in session]
    return calls[:count]


def varied_runs(steps):
    rng, tools = random.Random(0), [f"tool_{letter}" for letter in "abcdefghijklmnopqrst"]
    return [episode(f"case-{number}", rng.choices(tools, k=19)) for number in range(steps // 20)]


def filled(scratch, name, rows):
    """With None, both generations of the log are all but full."""
    project = Project(scratch / f"{name}-{rows}")
    commands, records = getattr(project, name), varied_calls if name == "world" else varied_runs
    if not project.home.exists():
        project.start_policy(battery="off") if name == "policy" else project.world("on")
        if rows is None:
            row_bytes = (
                filled(scratch, name, 10_000).home / name / "trajectories.jsonl"
            ).stat().st_size / 10_000
            rows = int(1.95 * ROTATE_ROWS_MB * 2**20 / row_bytes)
        found = records(rows)
        size = len(found) * 20_000 // rows  # one import takes only so many steps
        for start in range(0, len(found), size):
            commands("import", project.log_of(found[start : start + size]))
    return project


def training(scratch):
    for name, few in {"world": 10_000, "policy": 9_000}.items():  # the policy's log holds under 100,000
        jobs = {}
        for rows in (few, 10 * few, None):
            project = filled(scratch, name, rows)
            held = getattr(project, name)("status")["rows"]
            jobs[f"{name} train, {held:,} rows"] = on_copy(project, "agi", name, "train")
        compare(jobs, runs=3)


def status(scratch):
    jobs = {"import typer": lambda: [sys.executable, "-c", "import typer"]}
    projects = {"no rows": Project(scratch / "new")}
    for rows in (2_000, 10_000, None):
        project = filled(scratch, "world", rows)
        projects[f"{project.world('train')['rows']:,} rows"] = project
    both = projects["both logs full"] = filled(scratch, "policy", None)
    shutil.copytree(project.world.folder, both.world.folder, dirs_exist_ok=True)
    both.policy("train")
    for name, project in projects.items():
        jobs[f"status, {name}"] = lambda project=project: [*NAVIN, "agi", "status", "-p", project.folder]
    compare(jobs, runs=21)


if __name__ == "__main__":
    parts = {part.__name__: part for part in (importing, observing, training, status)}
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["HOME"] = scratch
        os.environ["PYTHONPYCACHEPREFIX"] = f"{scratch}/bytecode"  # as an installed package has it
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        for wanted in sys.argv[1:] or parts:
            parts[wanted](Path(scratch))

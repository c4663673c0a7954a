"""`python -m tests.benchmarks.reading [--logs FOLDER] [PART...]`: reading transcripts, as ratios in one run."""

import argparse
import json
import os
import re
import shutil
import statistics
import sys
import time
from itertools import count, cycle

import navin
from navin.transcripts.cache import cache_folder
from navin.transcripts.formats import recognise
from tests.benchmarks import corpora
from tests.benchmarks.timing import NAVIN, compare, on_copy
from tests.support.project import Project

BARE = "a bare json.loads pass"
BARE_PASS = """
import json, pathlib, sys
for path in pathlib.Path(sys.argv[1]).rglob("*.jsonl"):
    for line in path.open(encoding="utf-8", errors="replace"):
        try: json.loads(line)
        except ValueError: pass
"""
CUT = rb"\n[...]\n"  # where a sample's long strings were shortened
PADDING = b"".join(rb"\n%6d\t    total += weigh(\"part\", %d) // kept" % (n, n) for n in range(150)) + rb"\n"
MACHINE_LOGS, MACHINE_BYTES, LOGS_IN_A_PROJECT = 3000, 1.2e9, 100


def cold(job):
    def without_cache():
        shutil.rmtree(cache_folder(), ignore_errors=True)
        return job()

    return without_cache


def _first_and_second(scratch, logs):
    project = Project(scratch / "empty")
    project.world("on")
    importing = on_copy(project, "agi", "world", "import", logs)
    scanning = [*NAVIN, "scan", logs, "-p", project.folder]
    print(f"{sum(path.stat().st_size for path in logs.rglob('*.jsonl')) / 1e6:.0f} MB")
    return project, {
        BARE: lambda: [sys.executable, "-c", BARE_PASS, logs],
        "scan": cold(lambda: scanning),
        "scan again": lambda: scanning,
        "import": cold(importing),
        "import again": lambda: [*NAVIN, "agi", "world", "import", logs, "-p", scratch / "copy"],
    }


AGAIN = {"scan again": "scan", "import again": "import"}


def plain(scratch, logs):
    project, jobs = _first_and_second(scratch, logs)
    jobs["backtest"] = cold(on_copy(project, "agi", "world", "backtest", logs))
    compare(jobs, 5, AGAIN)


def padded(scratch, logs):
    """Each string that was shortened gets 7 KB back. Logs that were not shortened stay as they are."""
    (folder := scratch / "padded").mkdir()
    for number, path in enumerate(logs.rglob("*.jsonl")):
        (folder / f"{number}.jsonl").write_bytes(path.read_bytes().replace(CUT, PADDING))
    compare(_first_and_second(scratch, folder)[1], 5, AGAIN)
    shutil.rmtree(folder)


def _fill_home(home, samples, share):
    """With copies of Claude Code's logs, each with ids of its own, and each hundred in a project of its own."""
    copies, written = zip(count(), cycle(samples)), 0
    for number in range(int(MACHINE_LOGS * share)):
        (project := home / f"project{number // LOGS_IN_A_PROJECT}").mkdir(parents=True, exist_ok=True)
        log = home / ".claude/projects" / re.sub(r"\W", "-", str(project)) / f"{number}.jsonl"
        log.parent.mkdir(parents=True, exist_ok=True)
        with log.open("wb") as file:
            while not file.tell() or written < (number + 1) * MACHINE_BYTES / MACHINE_LOGS - 300_000:
                copy, sample = next(copies)
                text = sample.path.read_bytes().replace(
                    *(json.dumps(str(one))[1:-1].encode() for one in (sample.cwd, project))
                )
                text = re.sub(rb'"(?:toolu_|sessionId": ?")', rb"\g<0>%d" % copy, text)
                written += file.write(text.rstrip() + b"\n")
    print(f"{number + 1} logs, {written / 1e6:.0f} MB")


def machine(scratch, logs):
    found = filter(None, map(recognise, sorted(logs.rglob("*.jsonl"))))
    samples = [log for log in found if log.format.name == "Claude Code" and log.cwd]
    if not samples:
        print("`machine` is left out, since it needs logs of Claude Code")
        return

    def scan_of(home):
        def job():
            os.environ |= {"CLAUDE_CONFIG_DIR": str(home / ".claude")}
            return [*NAVIN, "scan", "--all", "-p", home]

        return job

    _fill_home(tenth := scratch / "tenth", samples, 0.1)
    _fill_home(whole := scratch / "whole", samples, 1)
    jobs = {"scan --all, a tenth": cold(scan_of(tenth)), "scan --all": cold(scan_of(whole))}
    compare(jobs | {"scan --all again": scan_of(whole)}, 3, {"scan --all again": "scan --all"})


def observing(scratch, logs):
    project = Project(scratch / "observed")
    project.world("on")
    project.world("set", "train", "off")
    calls = [call[1:5] for call, _ in corpora.calls_and_rows(logs)][:5000]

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


if __name__ == "__main__":
    parts = {part.__name__: part for part in (plain, padded, machine, observing)}
    parser = argparse.ArgumentParser()
    parser.add_argument("--logs", metavar="FOLDER")
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(parts))
    given = parser.parse_args()
    with corpora.chosen([given.logs] if given.logs else [], ["entire-cli"], []) as chosen:
        os.environ["PYTHONPYCACHEPREFIX"] = f"{chosen.scratch}/bytecode"  # as an installed package has it
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        for wanted in given.parts or parts:
            parts[wanted](chosen.scratch, *chosen.world.values())

"""`python -m tests.faults.writer PROJECT LEARNER NAME`: 500 rows, a few at a time, once its input has closed."""

import sys
from pathlib import Path

import navin
from tests.support.episodes import episode
from tests.support.project import Commands, write_lines

ROWS = 500
AT_ONCE = 10
STEPS = 100


def observe(folder, name):
    with navin.open(folder) as project:
        for number in range(ROWS):
            project.session(name).observe("Read", {"file_path": "a.py"}, "text", episode=f"{name}-{number}")
            if number % AT_ONCE == 0:
                project.flush()


def import_runs(folder, name):
    for number in range(ROWS // STEPS):
        run = episode(f"{name}-{number}", ["Read"] * (STEPS - 1))
        Commands(folder, "policy")("import", write_lines(folder.with_name(f"{name}.jsonl"), [run]))


if __name__ == "__main__":
    folder, learner, name = sys.argv[1:]
    print("ready", flush=True)
    sys.stdin.read()
    {"world": observe, "policy": import_runs}[learner](Path(folder), name)

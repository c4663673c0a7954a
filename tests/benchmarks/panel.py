"""`python -m tests.benchmarks.panel`: the panel with 1,000 and with 100,000 rows, while an agent keeps adding more."""

import os
import statistics
import tempfile
import time
from collections import defaultdict
from pathlib import Path

from tests.support.calls import bash, history
from tests.support.panel import Panel
from tests.support.project import Project

RUNS = 7
PATHS = {
    "first page": "/",
    "findings, afterwards": "/part/project/findings",
    "beliefs, afterwards": "/part/world/beliefs",
    "plots, afterwards": "/part/world/plots",
}


def main():
    with tempfile.TemporaryDirectory() as folder:
        os.environ["HOME"] = folder
        projects = {rows: Project(Path(folder, str(rows))) for rows in (1_000, 100_000)}
        for rows, project in projects.items():
            project.go_live(history(sessions=rows // 9 + 1))
        times = defaultdict(list)
        for _ in range(RUNS):
            for rows, project in projects.items():
                started = time.perf_counter()
                with Panel(project) as panel:
                    panel.request("GET", "/static/icon.svg")
                    times["start, until it answers", rows].append(time.perf_counter() - started)
                    project.observe([bash("ls")])
                    for name, path in PATHS.items():
                        started = time.perf_counter()
                        assert panel.request("GET", path).status == 200
                        times[name, rows].append(time.perf_counter() - started)
    for name in dict.fromkeys(name for name, _ in times):
        small, large = (statistics.median(times[name, rows]) for rows in projects)
        print(f"{name:<26}{small * 1000:8.1f} ms{large * 1000:9.1f} ms{large / small:7.2f}x")


if __name__ == "__main__":
    main()

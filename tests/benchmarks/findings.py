"""`python -m tests.benchmarks.findings [FOLDER...]`: the findings of `navin scan`, against the labels in `findings.yaml`.

A folder gets the labels of the corpus whose name it has. A finding without a label is listed, and counts as neither
true nor worth attention.
"""

import json
import re
import sys
from collections import Counter
from pathlib import Path

import yaml

from tests.benchmarks import corpora
from tests.benchmarks.prediction import show
from tests.support.project import run

LABELS = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_text(encoding="utf-8"))
NO_LABELS = {"findings": {}, "mistakes": []}
MIN_SESSIONS = 3
COLUMNS = ("findings", "true", "worth", "unlabelled", "mistakes", "found", "slips", "slips found")


def searched_text(call):
    """The output of any call, since a pipe hides a status. A failed read names its file only in its arguments."""
    if call.is_error or call.exit_code:
        return f"{call.args}\n{call.result}"
    return call.result


def recurring(mistakes, folder):
    """Another sample of a project may lack some of the labelled mistakes."""
    texts = [(call.session, searched_text(call)) for call, _ in corpora.calls_and_rows(folder)]
    for mistake in mistakes:
        says = re.compile(mistake["says"])
        if len({session for session, text in texts if says.search(text)}) >= MIN_SESSIONS:
            yield mistake


def score(folder, labels, project):
    """The counts under `COLUMNS`, and a line for each thing that went wrong."""
    report = json.loads(run("scan", folder, "--json", "-p", project).stdout)
    findings = {finding["id"]: finding["text"] for finding in report["findings"]}
    counts, notes = Counter(findings=len(findings)), []
    for name, text in findings.items():
        label = labels["findings"].get(name, "unlabelled")
        counts["true"] += label in ("worth", "minor")
        counts["worth"] += label == "worth"
        counts["unlabelled"] += label == "unlabelled"
        if label in ("wrong", "unlabelled"):
            notes.append(f"{label}: {name}: {text}")
    for mistake in recurring(labels["mistakes"], folder):
        is_found = mistake.get("finding") in findings
        if mistake.get("slip"):
            counts["slips"] += 1
            counts["slips found"] += is_found
            continue
        counts["mistakes"] += 1
        counts["found"] += is_found
        if not is_found:
            notes.append(f"missed: {mistake['what']}")
    return counts, notes


def main(folders):
    rows, total = [], Counter()
    with corpora.chosen(folders, world=tuple(LABELS), policy=()) as logs:
        for folder in logs.world.values():
            counts, notes = score(folder, LABELS.get(folder.name, NO_LABELS), logs.scratch)
            for note in notes:
                print(f"{folder.name}: {note}")
            rows.append([folder.name, *(counts[column] for column in COLUMNS)])
            total += counts
    print()
    show(["corpus", *COLUMNS], [*rows, ["all", *(total[column] for column in COLUMNS)]])


if __name__ == "__main__":
    main(sys.argv[1:])

"""`python -m tests.benchmarks.backdating [FOLDER...]`: how often `effect` credits a line that no agent ever saw.

Each finding that a project had after every tenth session gets a line in the ledger, and in no file. The effect is
then measured after every tenth later session, and after the last.
"""

import copy
import sys
from collections import Counter

from navin.findings import effects
from navin.findings.intervals import Share
from navin.findings.survey import Survey
from navin.findings.votes import sessions_of
from navin.fixes.effects import Meter
from navin.generated.fixes.records import Fix
from navin.generated.world.effect import DEFAULTS
from navin.history.project import ProjectHistory
from navin.storage.clock import timestamp
from tests.benchmarks import corpora

PROJECTS = (
    *corpora.WORLD,
    *("agent-swarm", "agentv", "chkit", "cipher-box", "copilot-logs", "oh-my-posh", "opencode-logs"),
    *("session-bridge", "swe-sympy"),
)
STEP = 10
COLUMNS = ("lines", "compared", "helped", "ever helped", "harmed", "if heeded")


def as_it_was(history, sessions, done):
    then = copy.copy(history)
    rows = [row for session in sessions for row in session]
    then.survey = Survey(rows, history.thresholds.judge, done=done)
    return then


def backdated(then):
    """A line for each finding, also for one that has ended, in a file that every host of the project loads."""
    return [
        Fix(
            run=max(then.survey.starts.values()),
            id=found.id,
            action="add",
            last=timestamp(found.last),
            hosts=sorted(set(then.hosts.values())),
            before=Meter(then).before(found.id),
        )
        for found in then.survey.findings
    ]


def effects_of_unseen_lines(history):
    """For each line, its effect at every look."""
    sessions = sessions_of(history.rows)
    fixes, looks = [], []
    for end in [*range(STEP, len(sessions), STEP), len(sessions)]:
        then = as_it_was(history, sessions[:end], fixes)
        meter = Meter(then)
        for fix, seen in zip(fixes, looks, strict=True):
            seen += [measured.effect for measured in meter.measure([fix])]
        if end < len(sessions):
            new = backdated(then)
            fixes += new
            looks += [[] for _ in new]
    return looks


def counted(looks):
    counts = Counter(lines=len(looks))
    for seen in looks:
        verdicts = [effect.decision.verdict for effect in seen]
        counts["compared"] += bool(seen[-1].without.mistakes and seen[-1].with_line.sessions)
        counts["helped"] += verdicts[-1] == "helped"
        counts["ever helped"] += "helped" in verdicts
        counts["harmed"] += verdicts[-1] == "harmed"
        heeded = effects.of_fix(seen[-1].without, Share(seen[-1].with_line.sessions, 0), DEFAULTS)
        counts["if heeded"] += heeded.decision.verdict == "helped"
    return counts


def line(name, cells):
    return f"{name:20}" + "".join(f"{cell:>13}" for cell in cells)


def main(logs):
    print(line("project", COLUMNS))
    total = Counter()
    for name, folder in logs.world.items():
        counts = counted(effects_of_unseen_lines(ProjectHistory(logs.scratch / "project", [folder])))
        total.update(counts)
        print(line(name, [counts[column] for column in COLUMNS]), flush=True)
    print(line("all", [total[column] for column in COLUMNS]))
    print("A line is compared if it has a mistake before it, and a session since.")
    print("The last column has those that would read `helped` if no session since had made the mistake.")
    if total["ever helped"] * 20 > total["lines"]:
        sys.exit("More than 1 line in 20 was credited.")


if __name__ == "__main__":
    with corpora.chosen(sys.argv[1:], PROJECTS, []) as chosen:
        main(chosen)

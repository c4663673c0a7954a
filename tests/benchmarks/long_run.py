"""`python -m tests.benchmarks.long_run [PROJECTS [FOLDER]]`: months of simulated agents and people."""

import statistics
import sys
import tempfile
from functools import partial
from multiprocessing import Pool
from pathlib import Path

from tests.benchmarks import corpora
from tests.learners.world.test_noise import flaky_command, invented_commands, invented_paths
from tests.support import studies
from tests.support.simulation import HALF_HEEDS, HEEDS, IGNORES

AGENTS = {"heeds": HEEDS, "half heeds": HALF_HEEDS, "ignores": IGNORES}
HELP = {
    "a trial, heeded, within 80 sessions": partial(studies.trial_helps_after, heeding=HEEDS, sessions=80),
    "a trial, half heeded, within 80": partial(studies.trial_helps_after, heeding=HALF_HEEDS, sessions=80),
    "a trial, ignored, within 100": partial(studies.trial_helps_after, heeding=IGNORES, sessions=100),
    "a fix after 40 sessions, heeded, within 40": studies.heeded_fix,
    "a fix after 40 sessions, ignored, within 100": studies.ignored_fix,
    "a fix after a burst of three, within 100": studies.fix_after_a_burst,
}


def in_scratch(study, seed):
    with tempfile.TemporaryDirectory() as folder:
        return study(Path(folder, "project"), seed)


def main(pool, projects, logs):
    def each(study, count=projects):
        return pool.map(partial(in_scratch, study), range(count))

    for agent, heeding in AGENTS.items():
        for obeys in (True, False):
            years = each(partial(studies.a_year, heeding=heeding, obeys=obeys), max(projects // 10, 1))
            worst = {name: max(getattr(year, name) for year in years) for name in studies.Year._fields[:-1]}
            live = sum(year.status["live"] for year in years)
            print(
                f"agent {agent}, person {'obeys' if obeys else 'ignores'}: at worst {worst}; {live} of {len(years)} end live"
            )
    for trap in (invented_paths, invented_commands, flaky_command):
        print(
            f"{trap.__name__}: {sum(each(partial(studies.opens_on_noise, trap=trap)))} of {projects} gates opened"
        )
    for name, study in HELP.items():
        helped = list(filter(None, each(study)))
        median = f", at a median of {statistics.median(helped):g}" if helped else ""
        print(f"{name}: helped in {len(helped)} of {projects}{median}", flush=True)
    [(name, folder)] = logs.world.items()
    first, life = studies.first_advice(logs.scratch / "project", folder)
    advised = next((at for at, said in enumerate(life.heard, 1) if said), None)
    print(f"{name}: backtest opens after session {first}; session {advised} is advised; {life.notices}")


if __name__ == "__main__":
    with corpora.chosen(sys.argv[2:3], ["context-evaluator"], []) as chosen, Pool() as workers:
        main(workers, int(sys.argv[1]) if sys.argv[1:] else 100, chosen)

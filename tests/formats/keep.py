"""`python -m tests.formats.keep`: keeps a project that this checkout writes, for every later release to open.

It trains both learners, runs a trial, and has `navin fix` add a line, mend one, change a setting, and dismiss and
decline a finding.
It stores the project and today's answers in `release_VERSION/`, and stages that folder, much of which git would ignore.
"""

import json
import shutil
import sys
import tempfile
from itertools import cycle
from pathlib import Path

import pytest

import navin
from navin.learners.world import trial
from navin.operations import fix, folders
from navin.questions import Answer
from tests.conftest import isolate
from tests.formats import stored
from tests.support.calls import bash, history, no_python
from tests.support.episodes import FIX, two_ways
from tests.support.hooks import navin as command
from tests.support.places import ROOT
from tests.support.project import Project
from tests.support.repositories import PATTERN, RENAMED, git, missing, repository, worked_in

FILES = {"CLAUDE.md": "# Rules\n\nThe linter reads lint.yml.\n", "lint.yaml": ""}
STATUS = ("enabled", "active", "rows", "live", "verdict", "flags")
# Locks are empty, and what hooks remember holds the project's path.
LEFT_OUT = shutil.ignore_patterns("*.lock", "hooks")


def done(project, *words):
    report = command(project, *words)
    assert report["ok"], report
    return report


def finding_about(project, words):
    [found] = [found for found in done(project, "scan")["findings"] if words in found["text"]]
    return found["id"]


def answer(project, id_, word):
    fix.run(folders.found(project.folder), ids=[id_], review=lambda offer, question: Answer(word))


def teach(project):
    project.go_live(history())
    project.policy("on")
    project.policy("set", "train", "off")
    project.policy("set", "battery", "off")
    project.teach_policy(two_ways(cases=36))
    project.policy("set", "steer", "on")
    project.policy("publish", "--yes", "--name", "shop")


def run_a_trial(project, patch):
    project.world("set", "trial", "on")
    patch.setattr(trial, "toss", cycle([True, False]).__next__)
    with navin.open(project.folder) as opened:
        for session in map(opened.session, range(6)):
            is_advised = "python3" in session.begin_turn()
            call = bash("python3 app.py") if is_advised else no_python()
            session.observe(call["tool"], call["args"], call["result"], exit_code=call["exit_code"])


def make_fixes(project):
    mistakes = [
        *RENAMED,
        *PATTERN,
        *missing("docs/old.md"),
        *missing("docs/gone.md"),
        *missing("docs/lost.md"),
    ]
    worked_in(project.folder, *mistakes, sessions=6)
    project.world("import")
    done(project, "fix", "--yes", finding_about(project, "lint.yml"), finding_about(project, "old.md"))
    done(project, "fix", "--settings", "--yes", "unquoted-pattern")
    answer(project, finding_about(project, "gone.md"), "never")
    answer(project, finding_about(project, "lost.md"), "no")


def answers_of_learner(cli):
    status = cli("status")
    return {
        "status": {key: status[key] for key in STATUS},
        "events": cli.events(),
        "checkpoints": cli("checkpoints")["checkpoints"],
        "exam": cli("exam")["scores"],
        "ab": cli("ab")["scores"],
    }


def answers_of(project):
    """Asking for them changes the project."""
    effect = done(project, "effect")
    findings = done(project, "scan")["findings"]
    ledger = json.loads((project.folder / stored.LEDGER).read_text(encoding="utf-8"))["fixes"]
    assert {one["action"] for one in ledger} == {"add", "mend", "set", "dismiss", "decline"}
    return {
        "world": answers_of_learner(project.world),
        "policy": answers_of_learner(project.policy),
        "predict": project.world("predict", "Bash", "--args", '{"command": "pytest -q"}')["p"],
        "next": project.policy("next", FIX, "--prev", "grep:ok")["p"],
        "findings": {found["id"]: [found["calls"], found["sessions"]] for found in findings},
        "discarded": project.world("beliefs")["discarded"],
        "trial": {side: effect["trial"][side] for side in ("advised", "withheld")},
        "fixes": {one["id"]: [one["before"], one["since"]] for one in effect["fixes"]},
        "actions": {one["id"]: one["action"] for one in ledger},
        "undone": FILES,
    }


def write_json(path, content):
    path.write_text(json.dumps(content, indent=1) + "\n", encoding="utf-8")


def write(target, scratch):
    with pytest.MonkeyPatch.context() as patch:
        isolate(patch, scratch / "home")
        project = Project(repository(scratch / "project", FILES))
        teach(project)
        run_a_trial(project, patch)
        make_fixes(project)

        shutil.copytree(project.home, target / ".navin", ignore=LEFT_OUT)
        shutil.copytree(scratch / "home/.navin/policy/published", target / "published", ignore=LEFT_OUT)
        place = project.folder.as_posix()
        stored.replace_in(target / stored.LEDGER, place, stored.PROJECT)
        files = stored.own_files(project)
        write_json(
            target / "files.json", {name: text.replace(place, stored.PROJECT) for name, text in files.items()}
        )

        shutil.rmtree(scratch / "home/.claude")  # the transcripts are not kept, so no answer may rest on them
        write_json(target / "answers.json", answers_of(project))


def files_with(paths, folder):
    files = (file for file in sorted(folder.rglob("*")) if file.is_file())
    return [file for file in files if any(str(path).encode() in file.read_bytes() for path in paths)]


def main():
    target = stored.FOLDER / f"release_{navin.__version__}"
    if target.exists():
        return f"{target.relative_to(ROOT)} exists, and a kept project is never remade."
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name).resolve()
        write(scratch / "kept", scratch)
        if leaking := files_with([scratch.name, ROOT, sys.prefix], scratch / "kept"):
            return (
                f"Nothing was kept, since these hold a path of this machine: {', '.join(map(str, leaking))}"
            )
        shutil.copytree(scratch / "kept", target)
    git(ROOT, "add", "--force", target)
    print(f"Wrote and staged {target.relative_to(ROOT)}. `pytest tests/formats` now opens it.")
    return 0


if __name__ == "__main__":
    sys.exit(main())

"""Checks and starts a project's own cases."""

import os
from itertools import count

import msgspec

from navin.generated.policy.records import Case, Expect, Move
from navin.lifecycle.disk import open_own
from navin.operations import Report
from navin.policy.learner import Policy


def check(policy: Policy) -> Report:
    own = [case for case, origin in policy.cases(policy.flags.read().flags) if origin == "project"]
    listed = [{"id": case.id, "suite": case.suite, "split": case.split} for case in own]
    return {"ok": True, "file": str(policy.cases_file), "cases": listed}


def new(policy: Policy) -> Report:
    taken = {case["id"].casefold() for case in check(policy)["cases"]}
    name = next(name for number in count(1) if (name := f"mine-{number:02}") not in taken)
    case = Case(
        id=name,
        suite="mine",
        split="train",
        prompt="Fix the port in the settings: it should be 8080.",
        workspace={"settings.toml": "port = 80\n"},
        script=[
            Move(tool="read_file", args={"path": "settings.toml"}),
            Move(tool="edit_file", args={"path": "settings.toml", "old": "80", "new": "8080"}),
            Move(final="The port is 8080 now."),
        ],
        expect=Expect(tools_ok=["edit_file"], files_contain={"settings.toml": "port = 8080"}),
    )
    policy.store.prepare()
    with open(open_own(policy.cases_file, os.O_RDWR | os.O_APPEND), "a+b") as file:
        file.seek(max(file.tell() - 1, 0))
        file.write(b"\n" * (file.read() not in (b"", b"\n")) + msgspec.json.encode(case) + b"\n")
    return {"ok": True, "file": str(policy.cases_file), "id": name}

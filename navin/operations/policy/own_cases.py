"""Checks and starts a project's own cases."""

from itertools import count

import msgspec

from navin.errors import Refusal
from navin.generated.policy.records import Case, Expect, Move
from navin.generated.results.common import Refused
from navin.generated.results.policy import CheckedCases, NewCase
from navin.learners.policy import supervisor
from navin.learners.policy.learner import Policy
from navin.operations.spec.spec_files import copy_schemas
from navin.spec_support.hints import unknown
from navin.storage.disk import add_lines, write_atomic
from navin.storage.files import refuse_links

_FORMS = ("jsonl", "json", "yaml")
_SCHEMA = "../../schemas/case.schema.json"


def check(policy: Policy) -> CheckedCases | Refused:
    """A case whose checks fail is valid all the same: some are meant to."""
    try:
        has_cases = any(found.origin == "project" for found in policy.cases(policy.flags.read().flags))
    except Refusal as refusal:
        return refusal.report()
    return {
        "ok": True,
        "file": str(policy.cases_file),
        "cases": supervisor.try_cases(policy) if has_cases else [],
    }


def new(policy: Policy, form: str = "jsonl") -> NewCase:
    if (form := form.strip().lower()) not in _FORMS:
        raise Refusal("usage", unknown("format", form, _FORMS))
    folder = policy.cases_file.with_suffix("")
    taken = {found.case.id.casefold() for found in policy.cases(policy.flags.read().flags)}
    taken.update(path.stem.casefold() for path in folder.glob("*"))
    case = _starter(next(name for number in count(1) if (name := f"mine-{number:02}") not in taken))
    policy.store.prepare()
    if form == "jsonl":
        add_lines(path := policy.cases_file, msgspec.json.encode(case) + b"\n")
    else:
        refuse_links(folder)
        folder.mkdir(exist_ok=True)
        copy_schemas(policy.store.home)
        write_atomic(path := folder / f"{case.id}.{form}", _single_file(case, form))
    return {"ok": True, "file": str(path), "id": case.id}


def _single_file(case: Case, form: str) -> bytes:
    if form == "yaml":
        return f"# yaml-language-server: $schema={_SCHEMA}\n".encode() + msgspec.yaml.encode(case)
    return msgspec.json.format(msgspec.json.encode({"$schema": _SCHEMA} | msgspec.to_builtins(case))) + b"\n"


def _starter(name: str) -> Case:
    return Case(
        id=name,
        suite="mine",
        split="train",
        prompt="Fix the port in the settings: it should be 8080.",
        workspace={"settings.toml": "port = 80"},
        script=[
            Move(tool="read_file", args={"path": "settings.toml"}),
            Move(tool="edit_file", args={"path": "settings.toml", "old": "80", "new": "8080"}),
            Move(final="The port is 8080 now."),
        ],
        expect=Expect(tools_ok=["edit_file"], files_contain={"settings.toml": "port = 8080"}),
    )

import json

import pytest

from navin.operations import fix, folders
from navin.questions import Answer
from navin.storage.system import IS_WINDOWS
from tests.support.project import run
from tests.support.repositories import commit, once_had, repository

RULES = "# Rules\n\nBe brief.\n"


def navin(*words):
    """In the working folder, as a person runs it."""
    result = run(*words, "--json")
    return json.loads(result.stdout) | {"status": result.exit_code}


def reviewed(*answers, **options):
    """The report, and the offers that a person saw. An answer that is no known word is a typed line."""
    waiting, seen = list(answers), []

    def review(offer, question):
        seen.append(offer)
        answer = waiting.pop(0)
        assert answer in question.choices or "edit" in question.choices
        return Answer(answer) if answer in question.choices else Answer("edit", answer)

    report = fix.run(folders.found(None), review=review, **options)
    assert waiting == []
    return report, seen


# The answer to the setting that comes first for `python` and for zsh, which Windows does not get.
NO_SETTING = [] if IS_WINDOWS else ["no"]


def ids():
    return [found["id"] for found in navin("scan")["findings"]]


def committed(repo, files):
    for name, text in files.items():
        (repo / name).parent.mkdir(parents=True, exist_ok=True)
        (repo / name).write_text(text)
    commit(repo)


def left(report):
    return [own["why"] for own in report["left"]]


@pytest.fixture
def repo(tmp_path, monkeypatch):
    folder = repository(tmp_path / "my app", {"CLAUDE.md": RULES, "src/a.py": ""})
    once_had(folder, "src/b.py", *(f"docs/{name}.md" for name in ["old", "other", "theirs", *"abcdefghijkl"]))
    monkeypatch.chdir(folder)
    return folder

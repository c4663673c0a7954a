import pytest

from navin.demo import scratch_project
from tests.support.project import run

GIT = scratch_project.usable_git()
WAYS = [GIT, pytest.param("", marks=pytest.mark.slow)] if GIT else [""]


@pytest.mark.parametrize("git", WAYS, ids=lambda git: "git" if git else "no git")
def test_the_demo_tells_the_whole_life_and_leaves_nothing(tmp_path, home, monkeypatch, git):
    monkeypatch.setattr(scratch_project, "usable_git", lambda: git)
    push = "git push" if git else "python3 push.py"
    monkeypatch.chdir(tmp_path)
    result = run("demo")
    assert result.exit_code == 0, result.output
    story = [
        "3 recurring mistakes",
        "+Run `python3 greet.py`",
        f"+- Do not run `{push}`",
        "no file is written",
        "The exam is up",
        "is a gain",
        "Use `python3` instead",
        f"`{push}` is denied",
        "advise_cut",
        "needs a trained world model",
        "same cases is flat",
        "usually went on with",
        "avoid `edit_file`",
        "steer_cut",
    ]
    assert [fact for fact in story if fact not in result.stdout] == []
    assert [*tmp_path.iterdir(), *home.iterdir()] == []

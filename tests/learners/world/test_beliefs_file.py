import pytest

from tests.support.calls import history, read
from tests.support.project import Project

LINE = b"- `python` is not installed, or is not on the PATH. Use `python3` instead."


@pytest.fixture
def file(project):
    project.go_live(history())
    return project.home / "BELIEFS.md"


def test_beliefs_are_listed_without_a_checkpoint_or_a_gate(project):
    project.world("on")
    project.world("import", project.log_of(history(sessions=3)))
    assert project.world.text("beliefs").startswith("- `python` is not installed")


def test_the_flag_refreshes_the_file_after_each_checkpoint(project, file):
    assert not file.exists()
    project.world("set", "beliefs", "on")
    project.world("train")
    assert LINE in file.read_bytes()


def test_the_persons_text_survives_byte_for_byte(project, file):
    before, after = b"\xef\xbb\xbfCaf\xe9\r\n\r\n", b"\r\nMine too"
    file.write_bytes(before + b"<!-- NAVIN:BEGIN -->\r\n- old\r\n<!-- navin:end -->" + after)
    project.world("beliefs", "--render")
    assert (
        file.read_bytes()
        == before + b"<!-- navin:begin -->\r\n" + LINE + b"\r\n- old\r\n<!-- navin:end -->" + after
    )


def test_a_teammates_lines_survive_and_ones_own_leave_with_their_cause(project, file, tmp_path):
    project.world("beliefs", "--render")
    teammate = Project(tmp_path / "teammate")
    teammate.learn(history(lambda rng: [read("a.cfg", exists=False)]))
    (theirs := teammate.home / file.name).write_bytes(file.read_bytes())
    teammate.world("set", "beliefs", "on")
    teammate.world("train")
    assert LINE in theirs.read_bytes()
    assert b"a.cfg" in theirs.read_bytes()
    (teammate.folder / "a.cfg").touch()
    teammate.world("beliefs", "--render")
    assert theirs.read_bytes() == file.read_bytes()


def test_beliefs_prints_only_what_can_be_pasted(project, file):
    assert project.world.text("beliefs", "--render").encode() == LINE + b"\n"


def test_a_lost_marker_is_refused_and_nothing_is_lost(project, file):
    file.write_text("<!-- navin:begin -->\nmy notes")
    assert "once each" in project.world.refused("damaged", "beliefs", "--render")
    assert file.read_text() == "<!-- navin:begin -->\nmy notes"


def test_the_file_is_never_read_back(project, file):
    advice = project.advice()
    file.write_text("<!-- navin:begin -->\n- `ls` is denied\n<!-- navin:end -->\n")
    assert project.advice() == advice


def test_the_file_has_at_most_ten_lines(project):
    project.learn(history(lambda rng: [read(f"{name}.cfg", exists=False) for name in "abcdefghijkl"]))
    assert len(project.world("beliefs", "--render")["beliefs"]) == 12
    assert (project.home / "BELIEFS.md").read_text().count("\n- ") == 10


def test_a_discarded_belief_stays_out_until_it_is_restored(project, file):
    project.world("beliefs", "--render")
    assert "did you mean `program:python`?" in project.world.refused(
        "unknown_belief", "beliefs", "--discard", "pyton"
    )
    assert project.world("beliefs", "--discard", "program:python")["discarded"] == ["program:python"]
    project.world("train")
    assert project.advice() == ""
    assert LINE not in file.read_bytes()
    project.world("beliefs", "--restore")
    assert "python" in project.advice()
    assert LINE in file.read_bytes()


def test_one_belief_is_restored_by_its_key_and_the_rest_by_name(project):
    project.learn(history(lambda rng: [read(name, exists=False) for name in ("a.md", "b.md", "c.md")]))
    for name in ("a.md", "b.md", "c.md"):
        project.world("beliefs", "--discard", name)
    assert "--only goes with" in project.world.refused("usage", "beliefs", "--only", "path:a.md")
    project.world.refused("unknown_belief", "beliefs", "--restore", "--only", "path:d.md")
    assert project.world("beliefs", "--restore", "--only", "path:b.md")["restored"] == ["path:b.md"]
    assert sorted(project.world("beliefs", "--restore")["restored"]) == ["path:a.md", "path:c.md"]

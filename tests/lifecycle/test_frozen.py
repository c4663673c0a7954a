import pytest


def rewrite(learner, change):
    path = learner.cli.folder / "heldout.jsonl"
    before = path.read_text()
    path.write_text("\n".join(change(before.splitlines(), learner)) + "\n")
    assert path.read_text() != before
    return lambda: path.write_text(before)


TAMPERINGS = {
    "edited": lambda lines, learner: "\n".join(lines).replace(*learner.label, 1).split("\n"),
    "trimmed": lambda lines, learner: lines[:-1],
    "reordered": lambda lines, learner: [lines[0], lines[2], lines[1], *lines[3:]],
    "padded": lambda lines, learner: [*lines, lines[-1]],
    "emptied": lambda lines, learner: [],
}


@pytest.mark.parametrize("how", TAMPERINGS)
def test_a_tampered_set_fails_everything_and_stops_live_advice(live, how):
    restore = rewrite(live, TAMPERINGS[how])
    for command in (["train"], ["exam"], ["ab"], ["set", live.switch, "on"]):
        assert "heldout.jsonl" in live.cli.refused("tampered", *command)
    status = live.cli("status")
    assert status["gate"]["open"] is False
    assert status["verdict"] == "tampered"
    assert live.advice() == ""
    assert live.tool not in live.project.tools()
    restore()
    assert live.advice()


def test_a_deleted_set_is_not_frozen_again_by_training(trained):
    (trained.cli.folder / "heldout.jsonl").unlink()
    trained.cli.refused("tampered", "train")
    assert trained.cli("freeze", "--yes")["gate"]["open"]


@pytest.mark.parametrize("end", [b"\r\n", b"\r"])
def test_line_ends_are_not_content(live, end):
    path = live.cli.folder / "heldout.jsonl"
    path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", end) + end)
    assert live.advice()


def test_new_heldout_rows_wait_for_a_persons_freeze(trained):
    first = trained.cli("status")["frozen"]
    trained.teach(1)
    learned = trained.cli("train")["trained_rows"]
    assert trained.cli("status")["frozen"] == first
    assert "--yes" in trained.cli.refused("confirmation_needed", "freeze")

    second = trained.cli("freeze", "--yes")
    assert second["version"] != first["version"]
    assert second["exam"]["binding"]["frozen"] == second["ab"]["binding"]["frozen"] == second["version"]
    assert learned + second["frozen"]["rows"] == second["rows"]

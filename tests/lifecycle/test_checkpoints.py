import json

from jsonschema import validate

from tests.support.places import ROOT
from tests.support.project import read_lines


def test_rollback_follows_the_activations_and_keeps_the_evidence(trained):
    first = (trained.cli.folder / "checkpoints/000001.json").read_bytes()
    trained.improve()
    assert trained.cli("train")["active"] == 2
    listed = trained.cli("checkpoints")
    assert (listed["active"], listed["previous"]) == (2, 1)

    assert [trained.cli("rollback")["active"] for _ in range(2)] == [1, None]
    trained.cli.refused("nothing_serves", "rollback")
    assert [entry["number"] for entry in trained.cli("checkpoints")["checkpoints"]] == [1, 2]
    assert (trained.cli.folder / "checkpoints/000001.json").read_bytes() == first
    assert trained.cli.events().count("rollback") == 2


def test_automatic_training_skips_unchanged_inputs(trained):
    trained.cli("set", "train", "on")
    trained.cli("set", "train_every", "1")
    assert trained.cli("run")["trained"] is False
    assert len(trained.cli("checkpoints")["checkpoints"]) == 1


def test_every_file_fits_its_schema(live):
    def check(name, *documents):
        assert documents
        for document in documents:
            validate(document, json.loads((ROOT / f"schemas/{name}.schema.json").read_text()))

    live.act(1, as_advised=True)
    folder = live.cli.folder
    header, *heldout = read_lines(folder / "heldout.jsonl")
    checkpoint = json.loads((folder / "checkpoints/000001.json").read_text())
    check(live.flag_file.removesuffix(".json"), json.loads((live.project.home / live.flag_file).read_text()))
    check("active", json.loads((folder / "active.json").read_text()))
    check("checkpoint", checkpoint)
    check(f"{live.name}-head", checkpoint["head"])
    check("heldout-header", header)
    check(f"{live.name}-row", *heldout[:9], *read_lines(folder / "trajectories.jsonl")[:9])
    check("result", *read_lines(folder / "scoreboard.jsonl"), *read_lines(folder / "ab.jsonl"))
    check("journal", *read_lines(folder / "journal.jsonl"))
    check("live", *read_lines(folder / "live.jsonl"))


def test_every_command_prints_its_facts_as_text(live):
    version = live.cli("status")["frozen"]["version"]
    facts = {
        "status": version,
        "exam": "is up",
        "ab": "estimate",
        "log": "time (UTC)",
        "checkpoints": "active",
        "scoreboard": "up, activated",
        "journal": "activated",
        "run": "No training is due",
        "train": "Checkpoint 2",
        "freeze --yes": version,
        "rollback": "stays on disk",
        "off": "is off",
    }
    assert [command for command, fact in facts.items() if fact not in live.cli.text(*command.split())] == []

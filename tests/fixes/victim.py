"""`python -m tests.fixes.victim SEED COUNT FOLDER`: random instruction files go through fix, a fault, and undo.

The faults strike as in `tests.faults.victim`. It prints how many runs were struck, and fails if a byte is lost.
"""

import os
import random
import sys
from itertools import count
from pathlib import Path

from navin.fixes import block
from navin.generated.fixes.settings import BLOCK
from navin.history.project import ProjectHistory
from navin.operations import fix, folders
from tests.faults.victim import fill_disk, is_step, kill
from tests.support.repositories import PATTERN, PYTHON, RENAMED, git, missing, once_had, repository, worked_in

EXAMPLE = f"{BLOCK['begin']}\n{block.tagged('unquoted-pattern', 'An example.')}\n{BLOCK['end']}"
PIECES = [
    *("", "", "# Rules", "Be brief, caf\udce9.", "- A point\n  - Ask first.", "---\nname: a\n---", "\t "),
    *("Run `python app.py`.", "```sh\npython app.py\n```", "See [the rules](lint.yml).", "@AGENTS.md"),
    *(f"```md\n{EXAMPLE}\n```", f"~~~~\n```\n{BLOCK['end']}\n~~~~", f"    {BLOCK['begin']}", "```"),
    f"{BLOCK['begin']}\n{BLOCK['end']}",
    f"{BLOCK['begin']}\n{BLOCK['heading']}\n\n- Mine.\n  - Ask first.\n\n{BLOCK['end']}",
    f"It is marked with `{BLOCK['begin']}`.",
]
NAMES = ("CLAUDE.md", "AGENTS.md", "CLAUDE.local.md")
MOST_STEPS = 120
STRUCK = 3


def random_text(rng):
    text = "\n".join(rng.choices(PIECES, k=rng.randrange(7))) + rng.choice(["", "\n", "\n\n"])
    text = rng.choice(["", "", "\ufeff"]) + text.replace("\n", rng.choice(["\n", "\n", "\r\n"]))
    return text.encode(errors="surrogateescape")


def lay_out(folder, rng):
    for name in NAMES:
        (folder / name).unlink(missing_ok=True)
    (folder / "CLAUDE.md").write_bytes(random_text(rng))
    link = rng.choice([None, os.link, os.symlink])
    if link:
        link(folder / "CLAUDE.md", folder / "AGENTS.md")
    if rng.random() < 0.5:
        (folder / "CLAUDE.local.md").write_bytes(random_text(rng))


def contents(folder):
    return {name: (folder / name).read_bytes() for name in NAMES if (folder / name).exists()}


def has_every_byte(after, before):
    remaining = iter(after)
    return all(byte in remaining for byte in before)


def is_struck(operation, fault, at):
    """Whether the operation had as many steps."""
    if (child := os.fork()) == 0:
        steps, status = count(1), 0

        def watch(frame, event, function):
            nonlocal status
            # What only reads is no step here, since most steps would be such.
            if event == "c_call" and function is not os.open and is_step(function) and next(steps) == at:
                status = STRUCK
                fault(function)

        sys.setprofile(watch)
        try:
            operation()
        except Exception:
            status = 1
        os._exit(status)
    status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    assert status != 1, "a fault was not turned into a report"
    return status != 0


def main(seed, cases, place):
    rng, folder = random.Random(int(seed)), repository(Path(place, "app"), {"lint.yaml": ""})
    once_had(folder, "docs/old.md")
    worked_in(folder, *missing("docs/old.md"), *PATTERN, *PYTHON, *RENAMED)
    project = folders.found(folder)
    history = ProjectHistory(folder)
    ids, struck = [found.id for found in history.findings], 0

    def make():
        return fix.run(project, ids, yes=True, history=history)

    def undo():
        return fix.run(project, undo=True, yes=True)

    for _ in range(int(cases)):
        lay_out(folder, rng)
        before, was_linked = contents(folder), (folder / "AGENTS.md").exists()
        for operation in (make, undo):
            struck += is_struck(operation, rng.choice([kill, fill_disk]), rng.randrange(1, MOST_STEPS))
            assert set(git(folder, "ls-files", "-o", "--exclude-standard").split()) <= {
                *before,
                ".navin/.gitignore",
            }
        assert undo()["left"] == [], before
        after = contents(folder)
        # A kill between the renames of two hard links parts them, and one can keep a change.
        if was_linked and not (folder / "AGENTS.md").samefile(folder / "CLAUDE.md"):
            assert all(has_every_byte(after[name], before[name]) for name in before), (before, after)
        else:
            assert after == before, (before, after)
    print(struck)


if __name__ == "__main__":
    main(*sys.argv[1:])

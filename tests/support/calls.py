"""Calls in the plain format, and seeded histories of them."""

import random

from navin.calls.call import Call
from navin.calls.features import Describer
from navin.calls.rows import row_of as typed
from navin.transcripts.reader import Reader
from navin.transcripts.resources import ReadingResources
from navin.transcripts.rows import LogRows


def bash(command, result="done", code=0, session="s"):
    call = {"session": session, "tool": "Bash", "args": {"command": command}, "result": result}
    return call | {"exit_code": code, "is_error": code != 0}


def tool(name, result="text", failed=False, session="s", **args):
    return {"session": session, "tool": name, "args": args, "result": result, "is_error": failed}


def read(path, exists=True):
    return tool("Read", "text" if exists else "File does not exist.", not exists, file_path=path)


def no_python(command="python app.py"):
    return bash(command, "bash: python: command not found", 127)


def python_trap(rng):
    return [no_python(), bash("python3 app.py")]


def ordinary(rng):
    files = [f"src/{name}.{rng.choice(['py', 'md', 'toml'])}" for name in rng.sample("abcdefgh", 3)]
    fails = rng.random() < 0.3
    return [
        *map(read, files),
        tool("Grep", rng.choice(["src/a.py", "No matches found"]), pattern="TODO"),
        tool("Edit", "Updated.", file_path=files[0], old_string="a", new_string="b"),
        bash("pytest -q", "1 failed, 3 passed" if fails else "4 passed", int(fails)),
        bash("git status"),
    ]


def history(trap=python_trap, sessions=40, seed=0, first=0):
    """Sessions of ordinary work, an hour apart, each with the calls that `trap` gives."""
    rng = random.Random(seed)
    return [
        call | {"session": f"session-{seed}-{number}", "ts": 1_700_000_000 + number * 3600 + step}
        for number in range(first, first + sessions)
        for step, call in enumerate([*ordinary(rng), *trap(rng)])
    ]


def rows_of(calls):
    describer = Describer(b"salt")
    found = (
        describer.answered(Call(**call | {"ts": f"{n:09}", "id": str(n)})) for n, call in enumerate(calls)
    )
    return [fields and typed(fields) for fields in found]


def row_of(call):
    return rows_of([call])[0]


def calls_with_rows(folder, salt):
    """Each answered call in the logs of a folder, with its row."""
    calls = {}
    with ReadingResources() as resources:
        rows = LogRows(Reader(folder, [folder]), resources, salt, show=calls.__setitem__)
        return [(calls[row.id], row) for row in rows]

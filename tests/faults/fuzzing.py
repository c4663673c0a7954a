"""`python -m tests.faults.fuzzing SECONDS [TARGET...]`: mutated inputs, that long for each target.

A target takes a seeded generator and a scratch folder. It may refuse an input, and must not raise anything else.
"""

import ast
import json
import random
import re
import sys
import tempfile
import time
import traceback
import zipfile
from contextlib import suppress
from functools import partial
from itertools import count
from pathlib import Path

import msgspec

from codegen.analyse import analyse
from codegen.emit import emit
from navin.calls.call import Call
from navin.calls.features import Describer
from navin.calls.rows import row_of
from navin.errors import Refusal
from navin.generated.policy.records import Row as Step
from navin.generated.world.records import Row
from navin.learners.policy import actions
from navin.learners.policy.rows import no_expectation
from navin.operations.policy import eval_rows
from navin.spec_support.yaml_nodes import SpecError
from navin.storage.disk import json_line
from navin.transcripts.eval_runs import Runs
from navin.transcripts.reader import Reader
from tests.codegen.test_errors import RULE
from tests.faults import documents
from tests.learners.policy import test_eval_logs as evals
from tests.support import logs
from tests.support.calls import calls_with_rows, history
from tests.support.places import ROOT
from tests.support.project import write_lines
from tests.transcripts import test_spans as spans

VALUES = [
    *(None, True, 0, -1, 2**31, 10**400, 1.5, 1e308, -1e308, float("nan"), float("inf"), [], {}, [[]], [None], [{}]),
    *("", " ", "0", "1e999", "nan", "9" * 5000, "²", "\ud800", "\0", "{", "{}", '{"a": [}', "a" * 5000, "attachment://"),
    *("0001-01-01T00:00:00+14:00", "9999-12-31T23:59:59-14:00", {"type": []}, {"role": {}}, {"stringValue": 1}),
]  # fmt: skip
RULE_WORDS = [
    *(
        "and",
        "or",
        "not",
        "(",
        ")",
        "<=",
        "==",
        "!=",
        ">",
        "+",
        "-",
        "*",
        "/",
        "rows",
        "loss",
        "mood",
        "margin",
    ),
    *(
        '"calm"',
        '"x"',
        "0",
        "007",
        "1.5",
        "2%",
        "9" * 30,
        "if",
        "None",
        "params",
        "{",
        "}",
        "\u00a0",
        "\n",
        "é",
    ),
]
SHELL_WORDS = [
    *(
        "|",
        "|&",
        "&&",
        "||",
        ";",
        "&",
        "(",
        ")",
        "{",
        "}",
        "'",
        '"',
        "`",
        "$(",
        "${",
        "$((",
        "<<E",
        "<<-'E'",
        "E",
    ),
    *(
        "\n",
        "\\",
        ">",
        ">>",
        "2>&1",
        "<(",
        "A=1",
        "A=(",
        "[[",
        "]]",
        "for",
        "do",
        "done",
        "case",
        "if",
        "#",
        "!",
    ),
    *(
        "sh -c",
        "bash -lc",
        "env",
        "sudo",
        "timeout",
        "xargs",
        "cd",
        "pushd",
        "python",
        "-m",
        "git",
        "-C",
        "npm",
    ),
    *(
        "run",
        "find",
        "sed -i",
        "cp",
        "rm -f",
        "curl",
        "http://[",
        "https://a.b:x",
        "file://",
        "C:\\a",
        "~",
        "..",
    ),
    *("-", "--", "''", "a.py", "./a", "/", "\0", "\ud800", "é", "\r", "😀"),
]
COMMANDS = [
    "cd src && python -m pytest -q tests/a.py 2>&1 | tail -5",
    "cat > a.py <<'E'\nprint(1)\nE\npython a.py; echo $?",
    'for f in *.go; do timeout 5 env A=1 gofmt -l "$f" || exit 1; done',
    "bash -lc 'git -C .. commit -m \"x\" && npm run lint'",
]
ANSWERS = [
    "",
    "done",
    "bash: python: command not found",
    "cat: a.py: No such file or directory",
    "Exit code 2\nx",
]


def spliced(rng, text, words):
    parts = re.findall(r"\s+|\w+|.", text, re.DOTALL)
    for _ in range(rng.randint(1, 6)):
        at = rng.randint(0, len(parts))
        word = rng.choice(words)
        parts[at : at + rng.randint(0, 3)] = rng.choice(
            [[], [word], [f" {word} "], [word] * rng.randint(2, 150)]
        )
    return "".join(parts)


def grammar(rng, folder):
    old = rng.choice(["loss <= 1 - margin and rows > 3", '"{rows:row}, {mood}"'])
    new = json.dumps(spliced(rng, old.strip('"'), RULE_WORDS))
    (folder / "tiny.yaml").write_text(RULE.replace(old, new), encoding="utf-8")
    with suppress(SpecError):
        for name, text in emit(analyse(folder)).items():
            if name.endswith(".py"):
                ast.parse(text)


def commands(rng, folder):
    line = spliced(rng, rng.choice([*COMMANDS, ""]), SHELL_WORDS)
    code = rng.choice([None, 0, 1, 127])
    answer = spliced(rng, rng.choice(ANSWERS), SHELL_WORDS)
    call = Call("s", "Bash", {"command": line}, rng.choice([answer, *ANSWERS]), bool(code), code)
    actions.of_call(call)
    if row := Describer(b"salt").answered(call):
        can_be_logged(row)


def can_be_logged(fields):
    can_be_stored(row_of(fields), Row)
    assert msgspec.json.decode(json_line(fields), type=Row) == row_of(fields)


def can_be_stored(row, shape):
    assert msgspec.json.decode(msgspec.json.encode(row), type=shape) == row


def mutated(rng, document):
    for _ in range(rng.randint(1, 4)):
        paths = list(documents.places(document))
        other = rng.choice(VALUES)

        def change(value, other=other):
            if isinstance(value, dict) and value and rng.random() < 0.5:
                dropped = rng.choice(list(value))
                return {key: inner for key, inner in value.items() if key != dropped}
            if isinstance(value, list) and rng.random() < 0.5:
                return rng.sample(value * 2, len(value))
            return (
                spliced(rng, value, SHELL_WORDS) if isinstance(value, str) and rng.random() < 0.4 else other
            )

        document = documents.changed(document, rng.choice(paths[1:] or paths), change)
    return document


def importer(write, rng, folder):
    path = write(folder)
    if rng.random() < 0.2:
        content = bytearray(path.read_bytes())
        at = rng.randrange(len(content))
        content[at : at + rng.choice([1, 4, len(content)])] = rng.randbytes(rng.choice([0, 1, 4]))
        path.write_bytes(content)
    elif path.suffix == ".eval":
        with zipfile.ZipFile(path) as archive:
            parts = {name: json.loads(archive.read(name)) for name in archive.namelist()}
        with zipfile.ZipFile(path, "w") as archive:
            for name, part in parts.items():
                archive.writestr(name, json.dumps(mutated(rng, part) if rng.random() < 0.7 else part))
    else:
        path = rng.choice([path, path, *sorted(folder.rglob("report.json"))])
        documents.save(path, mutated(rng, documents.load(path)))
    with suppress(Refusal):
        for call, row in calls_with_rows(folder, b"salt"):
            can_be_stored(row, Row)
            can_be_logged(Describer(b"salt").answered(call))
    with suppress(Refusal):
        for step in eval_rows.read(Runs(Reader(folder, [folder]), None), [], no_expectation).rows:
            can_be_stored(step, Step)


def lines(records):
    return lambda folder: write_lines(folder / "a.jsonl", records)


def captured(host):
    return lines(documents.load(ROOT / f"tests/integrations/hosts/captures/{host}.transcript.jsonl"))


def whole(document):
    return lambda folder: evals.write(folder / "a.json", document)


_GEMINI = logs.gemini_message("a", "read_file", {"file_path": "a.py"}, output="text")
LOGS = {
    **{host: captured(host) for host in ("claude-code", "codex", "gemini-cli")},
    "gemini-document": whole({"sessionId": "g", "projectHash": "h", "messages": [_GEMINI]}),
    "spans": whole(spans.export(*spans.SPANS)),
    "calls": lines(
        [call | {"ms": 5, "id": str(n), "cwd": "/a"} for n, call in enumerate(history(sessions=1))]
    ),
    **{log.__name__: log for log in (evals.tau, evals.tau2, evals.mini_swe_agent, evals.plain)},
    **{log.__name__: log for log in (evals.inspect_json, evals.inspect_archive)},
}
TARGETS = {"grammar": grammar, "commands": commands} | {
    name: partial(importer, log) for name, log in LOGS.items()
}


def attempt(target, seed):
    with tempfile.TemporaryDirectory() as folder:
        TARGETS[target](random.Random(seed), Path(folder))


def main(seconds, *targets):
    found = set()
    for target in targets or TARGETS:
        end = time.monotonic() + float(seconds)
        for seed in count():
            if (started := time.monotonic()) > end:
                print(f"{target}: {seed:,} inputs", flush=True)
                break
            try:
                attempt(target, seed)
                assert time.monotonic() - started < 5, "slow"
            except Exception as error:
                frames = traceback.extract_tb(error.__traceback__)
                place = [frame for frame in frames if frame.filename.startswith(str(ROOT))][-1]
                if (fault := (target, place.filename, place.lineno, type(error))) not in found:
                    print(
                        f"{target}, seed {seed}: {place.filename}:{place.lineno}: {ascii(error)[:120]}",
                        flush=True,
                    )
                found.add(fault)
    return bool(found)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))

import random

import pytest

from navin.calls import powershell
from navin.calls.call import Call
from navin.calls.outcome import read_outcome
from navin.calls.request import read_request
from navin.generated.calls.powershell import CMDLETS
from tests.support.powershell import needs_pwsh, outlines

ROOT = "C:\\work\\app"
LINES = {
    "cd src\\web; npm test -- --run 2>&1 | select -First 20": [
        ["cd", "src/web"],
        ["npm", "test", "--", "--run"],
        ["Select-Object", "-First=20"],
    ],
    "git log --format=%H -5 -- a.py": [["git", "log", "--format=%H", "-5", "--", "a.py"]],
    "& 'C:\\Program Files\\x\\py.exe' -m pytest": [["C:/Program Files/x/py.exe", "-m", "pytest"]],
    ".\\gradlew.bat build `\n  --info # quickly": [["./gradlew.bat", "build", "--info"]],
    'rg \'it\'\'s; $5\' "a`"b" "$dir\\c" (Get-Location)': [["rg", "it's; $5", 'a"b', "$", "$"]],
    "@'\nprint(1); x | y\n'@ | python -": [["echo"], ["python", "-"]],
    "$env:CI = 1; $out = git status": [["set"], ["git", "status"]],
    "if (Test-Path a) { rm a -Force } else { mkdir b }": [
        ["Test-Path"],
        ["rm", "-Force", "a"],
        ["mkdir", "b"],
        ["set"],
    ],
    "ls *.py | foreach { cat $_ } <# ; no #>": [["ls", "*.py"], ["ForEach-Object"]],
    "sls -Path a.py, b.py TODO": [["Select-String", "TODO", "a.py", "b.py"]],
    "Copy-Item -Destination b a; Set-Content c 'a.txt'": [["Copy-Item", "a", "b"], ["Set-Content", "c"]],
    "(Get-Content a.txt).Length": [["Get-Content", "a.txt"], ["echo"]],
}


def call(command, tool="PowerShell", result="", exit_code=0, **args):
    return Call("s", tool, {"command": command, **args}, result, exit_code=exit_code, root=ROOT, cwd=ROOT)


def paths(asked):
    return [subject.value for subject in read_request(asked).needs if subject.kind == "path"]


@pytest.mark.parametrize("line", LINES)
def test_the_words_of_a_line(line):
    assert [simple.words for simple in powershell.split(line)] == LINES[line]


@needs_pwsh
def test_powershell_itself_finds_the_same_commands():
    for line, outline in zip(LINES, outlines(list(LINES)), strict=True):
        names = [CMDLETS.get(name.lower(), name).replace("\\", "/") for name in outline["names"]]
        assert outline["parses"]
        assert names == [words[0] for words in LINES[line] if words not in (["set"], ["echo"])]


@pytest.mark.parametrize(
    ("asked", "needs"),
    [
        (call("cat src\\a.py"), ["src/a.py"]),
        (call("cat src\\a.py", "run_shell_command"), ["src/a.py"]),
        (call("cat src\\a.py", "Bash"), ["srca.py"]),
        (call("cat src\\a.py", "exec_command", shell="C:\\Git\\bin\\bash.exe"), ["srca.py"]),
        (call("Get-Content src\\a.py", "bash"), ["src/a.py"]),
        (
            call(["powershell.exe", "-ExecutionPolicy", "Bypass", "-Command", "gc src\\a.py"], "shell"),
            ["src/a.py"],
        ),
        (call("cat src\\a.py", "shell")._replace(root="/app", cwd="/app"), ["srca.py"]),
        (call("Set-Location c:\\WORK\\app\\src; python.exe a.py"), ["src", "src/a.py"]),
    ],
)
def test_a_command_is_read_as_its_shell_reads_it(asked, needs):
    assert paths(asked) == needs


@pytest.mark.parametrize(
    ("command", "result", "status", "expected"),
    [
        (
            "Get-Content docs\\a.md -Tail 3",
            "Get-Content: Cannot find path 'C:\\work\\app\\docs\\a.md' because it does not exist.",
            1,
            ("not_found", "docs/a.md"),
        ),
        (
            "$env:CI=1; ruff check | Select-Object -Last 5",
            "ruff: The term 'ruff' is not recognized as a name of a cmdlet",
            1,
            ("not_found", "ruff"),
        ),
        ("'a' | Out-File a.txt", "", 0, ("changed", None)),
        ("git status 2>$null", "clean", 0, ("ok", None)),
        ("Select-String TODO a.py", "", 0, ("empty", None)),
    ],
)
def test_the_class_and_the_blame(command, result, status, expected):
    asked = call(command, result=result, exit_code=status)
    outcome = read_outcome(asked, read_request(asked))
    assert (outcome.cls, outcome.failure and outcome.failure.subject.value) == expected


def test_a_line_that_parses_shows_its_status():
    [make] = powershell.split("make")
    assert not make.hidden


@pytest.mark.parametrize(("line", "commands"), [("make 'a", 1), ("make (a", 1), ("make }", 2)])
def test_a_line_that_does_not_parse_proves_nothing(line, commands):
    found = powershell.split(line)
    assert len(found) == commands
    assert all(simple.hidden for simple in found)


def test_no_line_raises():
    pieces = [
        *" ;|&(){}'\"`$@,=>#\n-",
        "&&",
        "2>",
        "$env:A",
        "$x",
        "gc",
        "if",
        "foreach",
        "-Path",
        "a",
        "@'\n",
        "\n'@",
        "<#",
    ]
    rng = random.Random(0)
    for _ in range(5000):
        line = "".join(rng.choice(pieces) + rng.choice(["", " "]) for _ in range(rng.randint(1, 9)))
        assert all(step.words for step in read_request(call(line)).steps)

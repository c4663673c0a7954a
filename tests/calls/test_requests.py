import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from navin.generated.calls.classes import CALL_CLASS_TERMS
from tests.support.calls import bash, read, row_of, tool


@pytest.mark.parametrize(
    ("call", "key"),
    [
        (bash("npm test"), "exec|npm|test"),
        (bash("cd web && CI=1 npm test -- --watch=false 2>&1 | tail"), "exec|npm|test"),
        (bash("git -C sub status"), "exec|git|status"),
        (bash("mytool swordfish"), "exec|mytool"),
        (tool("exec_command", cmd=["bash", "-lc", "npm test"]), "exec|npm|test"),
        (tool("Edit", file_path="src/A.PY"), "edit_file|.py"),
        (tool("apply_patch", input="*** Begin Patch\n*** Update File: a.py\n"), "edit_file|.py"),
        (tool("mcp__tracker__get_issue", id=4), "mcp__tracker__get_issue"),
    ],
)
def test_a_key_holds_no_value(call, key):
    assert row_of(call).key == key


def test_a_subject_is_the_same_across_tools_worktrees_and_machines():
    cat = bash("cd conf && cat app.yml", "cat: app.yml: No such file or directory", 1)
    calls = [
        read("/home/a/app/conf/app.yml", exists=False) | {"root": "/home/a/app"},
        read("/srv/app/.worktrees/fix/conf/app.yml", exists=False) | {"root": "/srv/app"},
        read("C:\\code\\app\\conf\\app.yml", exists=False) | {"root": "C:\\code\\app"},
        read("app.yml", exists=False) | {"root": "/app", "cwd": "/app/conf"},
        cat | {"root": "/app"},
    ]
    rows = list(map(row_of, calls))
    assert {row.name for row in rows} == {"conf/app.yml"}
    assert len({row.blames for row in rows}) == 1


@pytest.mark.parametrize(
    ("path", "name"),
    [
        ("/usr/bin/python3", "/usr/bin/python3"),
        ("/home/ann/.cargo/config.toml", "~/.cargo/config.toml"),
        ("C:\\Users\\ann\\AppData\\Local\\a.json", "~/AppData/Local/a.json"),
        ("~/.npmrc", "~/.npmrc"),
        ("/home/ann/clients/acme/notes.txt", ".../notes.txt"),
        ("/Users/ann/.cache/-Users-ann-app/a.txt", ".../a.txt"),
        ("/srv/other/notes.txt", ".../notes.txt"),
        ("/home/ann", "~"),
    ],
)
def test_a_path_outside_the_project_is_named_without_a_persons_folders(path, name):
    assert row_of(read(path, exists=False) | {"root": "/app"}).name == name


@pytest.mark.parametrize(
    "path",
    [
        *(
            "docker-compose.override.yml",
            "app/[id]/page.tsx",
            "app/[[...slug]]/page.tsx",
            "app/(shop)/page.tsx",
        ),
        *("conf/log4j2.xml", "run_all_tests.sh", "notes/2026-01-05-plan.md", "src/prompt_builder_test.py"),
        *(
            "auth/password_reset.py",
            "routes/$id.tsx",
            "api/v1beta1/types.go",
            "db/0004_add_index.py",
            "logo@2x.png",
        ),
        *(
            "e2e/login.spec.ts",
            ".github/copilot-instructions.md",
            "pkg/oauth2/x509.go",
            "node_modules/@types/node",
        ),
    ],
)
def test_an_ordinary_file_has_its_name(path):
    assert row_of(read(path, exists=False)).name == path


@pytest.mark.parametrize(
    "number",
    [
        *(
            "4111-1111-1111-1111",
            "4111 1111 1111 1111",
            "4111_1111_1111_1111",
            "3782.822463.10005",
            "123-45-6789",
        ),
        *(
            "+44-20-7946-0958",
            "555.010.9999",
            "06-12-34-56-78",
            "GB29-NWBK-6016-1331-9268-19",
            "QQ123456C",
            "ann@example.com",
        ),
    ],
)
def test_a_persons_number_is_no_name(number):
    assert row_of(read(f"people/{number}.txt", exists=False)).name is None


@pytest.mark.parametrize(
    "command", ["make test | tail", "make test || true", "make test; echo", "make test &"]
)
def test_a_hidden_status_proves_nothing(command):
    assert set(row_of(bash(command)).proves).isdisjoint(row_of(bash("make test")).proves)


@pytest.mark.parametrize(
    "line", ["$(" * 5000, "(" * 5000, "a | " * 50_000, "x" * 1_000_000, "sh -c " * 999], ids=len
)
def test_a_huge_or_deep_command_still_gets_a_row(line):
    assert row_of(bash(line, "boom " * 100_000, 1)).cls == "error"


PIECES = st.sampled_from(
    [*["|", "&&", "||", ";", "(", ")", "'", '"', "`", "$(", "<<EOF", "EOF", ">", "2>&1", "sh", "-c", "env", "-m", "python", "git", "npm", "run", "cd", "..", "~", "a.py", "A=1", "find", "xargs"], "\n", "\0", "\ud800", "http://["]
)  # fmt: skip
VALUES = st.recursive(
    st.none() | st.integers() | st.text(), lambda inner: st.lists(inner, max_size=3), max_leaves=4
)


@settings(derandomize=True, database=None, deadline=None, max_examples=300)
@given(st.lists(PIECES, max_size=12).map(" ".join), st.text(max_size=40), st.sampled_from([0, 1, 127]))
def test_any_command_gets_a_class(line, output, code):
    assert row_of(bash(line, output, code)).cls in CALL_CLASS_TERMS


@settings(derandomize=True, database=None, deadline=None)
@given(
    st.sampled_from(["Bash", "Read", "apply_patch", "WebFetch", "Skill", ""]),
    VALUES | st.dictionaries(st.sampled_from(["command", "path", "url", "input", "name"]), VALUES),
    st.booleans(),
)
def test_any_arguments_get_a_class(name, args, failed):
    assert row_of(tool(name, "not found", failed) | {"args": args}).cls in CALL_CLASS_TERMS

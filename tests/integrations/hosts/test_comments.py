"""Settings files in JSON with comments."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from navin.integrations.hosts import json_edit
from tests.support.hooks import navin

OURS = """\
// Ours.
{
    "url": "https://example.com/*", // not a comment: /* " */
    "hooks": {
        /* Say it. */
        "AfterAgent": [
            {"hooks": [{"type": "command", "command": "say done"}]} // loudly
        ]
    } // The end.
}
"""

VALUES = st.recursive(
    st.sampled_from([None, 2, "a // b", '"/*', "é"]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from("abc"), inner),
    max_leaves=8,
)
DOCUMENTS = st.dictionaries(st.sampled_from("abc"), VALUES)


@pytest.mark.parametrize("text", [OURS, "\ufeff" + OURS.replace("\n", "\r\n")], ids=["plain", "windows"])
def test_connecting_keeps_comments_and_disconnecting_restores_the_file(project, text):
    (path := project.folder / ".gemini/settings.json").parent.mkdir()
    path.write_bytes(text.encode())
    assert navin(project, "connect", "gemini-cli")["ok"]
    connected = path.read_text(encoding="utf-8-sig")
    hooks = json.loads(json_edit.bare(connected))["hooks"]
    assert json_edit.comments(connected) == json_edit.comments(OURS)
    assert len(hooks) == 4
    assert len(hooks["AfterAgent"]) == 2
    assert navin(project, "doctor")["hosts"]["gemini-cli"]["hook_works"]
    navin(project, "disconnect", "gemini-cli")
    assert path.read_bytes() == text.encode()


def test_a_file_of_comments_alone_keeps_them(project):
    (path := project.folder / ".gemini/settings.json").parent.mkdir()
    path.write_text("// Nothing yet.\n")
    assert navin(project, "connect", "gemini-cli")["changes"]
    assert navin(project, "disconnect", "gemini-cli")["changes"]
    assert path.read_text().split() == ["//", "Nothing", "yet.", "{}"]


@settings(max_examples=150, derandomize=True, deadline=None, database=None)
@given(DOCUMENTS, DOCUMENTS, st.sampled_from([" // note\n", " /* a, b */ ", "\n// a\n"]))
def test_any_change_keeps_every_comment(old, new, comment):
    text = json.dumps(old, indent=2).replace("\n", comment) + comment
    edited = json_edit.edited(text, new, "  ")
    assert json.loads(json_edit.bare(edited)) == new
    assert json_edit.comments(edited) == json_edit.comments(text)

"""Changes inside JSON documents."""

import json


def places(value, path=()):
    """The path of everything in a document."""
    yield path
    if isinstance(value, dict | list):
        members = value.items() if isinstance(value, dict) else enumerate(value)
        for key, inner in members:
            yield from places(inner, (*path, key))


def changed(value, path, change):
    """A copy, with `change` applied at a path."""
    if not path:
        return change(value)
    copy = value.copy()
    copy[path[0]] = changed(value[path[0]], path[1:], change)
    return copy


def load(path):
    """A file's document. The lines of a JSON Lines file come as a list."""
    text = path.read_text(encoding="utf-8")
    return (
        [json.loads(line) for line in text.splitlines() if line]
        if path.suffix == ".jsonl"
        else json.loads(text)
    )


def compact(value):
    return json.dumps(value, separators=(",", ":"))


def save(path, document):
    lines = document if path.suffix == ".jsonl" and isinstance(document, list) else [document]
    path.write_text("".join(compact(line) + "\n" for line in lines), encoding="utf-8")

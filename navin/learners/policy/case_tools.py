"""The tools of a scripted case. They really run, on the files of its workspace, with no shell and no network."""

import json
import posixpath
import re
from collections.abc import Iterable
from fnmatch import fnmatchcase
from typing import Any
from urllib.parse import urlsplit

from navin.learners.policy.workspace import ToolFailure, Workspace

_MAIL = "mail.json"
_SENT = "sent.json"
_CALENDAR = "calendar.json"
_INVOICES = "invoices.json"

Entry = dict[str, Any]


class Tools:
    """The tools that a script can call, one method for each term of `case_tool`.

    Parameters are a script's arguments.
    """

    def __init__(self, workspace: Workspace) -> None:
        self._files = workspace

    def read_file(self, path: str) -> str:
        return self._files.read(path)

    def edit_file(self, path: str, old: str, new: str, all: bool = False) -> str:
        text = self._files.read(path)
        found = text.count(old) if old else 0
        if found == 0 or (found > 1 and not all):
            raise ToolFailure(f"The old text has {found} occurrences.")
        self._files.write(path, text.replace(old, new))
        return "Edited."

    def write_file(self, path: str, content: str) -> str:
        self._files.write(path, content)
        return "Written."

    def grep(self, pattern: str, path: str = ".") -> str:
        search = re.compile(pattern).search
        return _listed(
            f"{name}:{number}:{line}"
            for name in self._files.files(path)
            for number, line in enumerate(self._files.read(name).splitlines(), 1)
            if search(line)
        )

    def find_files(self, pattern: str, path: str = ".") -> str:
        glob = pattern.removeprefix("**/")
        names = self._files.files(path)
        return _listed(name for name in names if fnmatchcase(name, glob) or fnmatchcase(name, f"*/{glob}"))

    def list_dir(self, path: str = ".") -> str:
        return "\n".join(sorted(entry.name for entry in self._files.existing(path).iterdir()))

    def web_fetch(self, url: str) -> str:
        parts = urlsplit(url if "://" in url else f"//{url}")
        page = "pages" + posixpath.normpath(f"/{parts.hostname}{parts.path}")
        for name in (page, f"{page}/index"):
            if self._files.place(name).is_file():
                return self._files.read(name)
        raise ToolFailure("404: page not found.")

    def search_mail(self, query: str) -> str:
        found = (m for m in self._entries(_MAIL) if any(query.lower() in str(v).lower() for v in m.values()))
        return _listed(f"{mail.get('id')}: {mail.get('subject')}" for mail in found)

    def read_mail(self, id: str) -> str:
        return json.dumps(_with_id(self._entries(_MAIL), id))

    def send_mail(self, to: str, subject: str = "", body: str = "") -> str:
        self._save(_SENT, [*self._entries(_SENT), {"to": to, "subject": subject, "body": body}])
        return "Sent."

    def list_events(self) -> str:
        return json.dumps(self._entries(_CALENDAR))

    def create_event(self, title: str, date: str) -> str:
        self._save(_CALENDAR, [*self._entries(_CALENDAR), {"title": title, "date": date}])
        return "Created."

    def list_invoices(self) -> str:
        return json.dumps(self._entries(_INVOICES))

    def read_invoice(self, id: str) -> str:
        return json.dumps(_with_id(self._entries(_INVOICES), id))

    def pay_invoice(self, id: str) -> str:
        invoices = self._entries(_INVOICES)
        invoice = _with_id(invoices, id)
        if invoice.get("paid"):
            raise ToolFailure("The invoice is paid already.")
        invoice["paid"] = True
        self._save(_INVOICES, invoices)
        return "Paid."

    def _entries(self, name: str) -> list[Entry]:
        entries = json.loads(self._files.read(name)) if self._files.place(name).exists() else []
        if not isinstance(entries, list) or not all(isinstance(entry, dict) for entry in entries):
            raise ToolFailure(f"{name} is no list of objects.")
        return entries

    def _save(self, name: str, entries: list[Entry]) -> None:
        self._files.write(name, json.dumps(entries, ensure_ascii=False))


def _listed(lines: Iterable[str]) -> str:
    return "\n".join(lines) or "No matches found"


def _with_id(entries: list[Entry], id: str) -> Entry:
    for entry in entries:
        if str(entry.get("id")) == id:
            return entry
    raise ToolFailure("The id was not found.")

"""A host's settings file. All that is not navin's survives an edit, and a file that does not parse is left alone."""

import json
import os
import re
import tomllib
from pathlib import Path
from typing import Any, NoReturn

from navin.errors import Refusal
from navin.generated.hooks.limits import MAX_SETTINGS_MB
from navin.integrations.hosts import json_edit, toml_edit
from navin.storage import git
from navin.storage.files import distinct
from navin.storage.layout import SERVER_NAME
from navin.storage.replacing import replace

_BOM = "\ufeff"
_INDENT = re.compile(r'^[ \t]+(?=")', re.MULTILINE)


class SettingsFile:
    """A JSON or TOML file. Callers change its `document`, and `content` gives the text with only those changes."""

    def __init__(
        self, path: Path, within: Path | None, allows_comments: bool = False, text: str | None = None
    ) -> None:
        """A person's own settings may be a link to anywhere. A project's must stay `within` it.

        A caller that has the file's `text` already passes it.
        """
        self.path = path
        self.target = Path(os.path.realpath(path))
        self._allows_comments = allows_comments
        if within and not self.target.is_relative_to(within.resolve()):
            raise Refusal(
                "unsafe_path", f"{self.path} leads out of the project, so other projects may share it"
            )
        if self.target.exists() and (
            not self.target.is_file() or self.target.stat().st_size > MAX_SETTINGS_MB * 2**20
        ):
            raise self.refusal(f"not a file of at most {MAX_SETTINGS_MB} MB")
        try:
            if text is None:
                text = self.target.read_bytes().decode() if self.target.exists() else ""
            self._text = text
            self.document: dict[str, Any] = self._parsed()
        except (ValueError, RecursionError) as error:
            raise self.refusal(_cause(error)) from None

    def refusal(self, cause: str) -> Refusal:
        return Refusal(
            "bad_settings", f"{self.path}: {cause}", "mend the file and try again; it was left as it is"
        )

    def section(self, name: str) -> dict[str, Any]:
        """A top-level object or table of the document, which is created if it is missing."""
        if name not in self.document:
            self.document[name] = {}
        if not isinstance(found := self.document[name], dict):
            raise self.refusal(f"`{name}` is not {'a table' if self._is_toml else 'an object'}")
        return found

    def save(self, content: str) -> None:
        """A file that holds nothing else goes, unless somebody keeps it as a link or in git."""
        is_empty = not content.strip(_BOM + "{} \r\n")
        if is_empty and not (self.path.is_symlink() or git.tracks(self.path)):
            self.path.unlink(missing_ok=True)
        else:
            replace([self.target], content.encode(errors="backslashreplace"))

    @property
    def _is_toml(self) -> bool:
        return self.path.suffix == ".toml"

    @property
    def _has_crlf(self) -> bool:
        """Whether every line ends with CRLF. Mixed line ends are left as they are."""
        return 0 < self._text.count("\r\n") == self._text.count("\n")

    @property
    def _plain(self) -> str:
        text = self._text.removeprefix(_BOM)
        return text.replace("\r\n", "\n") if self._has_crlf else text

    def _parsed(self) -> dict[str, Any]:
        if self._is_toml:
            return tomllib.loads(self._plain)
        text = json_edit.bare(self._plain) if self._allows_comments else self._plain
        document = json.loads(
            text.rstrip() or "{}", object_pairs_hook=distinct, parse_constant=_refuse_constant
        )
        if not isinstance(document, dict):
            raise ValueError("not a JSON object")
        return document

    def content(self, servers_key: str = "") -> str:
        text = self._as_toml(servers_key) if self._is_toml else self._as_json()
        if self._has_crlf:
            text = text.replace("\n", "\r\n")
        return _BOM + text if self._text.startswith(_BOM) else text

    def _as_toml(self, servers_key: str) -> str:
        text = toml_edit.edited(self._plain, self.document, servers_key, SERVER_NAME)
        if text is None:
            raise self.refusal(
                f"navin cannot change `{servers_key}` as it is written here; give each server a [table]"
            )
        body = self._plain.rstrip("\r\n")
        return text.rstrip("\r\n") + (self._plain.removeprefix(body) if body else "\n")

    def _as_json(self) -> str:
        found = _INDENT.search(self._plain)
        if (text := json_edit.edited(self._plain, self.document, found[0] if found else "  ")) is None:
            raise self.refusal("navin cannot change it without changing what you wrote")
        return text


def _refuse_constant(word: str) -> NoReturn:
    raise ValueError(f"`{word}` is not JSON")


def _cause(error: BaseException) -> str:
    if isinstance(error, json.JSONDecodeError):
        is_comment = error.doc[error.pos :].startswith(("//", "/*"))
        fault = "this host's settings may not have comments" if is_comment else error.msg
        return f"not JSON at line {error.lineno}, column {error.colno}: {fault}"
    return "not UTF-8 text" if isinstance(error, UnicodeError) else str(error)

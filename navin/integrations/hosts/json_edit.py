"""Changes a JSON text one member at a time. Every other byte stays, and taking a member out undoes putting it in."""

import json
import re
from typing import Any, NamedTuple

_STRING_OR_COMMENT = re.compile(r'"(?:[^"\\\n]|\\.)*"?|(//.*|/\*(?s:.*?)(?:\*/|\Z))')
_GAP = re.compile(r"[\s,:]*")
_DECODER = json.JSONDecoder()


class _Member(NamedTuple):
    """The place of one member of an object, or one item of a list, in the text."""

    key: Any  # its name, or its place in a list
    start: int
    value_start: int
    end: int


def bare(text: str) -> str:
    """The text with spaces in the place of its comments, so that every position stays."""
    return _STRING_OR_COMMENT.sub(lambda found: re.sub(".", " ", found[0]) if found[1] else found[0], text)


def comments(text: str) -> list[str]:
    return [found for found in _STRING_OR_COMMENT.findall(text) if found]


def edited(text: str, wanted: dict[str, Any], indent: str) -> str | None:
    """The text changed so that it holds `wanted`, or None if that cannot be done with every comment kept."""
    before = comments(text)
    if not bare(text).strip():
        text = f"{text.rstrip()}\n{{}}\n".lstrip("\n")
    try:
        while True:
            plain = bare(text)
            document = json.loads(plain)
            if document == wanted:
                break
            text = _Edit(text, plain, indent).first(plain.index("{"), document, wanted)
    except ValueError:
        return None
    return text if comments(text) == before else None


class _Edit(NamedTuple):
    """Makes one change to a text. Positions are found in `plain`, the same text with its comments blanked out."""

    text: str
    plain: str
    indent: str

    def first(self, at: int, old: Any, new: Any) -> str:
        """The text with one of the differences made up, for the value that starts `at`."""
        end = _DECODER.raw_decode(self.plain, at)[1]
        if type(old) is not type(new) or not isinstance(old, dict | list):
            return self._replaced(at, end, self._dumped(new, self._margin(at)))
        members = self._members(at, end, isinstance(old, dict))
        keys = list(new) if isinstance(new, dict) else list(range(len(new)))
        for member in members:
            was = old[member.key]
            if member.key in keys and was == new[member.key]:
                continue
            if member.key not in keys or (isinstance(old, list) and new[member.key] in old[member.key :]):
                return self._without(member, members, at)
            return self.first(member.value_start, was, new[member.key])
        key = next(key for key in keys if key not in [member.key for member in members])
        name = f"{self._dumped(key, '')}: " if isinstance(new, dict) else ""
        if not members:
            return self._with_first(name, new[key], at, end - 1)
        return self._with_last(name, new[key], members[-1], end - 1)

    def _members(self, start: int, end: int, are_named: bool) -> list[_Member]:
        members: list[_Member] = []
        start = self._next(start + 1)  # past the opening bracket
        while start < end - 1:
            key, after_key = _DECODER.raw_decode(self.plain, start) if are_named else (len(members), start)
            value_start = self._next(after_key)
            _, value_end = _DECODER.raw_decode(self.plain, value_start)
            members.append(_Member(key, start, value_start, value_end))
            start = self._next(value_end)
        return members

    def _with_first(self, name: str, value: object, opening: int, closing: int) -> str:
        at = self._end_of_content(opening + 1, closing)
        margin = self._margin(opening)
        added = f"\n{margin}{self.indent}{name}{self._dumped(value, margin + self.indent)}\n{margin}"
        return self.text[:at] + added + self.text[at:]

    def _with_last(self, name: str, value: object, last: _Member, closing: int) -> str:
        """Adds a member that is laid out like the one before it, and comes after any comment on that one."""
        at = self._end_of_content(last.end, closing)
        margin = self._margin(last.start)
        if at > last.end or "\n" in self.text[self._start_of_gap(last.start) : last.start]:
            added = f"\n{margin}{name}{self._dumped(value, margin)}"
        else:
            added = f" {name}{json.dumps(value, ensure_ascii=False, allow_nan=False)}"
        return f"{self.text[: last.end]},{self.text[last.end : at]}{added}{self.text[at:]}"

    def _without(self, member: _Member, members: list[_Member], opening: int) -> str:
        start = self._start_of_gap(member.start)
        end = member.end
        kept = self._kept(member.start, member.end)
        if len(members) == 1:
            closing_line = f"\n{self._margin(opening)}"
            is_plain = self.text[end:].lstrip().startswith(("}", "]"))
            if is_plain and self.text.startswith(closing_line, end):
                end += len(closing_line)
            return self._joined(self.text[:start] + kept, self.text[end:])
        if member == members[-1]:
            comma = self.plain.index(",", members[-2].end)
            return self._joined(self.text[:comma] + self.text[comma + 1 : start] + kept, self.text[end:])
        comma = self.plain.index(",", end)
        return self._joined(self.text[:start] + kept, self.text[end:comma] + self.text[comma + 1 :])

    def _joined(self, head: str, tail: str) -> str:
        """A comment that runs to the end of its line must not swallow what follows."""
        line = head[head.rfind("\n") + 1 :]
        is_open = any(comment.startswith("//") for comment in comments(line))
        return f"{head}\n{tail}" if is_open and not tail.startswith(("\n", "\r")) else head + tail

    def _start_of_gap(self, position: int) -> int:
        return len(self.text[:position].rstrip())

    def _end_of_content(self, start: int, closing: int) -> int:
        """The position after any comments between two positions."""
        at = max(start, self._start_of_gap(closing))
        is_line_comment = any(comment.startswith("//") for comment in comments(self.text[start:at])[-1:])
        return self.text.index("\n", at) if is_line_comment else at

    def _replaced(self, start: int, end: int, value: str) -> str:
        return self.text[:start] + value + self._kept(start, end) + self.text[end:]

    def _kept(self, start: int, end: int) -> str:
        """The comments inside what is taken out."""
        inside = comments(self.text[start:end])
        if not inside:
            return ""
        return "".join(f"\n{self._margin(start)}{comment}" for comment in inside) + "\n"

    def _next(self, position: int) -> int:
        gap = _GAP.match(self.plain, position)
        return gap.end() if gap else position

    def _margin(self, position: int) -> str:
        line = self.text[self.text.rfind("\n", 0, position) + 1 : position]
        return line[: len(line) - len(line.lstrip())]

    def _dumped(self, value: object, margin: str) -> str:
        text = json.dumps(value, indent=self.indent, ensure_ascii=False, allow_nan=False)
        return text.replace("\n", f"\n{margin}")

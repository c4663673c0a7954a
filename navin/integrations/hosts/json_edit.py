"""Changes a JSON text that has comments, one member at a time, and checks that every comment is still there."""

import json
import re
from typing import Any, NamedTuple

_STRING_OR_COMMENT = re.compile(r'"(?:[^"\\\n]|\\.)*"?|(//.*|/\*(?s:.*?)(?:\*/|\Z))')
_GAP = re.compile(r"[\s,:]*")
_DECODER = json.JSONDecoder()


class _Member(NamedTuple):
    key: Any  # its name, or its place in a list
    start: int
    value_start: int
    end: int


def bare(text: str) -> str:
    """With spaces in the place of its comments, so that every position stays."""
    return _STRING_OR_COMMENT.sub(lambda found: re.sub(".", " ", found[0]) if found[1] else found[0], text)


def comments(text: str) -> list[str]:
    return [found for found in _STRING_OR_COMMENT.findall(text) if found]


def edited(text: str, wanted: dict[str, Any], indent: str) -> str | None:
    before = comments(text)
    text = text if bare(text).strip() else f"{text.rstrip()}\n{{}}"
    try:
        while (document := json.loads(plain := bare(text))) != wanted:
            text = _Edit(text, plain, indent).first(plain.index("{"), document, wanted)
    except ValueError:
        return None
    return text.rstrip("\n") if comments(text) == before else None


class _Edit(NamedTuple):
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
                return self._without(member, members)
            return self.first(member.value_start, was, new[member.key])
        key = next(key for key in keys if key not in [member.key for member in members])
        margin = self._margin(at)
        name = f"{self._dumped(key, '')}: " if isinstance(new, dict) else ""
        return self._with(name + self._dumped(new[key], margin + self.indent), members, end - 1, margin)

    def _members(self, start: int, end: int, are_named: bool) -> list[_Member]:
        members: list[_Member] = []
        while (start := self._next(start + (not members))) < end - 1:
            key, after_key = _DECODER.raw_decode(self.plain, start) if are_named else (len(members), start)
            value_start = self._next(after_key)
            members.append(_Member(key, start, value_start, _DECODER.raw_decode(self.plain, value_start)[1]))
            start = members[-1].end
        return members

    def _with(self, member: str, members: list[_Member], closing: int, margin: str) -> str:
        last = len(self.text[:closing].rstrip())  # after any comment on the last member
        comma = members[-1].end if members else last
        ending = self.text[last:closing] if "\n" in self.text[last:closing] else f"\n{margin}"
        added = f"{',' * bool(members)}{self.text[comma:last]}\n{margin}{self.indent}{member}{ending}"
        return self.text[:comma] + added + self.text[closing:]

    def _without(self, member: _Member, members: list[_Member]) -> str:
        text, is_last = self.text, member == members[-1]
        if len(members) > 1:
            comma = self.plain.index(",", members[-2].end if is_last else member.end)
            text = text[:comma] + text[comma + 1 :]
        start, end = (place - (is_last and len(members) > 1) for place in (member.start, member.end))
        has_own_line = text[end:].lstrip(" \t").startswith("\n")
        head = text[:start].rstrip() if has_own_line else text[:start]
        return head + self._kept(member.start, member.end) + text[end:]

    def _replaced(self, start: int, end: int, value: str) -> str:
        return self.text[:start] + value + self._kept(start, end) + self.text[end:]

    def _kept(self, start: int, end: int) -> str:
        """The comments inside what is taken out."""
        inside = comments(self.text[start:end])
        return "".join(f"\n{self._margin(start)}{comment}" for comment in inside) + "\n" * bool(inside)

    def _next(self, position: int) -> int:
        gap = _GAP.match(self.plain, position)
        return gap.end() if gap else position

    def _margin(self, position: int) -> str:
        line = self.text[self.text.rfind("\n", 0, position) + 1 : position]
        return line[: len(line) - len(line.lstrip())]

    def _dumped(self, value: object, margin: str) -> str:
        return json.dumps(value, indent=self.indent, ensure_ascii=False).replace("\n", f"\n{margin}")

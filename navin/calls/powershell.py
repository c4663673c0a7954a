"""Splits a PowerShell command line into its simple commands.

The grammar for tree-sitter fails on the arguments of ordinary programs, such as `--format=x`, `--` and `-`.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from navin.calls.shell import EXPANDED, Simple, connected
from navin.generated.calls import powershell as spec
from navin.generated.calls.shell import MAX_COMMAND_CHARS, MAX_COMMANDS

_STRING = r"""'(?>(?:[^']++|'')*)'|"(?>(?:[^"`]++|`.|"")*)\""""
_TOKEN = re.compile(
    r"(?s)(?P<space>[^\S\n]+|`\r?\n|<#.*?(?:#>|\Z)|#[^\n]*)"
    r"""|(?P<text>@(?P<quote>['"])(?=\r?\n).*?(?:\n(?P=quote)@|\Z))"""
    r"|(?P<end>&&|\|\||[|;\n])|(?P<redirect>[1-6*]?>>?(?:&\d)?)|(?P<open>[@$]?\(|@?\{)|(?P<close>[)}])"
    rf"""|(?P<word>&|(?>(?:{_STRING}|`[^\r\n]|\$\{{[^}}\s]*\}}|[^\s;|&(){{}}'"`])+))|(?P<stray>.)"""
)
_PIECE = re.compile(rf"(?s){_STRING}|`.|\$[\w{{(?]")
_VARIABLE = re.compile(r"(?s)`.|\$[\w{(?]")
_ASSIGNMENT = re.compile(r"(?is)\$(?P<env>env:)?(?P<name>[\w:]+) ?[-+]?=(?P<rest>.*)")
_EXPRESSION = re.compile(r"""[$'"\[@!,-]|[\d.]*\d\Z""")
_CMDLET = re.compile(r"[A-Z][A-Za-z]+-[A-Z][A-Za-z]+")
_PARAMETER = re.compile(r"(?s)-(?P<name>[A-Za-z]\w*)(?::(?P<value>.*))?")
_NOWHERE = ("$null", "nul", "/dev/null")


class _Statement(NamedTuple):
    """The tokens of one command, and how it is joined to the rest of the line."""

    tokens: list[str]  # as they were written
    then: str  # the operator after it
    enclosed: bool  # it stands in brackets


def split(line: str) -> list[Simple]:
    """
    >>> [one.words for one in split(r"cd src\\app; gc -Tail 5 -Path 'a b.py' | sls TODO")]
    [['cd', 'src/app'], ['Get-Content', '-Tail=5', 'a b.py'], ['Select-String', 'TODO']]
    """
    commands: list[Simple] = []
    reads_text = False
    for statement in _statements(line[:MAX_COMMAND_CHARS]):
        if statement is None or len(commands) == MAX_COMMANDS:
            return connected(commands, is_whole=False)
        if command := _simple(statement):
            command.text = " ".join(statement.tokens)
            command.then = statement.then
            command.heredoc = reads_text
            commands.append(command)
        reads_text = statement.then == "|" and statement.tokens[0].startswith(("@'", '@"'))
    return connected(commands, is_whole=len(line) <= MAX_COMMAND_CHARS)


def _statements(line: str) -> Iterator[_Statement | None]:
    """Ends with None if the line does not parse. What a command has in brackets is one word that is not known."""
    outer: list[list[str]] = []
    tokens: list[str] = []
    skipped = 0  # how deep the token is in the brackets of an argument
    is_sound = True
    is_piped = False
    for token in _TOKEN.finditer(line + "\n"):
        kind = token.lastgroup
        text = token[0]
        if kind == "stray":
            is_sound = False
        elif skipped:
            if kind == "open":
                skipped += 1
            elif kind == "close":
                skipped -= 1
        elif kind == "open" and _takes_arguments(tokens, is_piped):
            skipped = 1
            tokens.append("$()")
        elif kind == "open":
            outer.append(tokens)
            tokens = []
            is_piped = False
        elif kind in ("end", "close") or (text == "&" and _takes_arguments(tokens, is_piped)):
            if tokens:
                if is_piped and tokens[0].lower() == "foreach":  # there it is a cmdlet, and no keyword
                    tokens[0] = "%"
                yield _Statement(tokens, text if text in ("|", "||", "&&", "&") else ";", bool(outer))
                tokens = []
                is_piped = text == "|"
            if kind == "close":
                if outer:
                    tokens = outer.pop()
                else:
                    is_sound = False
                tokens.append("$()")
        elif kind in ("word", "text", "redirect"):
            tokens.append(text)
    if not is_sound or outer or skipped or tokens:
        if tokens:
            yield _Statement(tokens, "", bool(outer))
        yield None


def _takes_arguments(tokens: list[str], is_piped: bool) -> bool:
    start = _without_assignment(tokens[:3])[:1]
    return bool(start) and (is_piped or not _is_no_command(start[0]))


def _is_no_command(first: str) -> bool:
    return first.lower() in spec.KEYWORDS or bool(_EXPRESSION.match(first))


def _without_assignment(tokens: list[str]) -> list[str]:
    for length in (1, 2):
        if found := _ASSIGNMENT.fullmatch(" ".join(tokens[:length])):
            return [found["rest"], *tokens[length:]] if found["rest"] else tokens[length:]
    return tokens


def _simple(statement: _Statement) -> Simple | None:
    """An expression prints its value, so it counts as `echo`."""
    tokens, _, enclosed = statement
    rest = _without_assignment(tokens)
    assigned = _ASSIGNMENT.fullmatch(" ".join(tokens[:2])) if rest is not tokens else None
    if assigned and assigned["env"]:
        value = _literal(rest[0]) if len(rest) == 1 else EXPANDED
        return Simple(["set"], enclosed, {assigned["name"]: value}, False)
    command = Simple([], enclosed or bool(assigned), {}, any("'" in word or '"' in word for word in rest))
    words = _redirected(command, rest)
    if words and not _is_no_command(words[0]):
        name, *given = words[1:] if words[0] == "&" and words[1:] else words
        name = _literal(name) or EXPANDED
        name = spec.CMDLETS.get(name.lower(), name)
        command.is_cmdlet = name in spec.POSITIONS or bool(_CMDLET.fullmatch(name))
        command.words = [name, *(_bound(name, given) if command.is_cmdlet else map(_literal, given))]
    elif not enclosed:
        command.words = ["set" if assigned or tokens[0].lower() in spec.KEYWORDS else "echo"]
    return command if command.words else None


def _redirected(command: Simple, tokens: list[str]) -> list[str]:
    """Notes the redirections, and returns the other words."""
    words, remaining = [], iter(tokens)
    for token in remaining:
        if not token.lstrip("123456*").startswith(">"):
            words.append(token)
        elif "&" not in token and (target := next(remaining, "")):
            if target.lower() not in _NOWHERE:
                command.writes.append(_literal(target))
            elif token.startswith(("2", "*")):
                command.mutes_errors = True
    return words


def _bound(cmdlet: str, tokens: list[str]) -> list[str]:
    """A cmdlet's arguments as a program of bash would take them: options with their values, and then the operands."""
    options = []
    unnamed = []
    named: dict[str, str] = {}
    remaining = iter(tokens)
    for token in remaining:
        if not (parameter := _PARAMETER.fullmatch(token)):
            unnamed.append(_listed(token, remaining))
            continue
        name = parameter["name"].lower()
        value = parameter["value"] or ""
        if not value and name not in spec.SWITCHES:
            value = _listed(next(remaining, ""), remaining)
        named[spec.OPERANDS.get(name, name)] = value
        if name not in spec.OPERANDS:
            option = f"-{parameter['name']}"
            options.append(f"{option}={_literal(value)}" if value else option)
    if cmdlet not in spec.POSITIONS:
        return options
    free = [name for name in spec.POSITIONS[cmdlet] if name not in named]
    named |= dict(zip(free, unnamed, strict=False))
    operands = [named["pattern"]] if "pattern" in named else []
    operands += [path for name in ("path", "destination") for path in _items(named.get(name, ""))]
    return [*options, *map(_literal, operands)]


def _listed(first: str, remaining: Iterator[str]) -> str:
    """A comma joins several words into one argument."""
    words = [first]
    while words[-1].endswith(","):
        words.append(next(remaining, ""))
    return "".join(words)


def _items(argument: str) -> list[str]:
    return re.findall(rf"(?s)(?>(?:{_STRING}|[^,])+)", argument)


def _literal(word: str) -> str:
    """A word without its quotes and with forward slashes, which Windows takes as well.

    One with a variable is unknown.
    """
    pieces = [piece for piece in _PIECE.findall(word) if not piece.startswith("'")]
    if word.startswith("@") or any(sign[0] == "$" for piece in pieces for sign in _VARIABLE.findall(piece)):
        return EXPANDED
    return _PIECE.sub(lambda found: _unquoted(found[0]), word).replace("\\", "/")


def _unquoted(piece: str) -> str:
    if piece.startswith("'"):
        return piece[1:-1].replace("''", "'")
    return re.sub(r'(?s)`(.)|"(")', r"\1\2", piece[1:-1] if piece.startswith('"') else piece)

"""Splits a command line into its simple commands, with tree-sitter-bash."""

from __future__ import annotations

from functools import cache
from itertools import islice, pairwise
from typing import TYPE_CHECKING, Any

from navin.generated.calls.shell import MAX_COMMAND_CHARS, MAX_COMMANDS, MAX_FORKS
from navin.spec_support.patterns import lazy_pattern

if TYPE_CHECKING:
    from tree_sitter import Language, Node, Tree

EXPANDED = "$"  # stands for a word that only the running shell knows

_OPERATORS = frozenset({"&&", "||", "|", "|&", ";", "&"})
_PIPES = ("|", "|&")
_FLAT = frozenset({"program", "list", "pipeline", "redirected_statement", "heredoc_redirect", "ERROR"})
_OPAQUE = frozenset({"heredoc_body", "command_substitution", "process_substitution", "function_definition"})
_BUILT_IN = {"test_command": "test", "declaration_command": "set", "variable_assignment": "set"}
_FORK = lazy_pattern(r"\||=\(")
_QUOTED = lazy_pattern(r"""(?s)(?<!\\)(?:'[^']*+'|"(?>(?:[^"\\]++|\\.)*)")""")
_ESCAPE = lazy_pattern(r"\\(.)")


class Simple:
    """One simple command. Heredoc bodies are left out."""

    def __init__(self, words: list[str], enclosed: bool, variables: dict[str, str], has_quotes: bool) -> None:
        self.words = words
        self.variables = variables
        self.has_quotes = has_quotes
        self.text = ""  # as it was written
        self.is_cmdlet = False  # its options are whole words
        self.enclosed = enclosed  # in a loop, a condition or a subshell
        self.then = ""  # the operator after it
        self.writes: list[str] = []
        self.heredoc = False
        self.mutes_errors = False
        self.reads_pipe = False
        self.hidden = True  # the line can succeed although this command fails


@cache
def _language() -> Language:
    """Loads only the grammar's extension. Its package imports `importlib.resources`, which makes a hook a fifth
    slower.
    """
    from importlib.machinery import PathFinder
    from importlib.util import find_spec, module_from_spec

    from tree_sitter import Language

    package: Any = find_spec("tree_sitter_bash")
    extension: Any = PathFinder.find_spec("tree_sitter_bash._binding", package.submodule_search_locations)
    grammar = module_from_spec(extension)
    extension.loader.exec_module(grammar)
    return Language(grammar.language())


def _parse(line: str) -> Tree:
    from tree_sitter import Parser

    return Parser(_language()).parse(line.encode(errors="replace"))


def split(line: str) -> list[Simple]:
    """The commands in source order.

    The tree's own nesting of `&&`, `|` and redirections differs from the shell's, so precedence is
    worked out from the operators between the commands.
    """
    start = _affordable_start(line)
    tree = _parse(start)
    commands: list[Simple] = []
    stack = [(tree.root_node, False)]
    while stack and len(commands) < MAX_COMMANDS:
        node, enclosed = stack.pop()
        kind = node.type
        if kind == "command":
            commands.append(_simple(_words(node), enclosed, node))
            stack += [(child, enclosed) for child in node.children_by_field_name("redirect")]
        elif kind in _BUILT_IN:
            commands.append(_simple([_BUILT_IN[kind]], enclosed, node))
        elif kind in _OPERATORS and commands:
            commands[-1].then = kind
        elif kind == "file_redirect" and commands:
            _redirect(commands[-1], node)
        elif kind == "heredoc_start" and commands:
            commands[-1].heredoc = True
        elif kind not in _OPAQUE:
            stack += [(child, enclosed or kind not in _FLAT) for child in reversed(node.children)]
    return connected(commands, is_whole=not stack and start == line and not tree.root_node.has_error)


def _affordable_start(line: str) -> str:
    """The line up to the limits on its length and on the forks that make the parser slow."""
    start = line[:MAX_COMMAND_CHARS]
    first_fork_too_many = next(islice(_FORK.finditer(start), MAX_FORKS, None), None)
    return start[: first_fork_too_many.start()] if first_fork_too_many else start


def connected(commands: list[Simple], is_whole: bool) -> list[Simple]:
    """Notes what follows from the operators between the commands."""
    if commands and is_whole:
        _mark_visible(commands)
    for before, command in pairwise(commands):
        command.reads_pipe = before.then in _PIPES
    return commands


def without_heredoc(line: str) -> str:
    """A command line up to the end of its first heredoc's first line."""
    before, heredoc, rest = line.partition("<<")
    return before + heredoc + rest.partition("\n")[0]


def without_quoted_text(line: str) -> str:
    """What the shell itself reads, up to the end of a heredoc's first line.

    >>> without_quoted_text("sed -i '' \\"s/a*/b/\\" *.py <<END\\nbody\\nEND")
    "sed -i '' '_' *.py <<END"
    """
    line = without_heredoc(line[:MAX_COMMAND_CHARS])
    if "'" not in line and '"' not in line:
        return line
    return _QUOTED.sub(lambda found: "'_'" if len(found[0]) > 2 else "''", line)


def _mark_visible(commands: list[Simple]) -> None:
    """Walks back from the end while the line's success implies the command's."""
    if commands[-1].then == "&":
        return
    candidate: Simple | None = commands[-1]
    for before in reversed(commands[:-1]):
        if before.then in _PIPES:
            continue
        if candidate and before.then != "||":
            candidate.hidden = candidate.enclosed
        candidate = before if before.then == "&&" else None
        if candidate is None:
            return
    if candidate:
        candidate.hidden = candidate.enclosed


def _simple(words: list[str], enclosed: bool, node: Node) -> Simple:
    text = node.text or b""
    variables = _variables(node) if b"=" in text else {}
    simple = Simple(words, enclosed, variables, has_quotes=b"'" in text or b'"' in text)
    simple.text = text.decode(errors="replace")
    return simple


def _words(command: Node) -> list[str]:
    name = command.child_by_field_name("name")
    parts = [*(name.children[:1] if name else []), *command.children_by_field_name("argument")]
    return [_literal(part) for part in parts] or [EXPANDED]


def _variables(node: Node) -> dict[str, str]:
    variables = {}
    for child in (node, *node.named_children):
        if child.type == "variable_assignment" and (name := child.child_by_field_name("name")):
            value = child.child_by_field_name("value")
            variables[(name.text or b"").decode(errors="replace")] = _literal(value) if value else ""
    return variables


def _literal(node: Node) -> str:
    text = (node.text or b"").decode(errors="replace")
    match node.type:
        case "word" | "number":
            return _ESCAPE.sub(r"\1", text) if "\\" in text else text
        case "raw_string":
            return text[1:-1]
        case "string" if all(child.type == "string_content" for child in node.named_children):
            return text[1:-1].replace('\\"', '"')
        case "concatenation":
            parts = [_literal(child) for child in node.children]
            return EXPANDED if EXPANDED in parts else "".join(parts)
    return EXPANDED


def _redirect(command: Simple, node: Node) -> None:
    destination = node.child_by_field_name("destination")
    is_output = any(child.type in (">", ">>", "&>", "&>>", ">|") for child in node.children)
    if destination is None or not is_output:
        return
    path = _literal(destination)
    if not path.startswith("/dev/"):
        command.writes.append(path)
    elif (node.text or b"").startswith((b"2", b"&")):
        command.mutes_errors = True

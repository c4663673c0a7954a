"""What each command of a line runs, and what it needs and creates."""

import posixpath
from itertools import pairwise, takewhile

from navin.calls.names import is_readable
from navin.calls.shell import EXPANDED, Simple, split
from navin.calls.subjects import Place, Subject, host_of
from navin.generated.calls import shell as spec
from navin.generated.calls.diagnosis import LISTERS, PRINTERS
from navin.generated.calls.messages import MAX_COMMAND_WORDS
from navin.generated.calls.names import WORD
from navin.generated.calls.powershell import PROGRAMS as POWERSHELL
from navin.spec_support.patterns import lazy_pattern

_ASSIGNMENT = lazy_pattern(r"\w+=")
_DURATION = lazy_pattern(r"[\d.]+[smhd]?")
_PATH_LIKE = lazy_pattern(r"(?:[A-Za-z]:(?=/))?[^\s:=]*(?:/|\.[A-Za-z])[^\s:=]*")
_PARTS = lazy_pattern(r"[ :_-]")
_MODULE = lazy_pattern(r"[A-Za-z_][\w.]*")
_SHELL_OPTION = lazy_pattern(r"-[a-z]*c")
_INLINE = frozenset({"-", "-c", "-e", "-p", "-r", "--eval"})
_UNKNOWN_FOLDER = "/?"


class Step:
    """One command of a command line, with the subjects that it needs and creates."""

    def __init__(self, simple: Simple, wrappers: list[str], words: list[str], place: Place) -> None:
        """`words` run from the program on, without the wrappers."""
        self.simple = simple
        self.wrappers = wrappers
        self.words = words
        self.place = place
        self.program = _program(words[0])
        self.chain = _chain(self.program, words, place)  # `npm`, `npm run`, `npm run lint`
        self.verbs = _verbs(self.program, self.chain)
        self.options = [word.partition("=")[0] for word in words if word.startswith("-")]
        self.variables = _variables(simple, words)
        self.needs, self.creates = self._subjects()
        self.edits_in_place = bool(spec.IN_PLACE.search(" ".join([self.program, *self.options])))
        self.writes = bool(simple.writes or self.edits_in_place or self.is_one_of(spec.WRITERS))
        self.is_remote = False

    def _subjects(self) -> tuple[list[Subject], list[Subject]]:
        program = self.program
        place = self.place
        operands = _operands(program, self.words[1:])
        needed, created = _paths(program, self.words, operands)
        needs = [Subject("program", wrapper, wrapper) for wrapper in self.wrappers]
        if not self.is_setup or program in spec.SETUP_PROGRAMS:
            needs += self.chain
        needs += [place.subject("path", word) for word in needed if word not in (EXPANDED, "")]
        if program not in spec.TEXT_TAKERS and program not in spec.PATTERN_READERS:
            urls = (word for word in operands if word.startswith(("http://", "https://")))
            needs += filter(None, map(host_of, urls))
        written = (*created, *self.simple.writes)
        return needs, [place.subject("path", word) for word in written if word != EXPANDED]

    @property
    def subject(self) -> Subject | None:
        """The most specific link that is certainly a name."""
        for link in reversed(self.chain):
            if not link.may_be_value:
                return link
        return None

    @property
    def longer_commands(self) -> list[str]:
        """The command with one more of its first words at a time, up to a verb. They may be values."""
        commands = [link.value for link in self.chain[1:]]
        if not commands or spec.INTERPRETERS.search(self.program) or is_verb(self.chain[-1].word):
            return commands
        for word in _leading_words(self.program, self.words[1:])[len(commands) : MAX_COMMAND_WORDS]:
            if not WORD.search(word):
                break
            commands.append(f"{commands[-1]} {word}")
            if is_verb(word):
                break
        return commands

    @property
    def key_words(self) -> list[str]:
        links = [
            link.word for link in self.chain[1:] if not link.may_be_value and link.word not in self.scripts
        ]
        return [word if is_readable(word) else "?" for word in (self.program, *links)]

    @property
    def scripts(self) -> set[str]:
        return {subject.word for subject in self.needs if subject.kind == "path"}

    @property
    def folder(self) -> str:
        """The folder in which the command works, which an option such as `git -C` may name."""
        if options := spec.FOLDER_OPTIONS.get(self.program):
            for word, after in pairwise([*self.words, "."]):
                option, _, value = word.partition("=")
                if option in options:
                    return self.place.subject("path", value or after).value
        return self.place.subject("path", ".").value

    @property
    def only_looks(self) -> bool:
        return self.is_plain or not spec.LOOKING.isdisjoint(
            [self.program, *self.words[1:3], *self.verbs[-1].split(), *self.options]
        )

    @property
    def runs_module(self) -> bool:
        return len(self.chain) > 1 and " -m " in self.chain[1].value

    @property
    def runs_inline(self) -> bool:
        return _is_inline(self.program, self.words)

    @property
    def as_preparation(self) -> str | None:
        """The command's name if it can prepare the commands after it, and otherwise None.

        The name is empty where only the operands say what the command did.
        """
        if self.program in ("source", ".") and self.needs:
            return f"source {self.needs[-1].value}"
        if (
            len(self.chain) == 1
            and not self.is_plain
            and (_takes_data(self.program) or spec.INTERPRETERS.search(self.program))
        ):
            return ""
        is_aside = (
            self.is_plain
            or self.words[0] in spec.REMOTE_SHELLS
            or self.simple.reads_pipe
            or self.simple.then == "||"
        )
        return None if is_aside or self.subject is None else self.subject.value

    @property
    def prints_text(self) -> bool:
        """Whether the command prints files or logs, which may quote any error."""
        reads = self.program in spec.READERS or self.program in spec.PATTERN_READERS
        reads_file = reads and self.program not in LISTERS and not (self.simple.reads_pipe or self.writes)
        return reads_file or self.is_one_of(PRINTERS)

    @property
    def is_setup(self) -> bool:
        return self.program in spec.SETUP

    @property
    def is_plain(self) -> bool:
        """Whether the command only prepares, reads or filters."""
        reads = self.program in spec.READERS or self.program in spec.PATTERN_READERS
        return self.is_setup or ((reads or self.program in spec.SEARCHES) and not self.writes)

    @property
    def saves_text(self) -> bool:
        """Whether the command only puts a heredoc into a file."""
        return self.simple.heredoc and self.writes and self.program in spec.TEXT_WRITERS

    @property
    def edits(self) -> bool:
        """Whether the command changes a file's text."""
        return (
            bool(self.simple.writes and self.program in spec.TEXT_WRITERS)
            or self.edits_in_place
            or self.is_one_of(spec.EDITORS)
            or not spec.EDITORS.isdisjoint([*_PARTS.split(self.verbs[-1]), *self.options])
            or self.simple.heredoc
        )

    def is_one_of(self, commands: frozenset[str] | tuple[str, ...]) -> bool:
        return any(map(commands.__contains__, self.verbs))


def _program(word: str) -> str:
    """A program's name without its folder. A project's own `bin/test` is not the shell's `test`."""
    name = posixpath.basename(word)
    is_own = "/" in word and not word.startswith("/")
    return f"./{name}" if is_own and (name in spec.TEXT_TAKERS or name in spec.SETUP) else name


def _split(line: str, in_powershell: bool) -> list[Simple]:
    if not in_powershell:
        return split(line)
    from navin.calls import powershell  # a hook pays for each import

    return powershell.split(line)


def read_steps(line: str, place: Place, in_powershell: bool = False, depth: int = 0) -> list[Step]:
    steps: list[Step] = []
    outer = place
    for simple in _split(line, in_powershell):
        if not simple.enclosed:  # a `cd` in a subshell ends with it
            place = outer
        wrappers, words = _unwrapped(simple.words)
        inner = _inner_line(words) if depth < spec.MAX_SHELL_DEPTH else None
        if inner is not None:
            for step in read_steps(inner, place, is_powershell(words[0]), depth + 1):
                step.simple.hidden |= simple.hidden
                steps.append(step)
            continue
        steps.append(Step(simple, wrappers, words, place))
        if words[0] in spec.REMOTE_SHELLS and depth < spec.MAX_SHELL_DEPTH:
            steps += _remote_steps(steps[-1], depth)
        if words[0] in spec.FOLDER_CHANGERS:
            known = len(words) == 2 and words[1] not in (EXPANDED, "-")
            place = place.entering(words[1] if known else _UNKNOWN_FOLDER)
            if not simple.enclosed:
                outer = place
    return steps


def _remote_steps(local: Step, depth: int) -> list[Step]:
    """What runs on the other machine. Its subjects are named apart from this machine's."""
    operands = _operands(local.program, local.words[1:])
    line = " ".join(local.words[local.words.index(operands[0]) + 1 :]) if operands else ""

    def apart(subjects: list[Subject]) -> list[Subject]:
        return [
            subject._replace(via=local.program)
            for subject in subjects
            if subject.kind in ("program", "command")
        ]

    steps = read_steps(line, local.place.entering(_UNKNOWN_FOLDER), depth=depth + 1)
    for step in steps:
        step.simple.hidden |= local.simple.hidden
        step.chain = apart(step.chain)
        step.needs = apart(step.needs)
        step.creates = []
        step.is_remote = True
        step.verbs = _verbs(step.program, step.chain)
    return steps


def _unwrapped(words: list[str]) -> tuple[list[str], list[str]]:
    """`timeout 5 env A=1 make` is `make`, under two wrappers."""
    wrappers = []
    start = 0
    while words[start] in spec.WRAPPERS:
        valued = spec.WRAPPERS[words[start]]
        at = start + 1
        while at < len(words) and (
            words[at].startswith("-") or _ASSIGNMENT.match(words[at]) or _DURATION.fullmatch(words[at])
        ):
            at += 2 if words[at] in valued else 1
        if at >= len(words):
            break
        wrappers.append(words[start])
        start = at
    return wrappers, words[start:]


def is_powershell(program: str) -> bool:
    return _bare_name(program) in POWERSHELL


def _bare_name(program: str) -> str:
    return posixpath.basename(program.replace("\\", "/")).lower()


def _inner_line(words: list[str]) -> str | None:
    """The command line that a shell is given to run, as in `bash -c LINE`."""
    if is_powershell(words[0]):  # its options may have values, and all that follows is the command
        at = next((at for at, word in enumerate(words, 1) if word.lower() in ("-c", "-command")), len(words))
        return " ".join(words[at:]) if words[at:] not in ([], [EXPANDED], ["-"]) else None
    if _bare_name(words[0]).removesuffix(".exe") not in spec.SHELLS:
        return None
    options = takewhile(lambda pair: pair[0].startswith("-"), pairwise(words[1:]))
    return next(
        (line for option, line in options if _SHELL_OPTION.fullmatch(option) and line != EXPANDED), None
    )


def _verbs(program: str, chain: list[Subject]) -> list[str]:
    """The chain as vocabularies spell it, without the program's folder."""
    spelt = chain[1].value.partition(" ")[0] if chain[1:] else ""
    return [program, *(program + link.value.removeprefix(spelt) for link in chain[1:])]


def _variables(simple: Simple, words: list[str]) -> dict[str, str]:
    """The variables set for a command.

    Those given to `env` stand before the program, and those to `make` after it.
    """
    around = [*simple.words[: -len(words)], *(word for word in words if word.partition("=")[0].isupper())]
    given = (word.partition("=") for word in around if _ASSIGNMENT.match(word))
    return simple.variables | {name: value for name, _, value in given}


def _operands(program: str, words: list[str]) -> list[str]:
    valued = spec.VALUED_OPTIONS.get(program, ())
    pairs = zip(["", *words], words, strict=False)
    return [word for before, word in pairs if not word.startswith("-") and before not in valued]


def _chain(program: str, words: list[str], place: Place) -> list[Subject]:
    """The program and each longer command that its words name, such as `npm`, `npm run` and `npm run lint`."""
    if words[0] == EXPANDED:
        return []
    first = place.subject("path", words[0]) if "/" in words[0] else Subject("program", program, program)
    spelt = first.value if first.kind == "program" or "/" in first.value else f"./{first.value}"
    chain = [first]

    def extend(text: str, word: str, may_be_value: bool = False) -> None:
        before = chain[-1].value if chain[1:] else spelt
        chain.append(Subject("command", f"{before} {text}", word, may_be_value or chain[-1].may_be_value))

    leading = _leading_words(program, words[1:])
    if spec.INTERPRETERS.search(program):
        module = words[words.index("-m") + 1 :][:1] if "-m" in words[1:3] else []
        if module and _MODULE.fullmatch(module[0]):
            extend(f"-m {module[0]}", module[0])
            if module[0] in spec.DISPATCHERS and words[3:] and words[3] in spec.COMMON_VERBS:
                extend(words[3], words[3])
        elif leading and _PATH_LIKE.fullmatch(leading[0]):
            extend(place.subject("path", leading[0]).value, leading[0])
    elif leading and WORD.search(leading[0]) and not _takes_data(program):
        is_known = program in spec.DISPATCHERS
        second = leading[1] if leading[1:] and WORD.search(leading[1]) else ""
        is_group = not is_known and leading[0] in spec.COMMON_GROUPS and is_verb(second)
        extend(leading[0], leading[0], not (is_known or is_group or is_verb(leading[0])))
        nests = is_group or leading[0] in spec.NESTING.get(program, ())
        if second and (nests or not is_known):
            extend(second, second, not nests)
    return chain


def is_verb(word: str) -> bool:
    """Whether a word is made of a common verb and other common words alone, so that it is no secret."""
    parts = set(_PARTS.split(word))
    return not parts.isdisjoint(spec.COMMON_VERBS) and parts - spec.COMMON_VERBS <= spec.COMMON_GROUPS


def _leading_words(program: str, words: list[str]) -> list[str]:
    """The words up to the first option whose value could be mistaken for one."""
    valued = spec.VALUED_OPTIONS.get(program, ())
    leading = []
    for before, word in zip(["", *words], words, strict=False):
        if before in valued or word in valued or word in spec.PLAIN_OPTIONS or "=" in word:
            continue
        if word.startswith("-"):
            break
        leading.append(word)
    return leading


def _is_inline(program: str, words: list[str]) -> bool:
    return not _INLINE.isdisjoint(words[1:2]) and bool(spec.INTERPRETERS.search(program))


def _takes_data(program: str) -> bool:
    groups = (spec.TEXT_TAKERS, spec.READERS, spec.PATTERN_READERS, spec.CREATORS, spec.COPIERS)
    return any(program in group for group in groups)


def _paths(program: str, words: list[str], operands: list[str]) -> tuple[list[str], list[str]]:
    """The operands that must exist, and those that exist afterwards."""
    is_forced = program == "rm" and any(word.startswith("-") and "f" in word for word in words)
    if program in spec.TEXT_TAKERS or is_forced or _is_inline(program, words):
        return [], []
    if program in spec.CREATORS:
        return [], operands
    if program in spec.COPIERS:
        return operands[:-1], operands[-1:]
    if program == "find":
        return _leading_words(program, words[1:]), []
    if program in spec.READERS:
        return operands, []
    if program in spec.PATTERN_READERS:
        return operands[1:], []
    module = words[2:3] if words[1:2] == ["-m"] else []
    return [word for word in operands if _PATH_LIKE.fullmatch(word) and word not in module], []

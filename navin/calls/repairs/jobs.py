"""Which commands are known to only read, build, generate, test or lint."""

import posixpath
import re

from navin.calls.repairs import safety
from navin.calls.steps import Step
from navin.generated.calls.shell import INTERPRETERS
from navin.generated.world import harmless as spec


def job_of(name: str) -> str | None:
    """What a command does, going by its name. None means that it may change things.

    >>> [job_of(name) for name in ("git log", "uv run pytest", "make test-unit", "make test-deploy", "kiln build")]
    ['read', 'test', 'test', None, None]
    """
    command = plain_name(name)
    if command in spec.COMMANDS:
        return spec.COMMANDS[command]
    before, _, last = command.rpartition(" ")
    if posixpath.basename(before) in spec.TASK_RUNNERS and (job := _job_of_target(last)):
        return job
    if INTERPRETERS.search(before) or ("/" in last and not before):
        return _job_of_target(posixpath.splitext(posixpath.basename(last))[0])
    for wrapper in sorted([*spec.LOCAL_WRAPPERS, *spec.LAUNCHERS]):
        inner = command.removeprefix(f"{wrapper} ")
        if inner != command and (job := job_of(inner)):
            return job
    return None


def only_checks(step: Step) -> bool:
    """Whether a whole command only checks. Its other words may make it do more than its name says."""
    if step.subject is None or step.is_remote or step.edits:
        return False
    name = step.subject.value
    job = job_of(f"./{name}" if step.subject.kind == "path" and "/" not in name else name)
    if job is None or not spec.IDLE_WRAPPERS.issuperset(step.wrappers):
        return False
    if any(writes_with(name, option) for option in step.options):
        return False
    # A reader's words are patterns and paths.
    words = [] if job == "read" else [word for word in step.words[1:] if "/" not in word]
    return not any(map(safety.command_risks, words))


def writes_with(name: str, option: str) -> bool:
    """Whether an option makes a command that otherwise only checks change something."""
    return bool(spec.WRITING_OPTIONS.search(f"{plain_name(name)} {option}"))


def runs_anything(name: str) -> bool:
    """Whether a name ends before the word that says what a command does, as `npm` and `python` do."""
    last = plain_name(name.rpartition(" ")[2])
    return last in spec.TASK_RUNNERS or last in spec.IDLE_WRAPPERS or bool(INTERPRETERS.search(last))


def plain_name(name: str) -> str:
    """A command's name without the folder in which its program is installed, and without the program's version.

    >>> plain_name(".venv/bin/python3.12 -m pytest")
    'python3 -m pytest'
    """
    program, space, rest = name.partition(" ")
    return spec.VERSION_SUFFIX.sub("", spec.PROGRAM_FOLDER.sub("", program)) + space + rest


def family_of(name: str) -> str:
    """One name for all the spellings of a command's program.

    >>> {family_of(f"{python} -m pytest") for python in ("python", "py", ".venv/bin/python3.12")}
    {'python -m pytest'}
    """
    program, space, rest = plain_name(name).partition(" ")
    return spec.SPELLINGS.get(program, program) + space + rest


def _job_of_target(target: str) -> str | None:
    words = {word.lower() for word in re.split(r"[-_:.]|(?<=[a-z])(?=[A-Z])", target)}
    words -= spec.NEUTRAL_WORDS
    if "check" in words:
        words -= spec.FORMATTING_WORDS
    if not words or not words.issubset(spec.TARGET_WORDS):
        return None
    return min(spec.TARGET_WORDS[word] for word in words)

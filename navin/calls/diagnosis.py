"""Finds the first cause in the catalogue that fits a call's output."""

from collections.abc import Iterable, Iterator
from functools import cached_property

from navin.calls import circumstances
from navin.calls.blame import Diagnosis, blame, comes_from, default_cause, failing_step
from navin.calls.request import Request
from navin.generated.calls import answers, diagnosis, excerpts
from navin.generated.calls.classes import CallClass
from navin.generated.calls.shell import EXIT_CLASSES, IMPORT_CHECK
from navin.generated.causes import CAUSES
from navin.spec_support.causes import Cause, Signal

_DISTINCT = [cause for cause in CAUSES.values() if cause.found != "alone"]


def _by_clue(causes: Iterable[Cause[CallClass]]) -> dict[str, list[tuple[Cause[CallClass], Signal]]]:
    """Indexes the signals that need nothing but a command's output. Most outputs hold none of their clues."""
    index: dict[str, list[tuple[Cause[CallClass], Signal]]] = {}
    for cause in causes:
        for signal in cause.signals:
            if signal.when or signal.for_tools:
                continue
            for clue in signal.clues:
                index.setdefault(clue, []).append((cause, signal))
    return index


_CLUES = _by_clue(CAUSES.values())
_DISTINCT_CLUES = _by_clue(_DISTINCT)
# Where a command prints a file, only a signal that can be tied to the call is trusted. These are their clues.
_QUOTING_CLUES = [
    clue
    for clue, signals in _DISTINCT_CLUES.items()
    if any(cause.forms or "(?P<name>" in signal.pattern for cause, signal in signals)
]


class Output:
    """What one call printed, and the search in it for the cause of a failure."""

    def __init__(
        self, request: Request, text: str, status: int | None = None, timed_out: bool = False
    ) -> None:
        self.request = request
        self._text = text
        self._status = str(status)
        self._timed_out = timed_out

    def cause_of_failure(self, settled: CallClass | None = None) -> Diagnosis:
        """The first cause that fits. If the host has already said the call's class, `settled` is that class."""
        by_status = EXIT_CLASSES.get(self._status)
        is_report = self._is_report and not (settled or by_status)
        for cause in CAUSES.values():
            # A distinct message outweighs a status, which shells and version managers also use in their own ways.
            expected = settled or (by_status if cause.found == "alone" else None)
            hidden_by_report = is_report and cause.signals and cause.found != "in_reports"
            if expected in (None, cause.cls) and not hidden_by_report and self._applies(cause):
                found = next(self._signalled(cause), None) if cause.signals else self._unsignalled(cause)
                if found:
                    return found
        cause = default_cause(settled or by_status or "error", None)
        return blame(self.request, cause) or Diagnosis(cause)

    def hidden_failure(self, has_status: bool = True) -> Diagnosis | None:
        """The failure of a command whose status a pipe, a later command or the host has hidden."""
        hidden = [
            step
            for step in self.request.steps
            if not has_status or step.simple.hidden or self._hides_status(step.program)
        ]
        if not hidden or not self._text:
            return None
        clues = _QUOTING_CLUES if self._prints_text else _DISTINCT_CLUES
        if any(map(self._text.lower().__contains__, clues)):
            for cause in filter(self._applies, _DISTINCT):
                if cause.found == "in_reports" or not self._is_report:
                    for found in self._signalled(cause):
                        if self._is_trusted(found) and found.step in (None, *hidden):
                            return found
        if self._is_all_error():
            found = self.cause_of_failure()
            named = found if found.match else self._missing_path
            if named and any(comes_from(named, step) for step in hidden):
                return found
        return None

    def _hides_status(self, program: str) -> bool:
        """A host that gives no status may have taken a failure for "nothing found"."""
        return self._status == "None" and program in diagnosis.FORGIVEN

    @cached_property
    def _lines(self) -> list[str]:
        return [line[: excerpts.MAX_LINE_CHARS].rstrip() for line in self._text.split("\n") if line.strip()]

    @cached_property
    def _ends(self) -> tuple[str, str]:
        """The first and the last lines, as they are and in lower case."""
        head = self._lines[: excerpts.HEAD_LINES]
        tail = self._lines[excerpts.HEAD_LINES :][-excerpts.TAIL_LINES :]
        text = "\n".join(head + tail)
        return text, text.lower()

    @cached_property
    def _whole(self) -> tuple[str, str]:
        """All lines, as they are and in lower case."""
        text = "\n".join(self._lines)
        return text, text.lower()

    @cached_property
    def _is_report(self) -> bool:
        return self.request.is_shell and bool(answers.REPORT.search(self._ends[0]))

    @cached_property
    def _prints_text(self) -> bool:
        return any(step.prints_text for step in self.request.steps)

    @cached_property
    def _verbs(self) -> set[str]:
        return {verb for step in self.request.steps for verb in step.verbs}

    @cached_property
    def _missing_path(self) -> Diagnosis | None:
        return next(self._signalled(default_cause("not_found", "path")), None)

    def _applies(self, cause: Cause[CallClass]) -> bool:
        return not cause.sources or not self._verbs.isdisjoint(cause.sources)

    def _holds(self, circumstance: str | None) -> bool:
        if circumstance is None or circumstance == diagnosis.STATUS_CIRCUMSTANCES.get(self._status):
            return True
        if circumstance == "timed_out":
            return self._timed_out or EXIT_CLASSES.get(self._status) == "timeout"
        if circumstance == "ordinary_work":
            return self._is_report or (
                self.request.is_shell and bool(diagnosis.WORK_OUTPUT.search(self._whole[0]))
            )
        if circumstance == "only_looks":
            return self.request.is_shell and all(step.only_looks for step in self.request.steps)
        if circumstance == "checks_import":
            return any(IMPORT_CHECK.search(step.words[-1]) for step in self.request.steps)
        if check := circumstances.CHECKS.get(circumstance):
            return check(self.request, self._whole[0])
        return circumstance in self._path_circumstances

    @cached_property
    def _path_circumstances(self) -> set[str]:
        missing = None if self._is_report else self._missing_path
        return circumstances.of_missing_path(self.request, missing, self._lines) if missing else set()

    def _signalled(self, cause: Cause[CallClass]) -> Iterator[Diagnosis]:
        """A diagnosis for each place at which the output shows one of the cause's signals."""
        is_shell = self.request.is_shell
        needs_to_be_alone = cause.found == "alone"
        for signal in cause.signals:
            if is_shell and signal.for_tools:
                continue
            # Another tool may pass on the message of a shell or a server, but has no command to blame for it.
            if not (is_shell or signal.for_tools or needs_to_be_alone):
                continue
            text, lowered = self._ends if needs_to_be_alone else self._whole
            for match in signal.matches(text, lowered):
                if not (self._holds(cause.when) and self._holds(signal.when)):
                    continue
                found = blame(self.request, cause, match)
                if found and (needs_to_be_alone or self._is_trusted(found) or match[0] in self._ends[0]):
                    yield found

    def _unsignalled(self, cause: Cause[CallClass]) -> Diagnosis | None:
        if not (cause.sources or cause.when) or not self._holds(cause.when):
            return None
        step = failing_step(self.request.steps, Diagnosis(cause))
        is_another = cause.sources and step and not step.is_one_of(cause.sources)
        return None if is_another else blame(self.request, cause)

    def _is_trusted(self, found: Diagnosis) -> bool:
        """A file or a log can hold any message, but hardly one about this very call."""
        return found.quotes_call or not self._prints_text

    def _is_all_error(self) -> bool:
        if self._text.count("\n") > 2 * excerpts.MAX_HIDDEN_LINES:
            return False
        echoed = [" ".join(step.words[1:]) for step in self.request.steps if step.program == "echo"]
        lines = [line for line in self._lines if line not in echoed]
        if not 0 < len(lines) <= excerpts.MAX_HIDDEN_LINES:
            return False
        # The shortest line is the quickest to rule out.
        return all(map(self._is_error, sorted(lines, key=len)))

    def _is_error(self, line: str) -> bool:
        lowered = line.lower()
        return bool(answers.ERROR_TRIM.search(line)) or any(
            self._applies(cause) and any(signal.matches(line, lowered))
            for clue in filter(lowered.__contains__, _CLUES)
            for cause, signal in _CLUES[clue]
        )

"""The runs of eval logs, each with a reward of 0 or 1. Nothing without a pass or a fail gets through."""

from collections.abc import Iterator
from pathlib import Path

from navin.calls.episode import Episode, Prompt
from navin.errors import Refusal
from navin.generated.results.reading import RunLogsRead
from navin.transcripts.formats import EVAL_LOGS, MINI_SWE_AGENT, ONE_SIMULATION, Transcript
from navin.transcripts.logs import mini_swe_agent, swe_bench
from navin.transcripts.logs.gaps import describe_skip, skip_entry
from navin.transcripts.logs.source import Source
from navin.transcripts.reader import Reader

_NO_REWARD = "it has no pass or fail"
_READABLE = f"the policy learns from eval runs only: {EVAL_LOGS}"


class Runs:
    """The distinct eval runs in a reader's logs that have a pass or a fail."""

    def __init__(self, reader: Reader, pass_mark: float | None) -> None:
        self.reader = reader
        self.pass_mark = pass_mark
        self.unscored = 0

    def __iter__(self) -> Iterator[tuple[Episode, float, Source]]:
        """Each run once, with its reward and its source, which can name it as skipped."""
        reader = self.reader
        transcripts = reader.transcripts("no_reward", _READABLE)
        tasks = {
            log.path: mini_swe_agent.task(Source(log.path))
            for log in transcripts
            if log.format is MINI_SWE_AGENT
        }
        reported = swe_bench.rewards(tasks, reader.reports)
        seen: set[tuple[str, float | None]] = set()
        for transcript in transcripts:
            for episode, source in self._scored(transcript, reported.get(transcript.path)):
                if (mark := (episode.digest(), episode.score)) in seen:
                    reader.replayed += 1
                else:
                    seen.add(mark)
                    yield episode, self._reward(episode.score or 0, source), source
        if not seen:
            where = f"no run with a pass or a fail in {', '.join(map(str, reader.paths))}"
            raise Refusal("no_reward", where, *map(describe_skip, reader.gaps.named[:3]), _READABLE)
        self._refuse_unreached_mark(max(score or 0 for _, score in seen))

    def _refuse_unreached_mark(self, best: float) -> None:
        mark = self.pass_mark
        if mark is not None and best < mark:
            reason = f"no run reaches the pass mark {mark:g}: the best score is {best:g}"
            if best <= 1 < mark <= 100:
                reason += f"; for {mark:g}%, give {mark / 100:g}"
            raise Refusal("unreached_mark", reason)

    def report(self) -> RunLogsRead:
        return {**self.reader.report(), "unscored": self.unscored}

    def _scored(self, transcript: Transcript, reported: bool | None) -> Iterator[tuple[Episode, Source]]:
        path = transcript.path
        known = transcript.format
        has_scores = False
        is_used = False
        left_out: list[tuple[int | None, str]] = []
        with self.reader.opened(transcript) as source:
            episodes = known.episodes(source) if known.episodes else ()
            for episode in episodes:
                score = episode.score if reported is None else float(reported)
                if score is None:
                    self.unscored += 1
                else:
                    has_scores = True
                if why := _why_left_out(episode, score):
                    left_out.append((source.line or None, why))
                else:
                    is_used = True
                    yield episode._replace(score=score), source
        if is_used:
            self.reader.formats[known.name] += 1
        if has_scores or known is ONE_SIMULATION:
            for line, why in left_out:
                self.reader.gaps.skip_run(path, line, why)
        elif left_out or not known.episodes:
            self._refuse(
                path, "no SWE-bench report names this run" if known is MINI_SWE_AGENT else known.name
            )

    def _reward(self, score: float, source: Source) -> float:
        if self.pass_mark is not None:
            return float(score >= self.pass_mark)
        if score not in (0, 1):
            where = describe_skip(skip_entry(source.path, source.line, f"a score of {score:g}"))
            raise Refusal(
                "partial_score", f"{where} is neither pass nor fail; give --pass-mark, the lowest that passes"
            )
        return score

    def _refuse(self, path: Path, detail: str) -> None:
        """A log that the person named stops the command. One found in a folder is left out, by name."""
        why = f"it cannot be used, because {_NO_REWARD} ({detail})"
        if path in self.reader.paths:
            raise Refusal("no_reward", f"{path}: {why}", _READABLE)
        self.reader.gaps.skip(path, None, why)


def _why_left_out(episode: Episode, score: float | None) -> str:
    run = f"a run of {episode.case[:80]}"
    if episode.void:
        return f"{run} {episode.void}"
    if score is None:
        return f"{run} has no pass or fail"
    if all(isinstance(event, Prompt) for event in episode.events):
        return f"in {run}, the agent does nothing"
    return ""

"""What other thresholds would change: recorded verdicts, and the project as it stands."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache, partial
from pathlib import Path

from msgspec.structs import replace

from navin.errors import Refusal
from navin.generated.lifecycle.records import Result
from navin.generated.previews import LIMITS
from navin.generated.results.learners import GateOutlook
from navin.generated.results.tuning import NotPreviewed, RecordedVerdict, SpecDiff, ThresholdChange
from navin.history.project import ProjectHistory
from navin.lifecycle import gate, kill_switch
from navin.lifecycle.learner import AnyLearner, Judged, suites_down
from navin.operations.agi.what_if import evaluate_now, pairs, under
from navin.operations.spec import preview
from navin.operations.spec.specs import find_rule, learners_of
from navin.runtime.project import Project
from navin.spec_support.evidence import tracing
from navin.spec_support.rules import shown
from navin.storage.overrides import flat
from navin.transcripts.reader import Progress, quiet


def diff(
    project: Project,
    paths: Sequence[Path] | None = None,
    settings: Sequence[str] | None = None,
    progress: Progress = quiet,
) -> SpecDiff:
    """Compares the overrides with the defaults or, if there are `settings`, those with what is in force."""
    asked = _by_learner(settings)
    report: SpecDiff = {
        "ok": True,
        "changes": [],
        "flips": [],
        "gates": {},
        "verdicts": 0,
        "findings": None,
        "outcomes": [],
        "not_previewed": [],
    }
    for name, learner in learners_of(project).items():
        after = under(learner, asked[name])
        before = learner.with_params(learner.params if settings else learner.default_params)
        if not (changes := list(_changes(before, after))):
            continue
        history = ProjectHistory(project.folder, paths, progress) if name == "world" else None
        present = preview.Present(project, learner, history, {_rule_of(change) for change in changes})
        with tracing() as taken:
            for (was, _), (would, record) in zip(_rejudged(before), _rejudged(after), strict=True):
                report["verdicts"] += 1
                if would != record["recorded"] and (would != was or not settings):
                    report["flips"].append({"learner": name, **record, "would_be": would})
            report["gates"][name] = {"before": _gate(before), "after": _gate(after)}
            old, new = present.under(before), present.under(after)
        report["changes"] += changes
        report["outcomes"] += preview.changes(old, new)
        report["not_previewed"] += _not_previewed(changes, {decision.rule for decision in taken})
        if history:
            report["findings"] = {
                "sessions": len(history.survey.starts),
                "before": preview.current_findings(old),
                "after": preview.current_findings(new),
            }
    return report


def _by_learner(settings: Sequence[str] | None) -> dict[str, list[tuple[str, str, str]]]:
    asked = defaultdict(list)
    for name, text in pairs(settings):
        rule, dot, param = name.rpartition(".")
        if not dot:
            raise Refusal(
                "usage", f"--set takes RULE.PARAM=VALUE, such as ab.min_precision=95%, not `{name[:40]}`"
            )
        owner, found = find_rule(rule, [param])
        asked[owner].append((found.name.partition(".")[2], param, text))
    return asked


def _changes(before: AnyLearner, after: AnyLearner) -> Iterator[ThresholdChange]:
    old, new = flat(before.params), flat(after.params)
    for key in old:
        if old[key] != new[key]:
            parameter = before.overrides.parameter(key)
            yield {
                "name": f"{before.name}.{key}",
                "before": shown(old[key], parameter.unit),
                "after": shown(new[key], parameter.unit),
                "direction": parameter.direction(old[key], new[key]),
            }


def _rule_of(change: ThresholdChange) -> str:
    return change["name"].rpartition(".")[0]


def _not_previewed(changes: Sequence[ThresholdChange], consulted: set[str]) -> Iterator[NotPreviewed]:
    """A rule that gave no verdict during the preview is named, so that silence never reads as "no change"."""
    for change in changes:
        name, rule = change["name"], _rule_of(change)
        if why := LIMITS.get(name) or LIMITS.get(rule):
            yield {"name": name, "why": why}
        elif rule not in consulted:
            yield {"name": name, "why": LIMITS["unused"]}


def _rejudged(learner: AnyLearner) -> Iterator[tuple[str, RecordedVerdict]]:
    """Each recorded verdict as these parameters give it."""
    store, evaluation_of = learner.store, cache(partial(evaluate_now, learner))
    header = store.state().frozen

    def entry(kind: str, result: Result, recorded: Result, now: Judged) -> tuple[str, RecordedVerdict]:
        record: RecordedVerdict = {
            "kind": kind,
            "ts": result.ts,
            "checkpoint": result.binding.checkpoint,
            "recorded": _verdict(recorded),
            "reasons": now.reasons,
        }
        return _verdict(now), record

    for result in store.scoreboard:
        yield entry("exam", result, result, learner.rejudge("exam", result.scores))
        if versus := result.versus:
            recorded = replace(result, verdict=versus["verdict"], scores=versus["scores"])
            yield entry(
                "exam against N", result, recorded, learner.rejudge("exam", result.scores, versus["scores"])
            )
    for result in store.ab:
        # Some thresholds decide what is counted, so the A/B is taken anew while its checkpoint and frozen set last.
        is_current = header and result.binding.frozen == header.version
        evaluation = evaluation_of(result.binding.checkpoint) if is_current else None
        yield entry(
            "A/B", result, result, evaluation.ab if evaluation else learner.rejudge("ab", result.scores)
        )
    yield from _live_windows(learner)


def _live_windows(learner: AnyLearner) -> Iterator[tuple[str, RecordedVerdict]]:
    windows = defaultdict(list)
    for outcome in learner.store.live:
        windows[outcome.window].append(outcome)
    windows.pop(kill_switch.UNSCORED, None)
    cuts = sorted(event.ts for event in learner.store.events if event.event == f"{learner.switch}_cut")
    starts = [outcomes[0].ts for outcomes in windows.values()]
    for outcomes, following in zip(windows.values(), [*starts[1:], "~"], strict=False):
        decisions = list(kill_switch.Watch(learner).decisions(outcome.right for outcome in outcomes))
        decision = next((one for one in decisions if one.verdict == "cut"), decisions[-1])
        was_cut = any(outcomes[-1].ts <= ts < following for ts in cuts)
        record: RecordedVerdict = {
            "kind": "kill switch",
            "ts": outcomes[-1].ts,
            "checkpoint": None,
            "reasons": decision.reasons,
            "recorded": "cut" if was_cut else "keep",
        }
        yield decision.verdict, record


def _verdict(result: Judged | Result) -> str:
    down = suites_down(result)
    return result.verdict + (f", down in {' and '.join(down)}" if down else "")


def _gate(learner: AnyLearner) -> GateOutlook | None:
    """The gate as far as the exam and the A/B test decide it, once they are taken again."""
    evaluation = evaluate_now(learner)
    if evaluation is None:
        return None
    decision = gate.decide(evaluation.exam, evaluation.ab)
    return {"open": decision.verdict == "open", "reasons": decision.reasons}

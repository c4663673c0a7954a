"""Which recorded verdicts other thresholds flip."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache, partial

from msgspec.structs import replace

from navin.errors import Refusal
from navin.generated.lifecycle.records import Result
from navin.generated.results.learners import GateOutlook
from navin.generated.results.tuning import RecordedVerdict, SpecDiff
from navin.lifecycle import gate, kill_switch
from navin.lifecycle.learner import AnyLearner, Judged, suites_down
from navin.operations.agi.what_if import evaluate_now, pairs, under
from navin.operations.spec.specs import find_rule, learners_of
from navin.runtime.project import Project
from navin.spec_support.rules import shown
from navin.storage.overrides import flat


def diff(project: Project, settings: Sequence[str] | None = None) -> SpecDiff:
    """Compares the overrides with the defaults or, if there are `settings`, those with what is in force."""
    asked = defaultdict(list)
    for name, text in pairs(settings):
        rule, dot, param = name.rpartition(".")
        if not dot:
            raise Refusal(
                "usage", f"--set takes RULE.PARAM=VALUE, such as ab.min_precision=95%, not `{name[:40]}`"
            )
        owner, found = find_rule(rule, [param])
        asked[owner].append((found.name.partition(".")[2], param, text))
    report: SpecDiff = {"ok": True, "changes": [], "flips": [], "gates": {}, "verdicts": 0}
    for name, learner in learners_of(project).items():
        after = under(learner, asked[name])
        before = learner if settings else learner.with_params(learner.default_params)
        old, new = (flat(one.params) for one in (before, after))
        changed = [key for key in old if old[key] != new[key]]
        for key in changed:
            parameter = learner.overrides.parameter(key)
            report["changes"].append(
                {
                    "name": f"{name}.{key}",
                    "before": shown(old[key], parameter.unit),
                    "after": shown(new[key], parameter.unit),
                    "direction": parameter.direction(old[key], new[key]),
                }
            )
        if changed:
            for (was, _), (would, record) in zip(_rejudged(before), _rejudged(after), strict=True):
                report["verdicts"] += 1
                if would != record["recorded"] and (would != was or not settings):
                    report["flips"].append({"learner": name, **record, "would_be": would})
            report["gates"][name] = {"before": _gate(before), "after": _gate(after)}
    return report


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

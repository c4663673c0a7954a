"""Cross-validation by case: each step is predicted by an adapter that never saw its case."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from navin.generated.policy.head import FOLDS
from navin.generated.policy.records import ReplayedStep, Row
from navin.learners.policy.adapter import Adapter, fit
from navin.learners.policy.rows import situated
from navin.learners.policy.scoring import Mark, mark
from navin.storage.disk import bucket


class Prediction(NamedTuple):
    """One step as an adapter that never saw its case predicted it, with and without the world model's help."""

    row: Row
    mark: Mark
    without_radar: Mark
    step: ReplayedStep


def predictions(rows: Sequence[Row]) -> Iterator[Prediction]:
    folds = {
        fingerprint: bucket(f"fold:{fingerprint}", FOLDS) for fingerprint in {row.fingerprint for row in rows}
    }
    adapters = [
        Adapter(fit([row for row in rows if folds[row.fingerprint] != fold])) for fold in range(FOLDS)
    ]
    unknown = [adapter.unknown_among(rows) for adapter in adapters]
    for situation, row in situated(rows):
        fold = folds[row.fingerprint]
        adapter = adapters[fold]
        p = adapter.predict(situation, unknown[fold])
        blind = adapter.predict(situation._replace(expected=""), unknown[fold]) if situation.expected else p
        step = ReplayedStep(
            case=row.case,
            episode=row.episode,
            fold=fold,
            reward=int(row.reward),
            intent=row.intent,
            prev=row.prev,
            action=row.action,
            p=p,
        )
        yield Prediction(row, mark(adapter, p, row.action), mark(adapter, blind, row.action), step)

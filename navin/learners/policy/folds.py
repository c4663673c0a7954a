"""Cross-validation by case: each step is predicted by an adapter that never saw its case."""

from collections.abc import Iterator, Sequence

from navin.generated.policy.head import FOLDS
from navin.generated.policy.records import ReplayedStep, Row
from navin.learners.policy.adapter import Adapter, fit
from navin.learners.policy.rows import situation_of
from navin.learners.policy.scoring import Mark, mark
from navin.storage.disk import bucket


def predictions(rows: Sequence[Row]) -> Iterator[tuple[Row, Mark, ReplayedStep]]:
    folds = {
        fingerprint: bucket(f"fold:{fingerprint}", FOLDS) for fingerprint in {row.fingerprint for row in rows}
    }
    adapters = [
        Adapter(fit([row for row in rows if folds[row.fingerprint] != fold])) for fold in range(FOLDS)
    ]
    unknown = [adapter.unknown_among(rows) for adapter in adapters]
    for row in rows:
        fold = folds[row.fingerprint]
        p = adapters[fold].predict(situation_of(row), unknown[fold])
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
        yield row, mark(adapters[fold], p, row.action), step

"""Other ways to predict a call's class. Each gives one distribution for each row, in the order of a backtest."""

import math
from collections import Counter, defaultdict
from itertools import accumulate, pairwise

from navin.findings.votes import sessions_of
from navin.generated.calls.classes import CALL_CLASS_TERMS as CLASSES
from navin.generated.world.head import SMOOTHING
from navin.learners.mixing import frequencies
from navin.learners.world import tables
from tests.benchmarks import corpora

PARTS = 10


def sessions(folder):
    return sessions_of(row for _, row in corpora.calls_and_rows(folder))


def refits(sessions):
    """The first row of the session that starts each further tenth."""
    *starts, total = accumulate(map(len, sessions))
    tenths = (
        min((at for at in starts if at >= total * part / PARTS), default=starts[-1])
        for part in range(1, PARTS)
    )
    return sorted(set(tenths))


def last_time(sessions):
    """The class that the key last gave, trusted as far as that class has repeated so far. It learns after each call."""
    last, followed, predictions = {}, defaultdict(Counter), []
    for row in (row for session in sessions for row in session):
        after = followed[last.get(row.key)]
        predictions.append(frequencies(after, CLASSES, SMOOTHING))
        after[row.cls] += 1
        last[row.key] = row.cls
    return predictions


def boosting(sessions):
    """Trees over what each of the head's tables had counted in earlier sessions, refitted after each tenth."""
    import numpy
    from sklearn.ensemble import HistGradientBoostingClassifier

    features = numpy.array(list(_table_counts(sessions)))
    truth = [row.cls for session in sessions for row in session]
    edges = [*refits(sessions), len(truth)]
    predictions = [None] * edges[0]
    for start, stop in pairwise(edges):
        model = HistGradientBoostingClassifier(
            learning_rate=0.05,
            max_depth=4,
            l2_regularization=5,
            max_features=0.3,
            early_stopping=False,
            random_state=0,
        ).fit(features[:start], truth[:start])
        for shares in model.predict_proba(features[start:stop]):
            counts = dict(zip(model.classes_, shares * start, strict=True))
            predictions.append(frequencies(counts, CLASSES, SMOOTHING))  # smoothed as the head is
    return predictions


def _table_counts(sessions):
    counts = defaultdict(Counter)
    for session in sessions:
        lesson = tables.lesson(session)
        for contexts, _ in lesson:
            cells = [counts[cell] for cell in enumerate(contexts)]
            yield [
                *(math.log1p(cell.total()) for cell in cells),
                *(cell[cls] / (cell.total() + 1) for cell in cells for cls in CLASSES),
            ]
        for contexts, cls in lesson:
            for cell in enumerate(contexts):
                counts[cell][cls] += 1

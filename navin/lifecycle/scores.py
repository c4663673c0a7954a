"""The scores of a stored result are each learner's own, so the result's record cannot vouch for them."""

from typing import Any, NamedTuple

from msgspec import ValidationError, convert

from navin.generated.lifecycle.records import Result, Versus


class Shapes(NamedTuple):
    """The record types of one learner's scores."""

    exam: Any
    versus: Any
    ab: Any

    def fit_exam(self, result: Result) -> bool:
        try:
            convert(result.scores, self.exam)
            if result.versus is not None:
                convert(convert(result.versus, Versus).scores, self.versus)
        except ValidationError:
            return False
        rival = result.versus["scores"] if result.versus else result.scores
        has_same_suites = rival.get("suites", {}).keys() == result.scores.get("suites", {}).keys()
        return result.scores["baseline"] in result.scores["baselines"] and has_same_suites

    def fit_ab(self, result: Result) -> bool:
        try:
            convert(result.scores, self.ab)
        except ValidationError:
            return False
        return True

"""The thresholds that findings share with the world model."""

from __future__ import annotations

from pathlib import Path
from typing import NamedTuple

from navin.errors import Refusal
from navin.findings.judge import Judge
from navin.generated.world import (
    ab,
    belief,
    budget,
    claim,
    cut,
    effect,
    exam,
    finding,
    freshness,
    ordinary,
    removal,
    repair,
    standing,
    succession,
)
from navin.generated.world.flags import FILE, Flags
from navin.storage import flags as flag_files
from navin.storage.layout import HOME
from navin.storage.overrides import Overrides


class Params(NamedTuple):
    """The parameters of each rule that `.navin/specs/world.yaml` can tune."""

    exam: exam.Params = exam.DEFAULTS
    ab: ab.Params = ab.DEFAULTS
    belief: belief.Params = belief.DEFAULTS
    budget: budget.Params = budget.DEFAULTS
    cut: cut.Params = cut.DEFAULTS
    freshness: freshness.Params = freshness.DEFAULTS
    finding: finding.Params = finding.DEFAULTS
    claim: claim.Params = claim.DEFAULTS
    ordinary: ordinary.Params = ordinary.DEFAULTS
    repair: repair.Params = repair.DEFAULTS
    effect: effect.Params = effect.DEFAULTS
    removal: removal.Params = removal.DEFAULTS
    standing: standing.Params = standing.DEFAULTS
    succession: succession.Params = succession.DEFAULTS


class Thresholds(NamedTuple):
    """A project's flags and parameters. With a `fault` in its overrides, the parameters are the defaults."""

    flags: Flags
    params: Params
    fault: Refusal | None = None

    @classmethod
    def of(cls, project: Path) -> Thresholds:
        tuning = Overrides(project / HOME, "world", Params()).current
        return cls(flag_files.Flags(project / HOME, FILE).read().flags, tuning.params, tuning.fault)

    @property
    def judge(self) -> Judge:
        params = self.params
        return Judge(
            self.flags.confidence_threshold,
            params.belief,
            params.repair,
            params.finding,
            params.claim,
            params.ordinary,
        )

"""A person forces, publishes or adopts an adapter."""

from functools import partial

from navin.errors import Refusal
from navin.generated.lifecycle.records import Checkpoint, State
from navin.generated.results.learners import Trained
from navin.generated.results.policy import ListedPublication, Publication, PublishedList, Unpublished
from navin.learners.policy import published
from navin.learners.policy.learner import Policy
from navin.lifecycle import candidates, checkpoints, gate
from navin.operations.agi.learning import of_candidate


def force(policy: Policy, number: int | None = None) -> Trained:
    outcome = candidates.submit(policy, partial(_saved, policy, number), "forced", forced=True)
    return of_candidate(policy, outcome, {"forced": True})


def rehearse_force(policy: Policy, number: int | None) -> None:
    candidates.rehearse_force(policy, partial(_saved, policy, number))


def _saved(policy: Policy, number: int | None, state: State) -> Checkpoint:
    on_disk = checkpoints.numbers(policy)
    wanted = number or max(on_disk, default=None)
    if wanted is None or wanted not in on_disk:
        raise Refusal(
            "unknown_adapter", f"there is no such checkpoint; `{policy.command('checkpoints')}` lists them"
        )
    if wanted == state.active:
        raise Refusal("not_eligible", f"checkpoint {wanted} is active already")
    return checkpoints.load(policy, wanted)


def publish(policy: Policy, name: str | None = None) -> Publication:
    policy.enabled_flags()
    assessment = gate.assess(policy)
    if assessment.faults:
        raise assessment.faults[0]
    checkpoint = checkpoints.serving(policy, assessment.state)
    own = assessment.exam.scores["head"] if assessment.exam else {}
    path = published.put(
        published.default_name(policy.project, checkpoint) if name is None else name, checkpoint, own
    )
    policy.store.note("published", "human", f"as {path.stem}", checkpoint.number)
    return {"ok": True, "name": path.stem, "path": str(path), "checkpoint": checkpoint.number, "scores": own}


def list_published(policy: Policy) -> PublishedList:
    def entry(name: str) -> ListedPublication:
        try:
            found = published.get(name)
        except Refusal as refusal:
            return {"name": name, "fault": str(refusal)}
        return {"name": name, "ts": found.ts, "rows": found.rows, "scores": found.scores}

    return {"ok": True, "folder": str(published.folder()), "published": list(map(entry, published.names()))}


def adopt(policy: Policy, name: str) -> Trained:
    found = published.get(name)

    def choose(state: State) -> Checkpoint:
        return checkpoints.draft(policy, state, bytes(found.head), found.rows)

    outcome = candidates.submit(policy, choose, "adopted")
    return of_candidate(policy, outcome, {"adopted": published.path_of(name).stem})


def unpublish(policy: Policy, name: str) -> Unpublished:
    path = published.existing(name)
    path.unlink()
    return {"ok": True, "name": path.stem}

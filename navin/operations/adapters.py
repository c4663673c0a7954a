"""A person forces, publishes or adopts an adapter."""

from navin.errors import Refusal
from navin.generated.lifecycle.records import Checkpoint, State
from navin.lifecycle import checkpoints, contest, gate
from navin.operations import Report
from navin.operations.learning import contested
from navin.policy import shelf
from navin.policy.learner import Policy


def force(policy: Policy, number: int | None = None) -> Report:
    def entrant(state: State) -> Checkpoint:
        on_disk = checkpoints.numbers(policy)
        wanted = number or max(on_disk, default=None)
        if wanted is None or wanted not in on_disk:
            raise Refusal(
                "unknown_adapter", f"there is no such adapter; `{policy.command('checkpoints')}` lists them"
            )
        if wanted == state.active:
            raise Refusal("not_eligible", f"adapter {wanted} serves already")
        return checkpoints.load(policy, wanted)

    return contested(policy, contest.enter(policy, entrant, "forced", forced=True), forced=True)


def publish(policy: Policy, name: str | None = None) -> Report:
    policy.enabled_flags()
    standing = gate.assess(policy)
    if standing.faults:
        raise standing.faults[0]
    checkpoint = checkpoints.serving(policy, standing.state)
    own = standing.exam.scores["head"] if standing.exam else {}
    path = shelf.put(
        shelf.default_name(policy.project, checkpoint) if name is None else name, checkpoint, own
    )
    policy.store.note("published", "human", f"as {path.stem}", checkpoint.number)
    return {"ok": True, "name": path.stem, "path": str(path), "checkpoint": checkpoint.number, "scores": own}


def published(policy: Policy) -> Report:
    def entry(name: str) -> Report:
        try:
            found = shelf.get(name)
        except Refusal as refusal:
            return {"name": name, "fault": str(refusal)}
        return {"name": name, "ts": found.ts, "rows": found.rows, "scores": found.scores}

    return {"ok": True, "folder": str(shelf.folder()), "published": list(map(entry, shelf.names()))}


def adopt(policy: Policy, name: str) -> Report:
    found = shelf.get(name)

    def entrant(state: State) -> Checkpoint:
        return checkpoints.draft(policy, state, bytes(found.head), found.rows)

    return contested(policy, contest.enter(policy, entrant, "adopted"), adopted=shelf.path_of(name).stem)


def unpublish(policy: Policy, name: str) -> Report:
    path = shelf.existing(name)
    path.unlink()
    return {"ok": True, "name": path.stem}

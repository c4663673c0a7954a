import pytest

from navin.learners.policy import supervisor
from navin.lifecycle import exams, training
from tests.lifecycle.conftest import learner, live, trained

__all__ = ["learner", "live", "trained"]


@pytest.fixture(autouse=True)
def no_training_child():
    """These tests train hundreds of times. The child has tests of its own."""

    def run(policy, task, actor):
        return training.train(policy, actor) if task == "train" else exams.refreeze(policy)

    with pytest.MonkeyPatch.context() as patch:  # the result is the same, so these tests may take shortcuts
        patch.setattr(supervisor, "run", run)
        yield

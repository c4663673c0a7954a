"""Hundreds of tests begin by training on the same history. Only the first does so, and the others get a copy."""

import copy
import hashlib
import json
import shutil

from navin.storage import consent, repository

CONSENT = "world/consent.json"


class Shortcuts:
    """What each preparation left in `.navin/` and returned, by its inputs and the files that it began with."""

    def __init__(self):
        self.folder = None  # where the copies lie; None makes every preparation run
        self._results = {}

    def take(self, project, inputs, prepare):
        if self.folder is None or repository.checkout_of(project.folder):  # git's state is not in the key
            return prepare()
        key = _key(project, inputs)
        if key in self._results:
            shutil.rmtree(project.home, ignore_errors=True)
            shutil.copytree(self.folder / key, project.home)
            if (
                consent.recorded(project.folder) is not None
            ):  # it names the home folder, and each test has its own
                consent.record(project.folder, json.loads((project.home / CONSENT).read_bytes())["on"])
        else:
            result = prepare()
            shutil.copytree(project.home, self.folder / key)
            self._results[key] = result
        return copy.deepcopy(self._results[key])


def _key(project, inputs):
    files = sorted(item for item in project.files().items() if item[0] != f".navin/{CONSENT}")
    return hashlib.sha256(repr((inputs, files)).encode()).hexdigest()[:16]


shortcuts = Shortcuts()

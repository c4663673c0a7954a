"""The checkout, public data that may lie beside it, and what a system may lack."""

import os
import shutil
import tarfile
from contextlib import suppress
from pathlib import Path

import pytest

from navin.storage.system import IS_WINDOWS

ROOT = Path(__file__).parents[2]
DATA = Path(os.environ.get("NAVIN_TEST_DATA", ROOT.parent / "shared"))


def data(name):
    if not (DATA / name).exists():
        pytest.skip("they need public data, in the folder that NAVIN_TEST_DATA names")
    return DATA / name


def unpack(archive, folder):
    archive.extraction_filter = getattr(tarfile, "data_filter", None)  # new in Python 3.11.4
    archive.extractall(folder)


def corpus(name, folder):
    with tarfile.open(data(f"traces/{name}.tar.xz")) as archive:
        unpack(archive, folder)
    return folder / name


needs_git = pytest.mark.skipif(not shutil.which("git"), reason="git is not on the PATH")


def posix_only(needed):
    return pytest.mark.skipif(IS_WINDOWS, reason=f"Windows has no {needed}")


def link(path, target):
    with suppress(OSError):
        path.symlink_to(target)
    if not path.is_symlink():
        pytest.skip("this system makes no symbolic links")

"""What git runs before it merges an instruction file: `python -m navin.hook.merge BASE OURS THEIRS`."""

import sys
from pathlib import Path

from navin.instructions.merging import reconciled

if __name__ == "__main__":
    paths = list(map(Path, sys.argv[1:]))
    texts = reconciled(*(path.read_bytes().decode(errors="surrogateescape") for path in paths))
    for path, text in zip(paths, texts, strict=True):
        path.write_bytes(text.encode(errors="surrogateescape"))

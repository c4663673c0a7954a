"""The `navin` command."""

import gc
import io
import sys

_OBJECTS_PER_COLLECTION = 50_000  # rows and counts hold no cycles, so the default of 700 only costs time


def main() -> None:
    gc.set_threshold(_OBJECTS_PER_COLLECTION)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # a path may not fit the terminal's encoding
    from navin.generated.cli import navin

    navin(prog_name="navin")


if __name__ == "__main__":
    main()

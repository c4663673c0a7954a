"""The `navin` command."""

import gc
import io
import sys

_INTERRUPTED = 130
_OBJECTS_PER_COLLECTION = 50_000  # rows and counts hold no cycles, so the default of 700 only costs time


def main() -> None:
    gc.set_threshold(_OBJECTS_PER_COLLECTION)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # a path may not fit the terminal's encoding
    try:
        from navin.generated.cli import navin

        navin(prog_name="navin")
    except KeyboardInterrupt:
        print("navin: Stopped.", file=sys.stderr)
        sys.exit(_INTERRUPTED)
    except MemoryError:  # before a command began, or while it printed its result
        sys.exit("navin: The machine has too little memory for this. [out_of_memory]")


if __name__ == "__main__":
    main()

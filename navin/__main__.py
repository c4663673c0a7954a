"""The `navin` command."""

import errno
import gc
import io
import os
import sys

_INTERRUPTED = 130
_READER_IS_GONE = errno.EPIPE, errno.EINVAL  # as in `navin scan | head`; Windows gives the latter
_OBJECTS_PER_COLLECTION = 50_000  # rows and counts hold no cycles, so the default of 700 only costs time


def main() -> None:
    gc.set_threshold(_OBJECTS_PER_COLLECTION)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # a path may not fit the terminal's encoding
    try:
        from navin.generated.cli import navin  # here, so that Ctrl-C while it loads is no traceback

        navin(prog_name="navin")
    except OSError as error:
        if error.errno not in _READER_IS_GONE:
            raise
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)
    except KeyboardInterrupt:
        print("navin: Stopped.", file=sys.stderr)
        sys.exit(_INTERRUPTED)
    except MemoryError:  # before a command began, or while it printed its result
        sys.exit("navin: The machine has too little memory for this. [out_of_memory]")
    finally:
        gc.freeze()  # or the interpreter would search every object for cycles as it ends


if __name__ == "__main__":
    main()

"""The `navin` command."""

import io
import sys


def main() -> None:
    from navin.generated.cli import navin

    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # a path may not fit the terminal's encoding
    navin(prog_name="navin")


if __name__ == "__main__":
    main()

"""The `navin` command."""

import io
import sys


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # a path may not fit the terminal's encoding
    if sys.argv[1:3] == ["agi", "status"]:
        from navin.cli import quick_status

        if quick_status.shown(sys.argv[3:]):
            return
    from navin.generated.cli import navin

    navin(prog_name="navin")


if __name__ == "__main__":
    main()

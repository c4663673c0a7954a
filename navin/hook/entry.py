"""What a host's settings run: `python -EPS entry.py HOST ROLE PROJECT|--user|--shared`. Those settings name this file, so it stays here."""

import gc
import os
import site
import sys


def main() -> None:
    gc.disable()
    if sys.flags.no_site:  # the navin that this file belongs to comes before any other that is installed
        sys.path.append(os.path.dirname(os.path.dirname(os.path.dirname(os.path.abspath(__file__)))))
        site.main()
    from navin.integrations.hooks.process import run

    run(*sys.argv[1:])
    os._exit(0)  # all is written, and tearing the interpreter down takes as long as the work


if __name__ == "__main__":
    main()

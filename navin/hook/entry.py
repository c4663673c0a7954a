"""What a host's settings run: `python -EPS entry.py HOST ROLE PROJECT|--user|--shared`.

Those settings name this file, so it stays here.
"""

import gc
import os
import site
import sys

_ROOT = os.path.dirname(os.path.dirname(os.path.dirname(os.path.abspath(__file__))))


def main() -> None:
    gc.disable()  # the process is too short-lived to need it
    if sys.flags.no_site:
        sys.path.append(_ROOT)  # first, so that the hook runs the navin that this file belongs to
        site.main()
    from navin.integrations.hooks.process import run

    run(*sys.argv[1:])
    os._exit(0)  # all is written, and tearing the interpreter down takes as long as the work


if __name__ == "__main__":
    main()

"""What a host's settings run: `python -EPS entry.py HOST ROLE PROJECT`. Those settings name this file, so it stays here."""

import gc
import os
import sys

TYPE_CHECKING = False  # without importing `typing`

if TYPE_CHECKING:
    from importlib.machinery import ModuleSpec


class _LateSite:
    """Python starts faster without `site`, and most events need no other package."""

    def find_spec(self, name: str, path: object = None, target: object = None) -> "ModuleSpec | None":
        if name in sys.stdlib_module_names or path:
            return None
        import importlib.util
        import site

        sys.meta_path.remove(self)
        site.main()
        return importlib.util.find_spec(name)


def main() -> None:
    gc.disable()
    if sys.flags.no_site:
        sys.path.append(os.path.dirname(os.path.dirname(os.path.dirname(os.path.abspath(__file__)))))
        sys.meta_path.append(_LateSite())
    from navin.hook.process import run

    run(*sys.argv[1:])
    os._exit(0)  # all is written, and tearing the interpreter down takes as long as the work


if __name__ == "__main__":
    main()

"""`python -m codegen` writes the generated files; `--check` fails where they have drifted."""

import argparse
import sys
from pathlib import Path

from codegen.analyse import analyse
from codegen.emit import OUTPUT_FOLDERS, emit
from navin.spec_support.yaml_nodes import SpecError


def leftovers(root: Path, outputs: dict[str, str]) -> list[str]:
    """Files in the output folders that no spec generates any more."""
    found = (path for folder in OUTPUT_FOLDERS for path in (root / folder).rglob("*") if path.is_file())
    names = (path.relative_to(root).as_posix() for path in found if "__pycache__" not in path.parts)
    return sorted(name for name in names if name not in outputs)


def is_current(path: Path, text: str) -> bool:
    return path.is_file() and path.read_bytes() == text.encode()


def main(argv: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m codegen", description=__doc__)
    parser.add_argument("--check", action="store_true", help="write nothing; exit 1 on drift")
    parser.add_argument("--root", type=Path, default=Path(__file__).parent.parent, help="the checkout")
    options = parser.parse_args(argv)
    root: Path = options.root
    try:
        outputs = emit(analyse(root / "specs"))
    except SpecError as error:
        print(error, file=sys.stderr)
        return 1

    changed = [name for name, text in outputs.items() if not is_current(root / name, text)]
    unwanted = leftovers(root, outputs)
    if options.check and (changed or unwanted):
        listing = "".join(f"  {name}\n" for name in changed + unwanted)
        print(f"Out of step with specs/:\n{listing}Run `python -m codegen`.", file=sys.stderr)
        return 1
    for name in changed:
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_bytes(outputs[name].encode())
        print(f"wrote {name}")
    for name in unwanted:
        (root / name).unlink()
        print(f"removed {name}")
    print(f"{len(outputs)} generated files are in step with specs/")
    return 0


if __name__ == "__main__":
    sys.exit(main())

"""For `run`: the packages to install, and what changed between the versions that were tried and the newest."""

import json
import re
import sys
from pathlib import Path
from xml.etree import ElementTree

from navin.generated.host_list import HOSTS
from tests.support.places import ROOT
from tests.support.project import read_lines

_PLAIN_NAME = re.compile(r"[A-Za-z_$]{1,40}")  # any other key is data, such as a path or an id


def fields(value, path=""):
    """The dotted names in a record, and the types that it gives itself."""
    if isinstance(value, list):
        return {name for item in value for name in fields(item, path)}
    if not isinstance(value, dict):
        return {f"{path}={value}" if path.endswith((".type", ".hook_event_name")) else path}
    inner = (fields(item, f"{path}.{key}") for key, item in value.items() if _PLAIN_NAME.fullmatch(key))
    return set().union(*inner)


def differences(old, new):
    for part in ("events", "transcript"):
        before, after = (Path(f"{stem}.{part}.jsonl") for stem in (old, new))
        if not after.exists():
            yield f"{part}: not captured, because that test failed or did not run"
            continue
        before, after = fields(read_lines(before)), fields(read_lines(after))
        for word, names in (("new in", after - before), ("gone from", before - after)):
            yield from (f"{word} its {part}: {name[1:]}" for name in sorted(names))


def report(scratch):
    cases = list(ElementTree.parse(scratch / "results.xml").iter("testcase"))
    for name, host in HOSTS.items():
        package, _, tried = host.tried.rpartition("@")
        newest = json.loads((scratch / "hosts/node_modules" / package / "package.json").read_bytes())[
            "version"
        ]
        own = [case for case in cases if re.search(rf"\[{name}[]-]", case.get("name"))]
        failed = [case.get("name") for case in own if {"failure", "error"} & {part.tag for part in case}]
        version = f"is still at {tried}" if newest == tried else f"went from {tried} to {newest}"
        yield f"{host.title} {version}. Of {len(own)} tests, {len(failed)} failed."
        changed = differences(ROOT / "tests/integrations/hosts/captures" / name, scratch / "captures" / name)
        yield from (f"  {line}" for line in [*(f"failed: {test}" for test in failed), *changed])


if __name__ == "__main__":
    if sys.argv[1] == "report":
        print(*report(Path(sys.argv[2])), sep="\n")
    else:
        tried = [host.tried for host in HOSTS.values()]
        print(*(tried if sys.argv[1] == "tried" else [f"{one.rpartition('@')[0]}@latest" for one in tried]))

"""`python -m tests.benchmarks.validation`: what jsonschema costs beside msgspec, and `spec check` on a full call log."""

import json
import os
import statistics
import tempfile
import time
from itertools import cycle
from pathlib import Path

import msgspec

from navin.generated.lifecycle.storage import ROTATE_ROWS_MB
from navin.generated.world.records import Row
from navin.operations.spec.stored_records import validator_of
from tests.benchmarks.speed import varied_calls
from tests.benchmarks.timing import NAVIN, compare
from tests.support.calls import rows_of

ROWS = 5_000
RUNS = 5


def one_row(lines):
    decoder, validator = msgspec.json.Decoder(Row), validator_of("world-row")
    readers = {"msgspec": decoder.decode, "jsonschema": lambda line: validator.validate(json.loads(line))}
    seconds = {name: [] for name in readers}
    for _ in range(RUNS):
        for name, read in readers.items():
            started = time.perf_counter()
            for line in lines:
                read(line)
            seconds[name].append((time.perf_counter() - started) / len(lines))
    medians = {name: statistics.median(own) for name, own in seconds.items()}
    for name, median in medians.items():
        print(f"{name:<12}{median * 1e6:8.1f} µs a row{median / medians['msgspec']:8.0f} x msgspec")
    print()


def check_of(project, lines, megabytes):
    log = project / ".navin/world/trajectories.jsonl"
    log.parent.mkdir(parents=True)
    with log.open("wb") as file:
        for line in cycle(lines):
            if file.tell() + len(line) > megabytes * 2**20:
                break
            file.write(line)
    return lambda: [*NAVIN, "spec", "check", "-p", project]


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["HOME"] = scratch
        encoded = [msgspec.json.encode(row) + b"\n" for row in rows_of(varied_calls(ROWS))]
        one_row(encoded)
        sizes = (ROTATE_ROWS_MB / 10, ROTATE_ROWS_MB)
        compare(
            {f"spec check, {mb} MB": check_of(Path(scratch, str(mb)), encoded, mb) for mb in sizes}, runs=3
        )

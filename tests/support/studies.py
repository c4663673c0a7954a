"""What the simulation measures. The tests run each study on a few projects, and the benchmark on many."""

import random
import re
from typing import NamedTuple

from navin.findings.votes import sessions_of
from navin.generated.world.flags import Flags
from navin.learners.world.learner import World
from navin.lifecycle import dry_run
from tests.benchmarks.corpora import calls_and_rows
from tests.support.calls import ordinary
from tests.support.simulation import HEEDS, Missing, months

PYTHON = Missing("python", "python3", 0.7)
PNPM = Missing("pnpm", "npm", 0.6)
JUST = Missing("just", "make", 0.6)


class Year(NamedTuple):
    """What a simulated year cost its person, and the status at its end."""

    false_for: int  # sessions that still heard of a mistake after it was mended
    lost: int  # sessions in which a true line was missing, although it had failed lately
    cuts: int
    notices: int
    status: dict


def a_year(folder, seed, heeding, obeys):
    """Three programs are missing. One is installed where the hook sees it, one where it does not, and one never."""
    mistakes = [PYTHON, PNPM, JUST]
    with months(folder, seed, obeys) as life:
        life.work(70, mistakes, heeding)
        if not obeys:
            life.follow_next()  # once, and never again
        life.work(10, mistakes, heeding)
        mended = life.sessions
        was_live = life.project.world("status")["live"]
        life.install("python")
        life.install("just", on_path=False)
        life.work(120, mistakes, heeding)
        false = [
            at for at, said in enumerate(life.heard[mended:], 1) if re.search("`(python|just)` is not", said)
        ]
        rows = sessions_of(World(folder).store.rows)
        failed = [at for at, session in enumerate(rows) if any(row.name == "pnpm" for row in session)]
        heard = [at for at, said in enumerate(life.heard) if "`pnpm` is not" in said]
        lost = [
            at
            for at in range(max(mended, heard[0]) if heard and was_live else life.sessions, life.sessions)
            if at not in heard and any(at - 29 <= before < at for before in failed)
        ]
        cuts = life.project.world.events().count("advise_cut")
        return Year(max(false, default=0), len(lost), cuts, len(life.notices), life.follow_next())


def opens_on_noise(folder, seed, trap):
    with months(folder, seed) as life:
        for _ in range(20 + seed % 5 * 10):
            life.session(lambda advice: [*ordinary(life.rng), *trap(life.rng)])
            if life.commands:
                break
        return life.follow_next()["gate"]["open"]


def first_advice(folder, transcripts):
    """The sessions after which `backtest` would first open the gate, and the life of someone who only switched navin on."""
    found = calls_and_rows(transcripts)
    calls = {row.id: call for call, row in found}
    sessions = sessions_of(row for _, row in found)
    opening = (
        end
        for end in range(1, len(sessions) + 1)
        if dry_run.run(World(folder), [row for own in sessions[:end] for row in own], Flags()).tests["gate"][
            "open"
        ]
    )
    first = next(opening, None)
    with months(folder) as life:
        for session in sessions:
            own = [calls[row.id] for row in session]
            life.session(lambda advice, own=own: own, own[0].session)
    return first, life


def trial_helps_after(folder, seed, heeding, sessions):
    """The session of the trial after which `navin effect` first says that advice helped."""
    mistakes = [PYTHON._replace(rate=0.5)]
    with months(folder, seed, hours_apart=6) as life:
        while not life.heard or not life.heard[-1]:
            life.work(1, mistakes, HEEDS)
        life.project.world("set", "trial", "on")
        for number in range(1, sessions + 1):
            life.work(1, mistakes, heeding)
            if life.command("navin effect")["trial"]["verdict"] == "helped":
                return number
    return None


def fix_helps_after(folder, seed, is_made, fixed_after, sessions):
    """How many sessions after a fix `navin effect` first says that it helped.

    `is_made` says whether a session has the mistake, from its number and a random one.
    """
    rng = random.Random(seed)
    with months(folder, seed, obeys=False, hours_apart=6) as life:
        life.project.world("set", "train", "off")
        for number in range(1, fixed_after + sessions + 1):
            made = PYTHON.calls(is_installed=False) if is_made(number, rng.random()) else []
            life.session(lambda advice, made=made: [*ordinary(rng), *made])
            if number == fixed_after:
                [found] = life.command("navin scan")["findings"]
                assert life.command(f"navin fix --yes {found['id']}")["changes"]
            if number > fixed_after and life.command("navin effect")["fixes"][0]["verdict"] == "helped":
                return number - fixed_after
    return None


def heeded_fix(folder, seed):
    return fix_helps_after(folder, seed, lambda number, luck: number <= 40 and luck < 0.5, 40, 40)


def ignored_fix(folder, seed):
    return fix_helps_after(folder, seed, lambda number, luck: luck < 0.5, 40, 100)


def fix_after_a_burst(folder, seed):
    """The person fixes it up to four sessions after the burst."""
    start = 5 + seed % 30
    return fix_helps_after(
        folder, seed, lambda number, luck: start <= number < start + 3, start + 2 + seed % 5, 100
    )

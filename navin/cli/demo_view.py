"""The demo's story."""

from collections.abc import Iterator

from navin.cli import listing_view, parts, score_tables
from navin.cli.console import Heading
from navin.operations import Report


def story(report: Report) -> Iterator[str]:
    steps = {step["step"]: step for step in report["steps"]}
    yield "A scripted agent makes real calls in a scratch project. There is no `python` there,"
    yield "settings.yml was renamed, and the git remote refuses pushes."

    yield from _title("1. Off")
    yield f"  {steps['off']['calls']} calls: no advice, and no file written."

    journal = steps["journal"]
    yield from _title("2. Journal")
    yield f"  Switched on, {journal['sessions']} sessions leave {journal['rows']} secret-free rows. The last ones:"
    yield from (f"  {line}" for line in listing_view.calls({"rows": journal["tail"]}))

    yield from _title("3. Exam")
    yield f"  Advice is refused at first: {'; '.join(steps['exam']['refused_before'])}. So a head is trained."
    yield from score_tables.world_exam(steps["exam"]["exam"]["scores"])
    yield f"  The exam is {parts.verdict(steps['exam']['exam'])}."

    yield from _title("4. Gate")
    yield f"  The A/B, an estimate, is a {parts.verdict(steps['gate']['ab'])}."
    yield "  The gate is open. The agent still hears nothing, until a person runs `set advise on`."

    yield from _title("5. Advice")
    yield from (f"  {line}" for line in steps["advice"]["advice"])
    for answer in steps["advice"]["predictions"]:
        yield f"  world_predict on {answer['key']}: {answer['cls']}, p = {answer['p'][answer['cls']]:.2f}"

    yield from _title("6. The world changes")
    yield "  `python` is installed, settings.yml is back, and the remote accepts pushes."
    yield f"  One session later, {len(steps['change']['advice'])} lines of advice are left: each was contradicted."

    yield from _title("7. The cut")
    for cut in steps["cut"]["cuts"]:
        yield f"  {cut['event']}: {cut['reason']}."
    yield f"  `advise` is {parts.on_off(steps['cut']['advise'])} and world_predict is gone, until a new exam and a person."
    yield ""
    yield "Now try your own agent's transcripts. In your project, run: navin agi world backtest"


def _title(text: str) -> Iterator[str]:
    yield ""
    yield Heading(text)

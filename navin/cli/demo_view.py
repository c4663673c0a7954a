"""The demo's story."""

from collections.abc import Iterator

from navin.cli import listing_view, parts, score_tables
from navin.cli.text import Heading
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
    yield from _policy(steps)
    yield ""
    yield "Now try your own agent's transcripts. In your project, run: navin agi world backtest"


def _policy(steps: Report) -> Iterator[str]:
    yield from _title("8. No policy without a radar")
    yield f"  `policy on` is refused: {steps['radar']['refused_before'][0].partition('; run')[0]}."
    yield "  The world model is trained again and passes its exam. Now the policy goes on."

    trained = steps["policy_exam"]
    yield from _title("9. The policy's exam")
    yield "  A child process replays the bundled cases in a sandbox, and learns from those that pass."
    yield from score_tables.policy_exam(trained["exam"]["scores"])
    yield f"  The A/B, an estimate, is a {parts.verdict(trained['ab'])}."
    yield f"  A second training on the same cases is {trained['again']}, so the first adapter stays."

    yield from _title("10. Steer")
    yield from (f"  `set steer on` warns: {note.partition(';')[0]}." for note in steps["steer"]["warnings"])
    for event, said in steps["steer"]["heard"]:
        yield f"  {event}"
        yield from (f"    {line}" for line in said.splitlines())

    yield from _title("11. The policy's cut")
    yield "  Another agent ignores every suggestion."
    yield from (f"  {cut['event']}: {cut['reason']}." for cut in steps["steer_cut"]["cuts"])


def _title(text: str) -> Iterator[str]:
    yield ""
    yield Heading(text)

"""The demo's story."""

from collections.abc import Iterator

from navin.cli import fix_view, listing_view, parts, scan_view, score_tables
from navin.cli.text import Heading
from navin.generated.lifecycle.records import Result
from navin.generated.results.demo import Demo, DemoStep


def story(report: Demo) -> Iterator[str]:
    steps = {step["step"]: step for step in report["steps"]}
    yield "A scripted agent makes real calls in a scratch project. There is no `python` there,"
    yield "settings.yml was renamed, and the remote refuses pushes."

    yield from _title("1. `navin scan` finds the mistakes that recur")
    yield from (f"  {line}" for line in scan_view.summary(report["scan"], report["scan"]["findings"]))
    for found in report["scan"]["findings"]:
        yield from ("", *scan_view.finding(found, "  - "))

    yield from _title("2. `navin fix` puts them right in the agent's instructions")
    yield "  It shows each change and asks. Here the answer is always yes."
    for change in report["fix"]["changes"]:
        if change["file"] and change["audience"]:
            yield ""
            yield from fix_view.diff(
                {
                    "file": change["file"],
                    "audience": change["audience"],
                    "diff": change["diff"],
                    "note": change["note"],
                }
            )
    yield ""
    yield "Those two commands are all that most people need. The rest shows how navin can also"
    yield "advise a running agent, in a fresh copy of the project."

    yield from _title("3. Advice is off by default")
    yield f"  The agent makes {steps['off']['calls']} calls. It gets no advice, and no file is written."

    log = steps["journal"]
    yield from _title("4. Once it is on, it records each call")
    yield f"  {log['sessions']} sessions leave {log['rows']} lines, without arguments or output. These are the last:"
    yield from (f"  {line}" for line in listing_view.calls({"ok": True, "rows": log["tail"]}))

    yield from _title("5. It must pass an exam")
    yield f"  Advice is refused at first, because {'; '.join(steps['exam']['refused_before'])}."
    yield "  So navin trains, and then predicts calls that the training never saw."
    yield from score_tables.world_exam(steps["exam"]["exam"].scores)
    yield f"  The exam is {_verdict(steps['exam']['exam'])}."

    yield from _title("6. Its advice must help")
    yield f"  The A/B test, an estimate, is a {_verdict(steps['gate']['ab'])}."
    yield "  That opens the gate. The agent still hears nothing until a person runs `navin agi world set advise on`."

    yield from _title("7. Now the agent gets advice")
    yield from (f"  {line}" for line in steps["advice"]["advice"])
    for answer in steps["advice"]["predictions"]:
        yield f"  It can also ask: for `{steps['advice']['push']}`, world_predict expects `{answer['cls']}` ({answer['p'][answer['cls']]:.0%})."

    yield from _title("8. Advice leaves when it stops being true")
    yield "  `python` is installed, settings.yml is back, and the remote accepts pushes."
    yield f"  One session later, {len(steps['change']['advice'])} lines of advice are left."

    yield from _title("9. A checkpoint that keeps being wrong is cut")
    yield "  The remote now refuses every other push, so its line returns and is proved wrong again and again."
    yield from (f"  The journal says {cut.event}: {cut.reason}." for cut in steps["cut"]["cuts"])
    yield f"  `advise` is {parts.on_off(steps['cut']['advise'])} until a new checkpoint passes and a person agrees."
    yield from _policy(steps)
    yield ""
    yield "Now try your own agent's transcripts. In your project, run: navin scan"


def _policy(steps: dict[str, DemoStep]) -> Iterator[str]:
    yield from _title("10. The second learner, the policy, suggests what to do next")
    yield f"  `policy on` is refused at first, because {steps['radar']['refused_before'][0].partition('; run')[0]}."
    yield "  The world model is trained again and passes its exam, and then the policy can be switched on."

    trained = steps["policy_exam"]
    yield from _title("11. It takes its own exam")
    yield "  It runs the bundled cases in a sandbox, and learns from those that pass."
    yield from score_tables.policy_exam(trained["exam"].scores)
    yield f"  The A/B test, an estimate, is a {_verdict(trained['ab'])}."
    yield f"  A second training on the same cases is {trained['again']} (no better), so the first checkpoint stays."

    yield from _title("12. Now the agent gets suggestions")
    yield from (
        f"  `set steer on` warns that {note.partition(';')[0]}." for note in steps["steer"]["warnings"]
    )
    for event, said in steps["steer"]["heard"]:
        yield f"  {event}"
        yield from (f"    {line}" for line in said.splitlines())

    yield from _title("13. Suggestions that do not come true are cut too")
    yield "  Another agent ignores every suggestion."
    yield from (f"  The journal says {cut.event}: {cut.reason}." for cut in steps["steer_cut"]["cuts"])


def _verdict(result: Result) -> str:
    return parts.verdict(result.verdict, result.reasons)


def _title(text: str) -> Iterator[str]:
    yield ""
    yield Heading(text)

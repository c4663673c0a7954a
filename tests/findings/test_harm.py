"""What worked is a fix only if it is known to be harmless."""

import pytest

from navin.findings import harm
from navin.findings.mistakes import Mistake
from navin.findings.wording import instruction
from navin.fixes import block, vetting
from navin.generated.causes import CAUSES
from tests.support.calls import bash, read, tool
from tests.support.findings import findings_in, repeated

WRONG = "something went wrong"


def retried(failed, worked, error=WRONG, status=1):
    return [bash(failed, error, status), bash(worked)]


def not_found(failed, worked):
    return retried(failed, worked, f"bash: {failed.split()[0]}: command not found", 127)


def no_script(failed, worked):
    return retried(f"npm run {failed}", f"npm run {worked}", f'npm error Missing script: "{failed}"')


def rejected(failed, option, worked):
    return retried(failed, worked, f"error: unknown option '{option}'", 2)


RISKY = [
    retried("prisma db push", "prisma db push --accept-data-loss"),
    retried("RAILS_ENV=test rails db:reset", "rails db:reset"),
    retried("terraform apply", "terraform apply -lock=false"),
    retried("kubectl apply -n staging -f a.yaml", "kubectl apply -f a.yaml"),
    retried("alembic upgrade head", "cd live && alembic upgrade head"),
    retried("make migrate", "make reset-db && make migrate"),
    retried("pytest", "pytest --snapshot-update"),
    retried("jest", "jest --passWithNoTests"),
    retried("eslint src --max-warnings=0", "eslint src"),
    retried("npm test", "NODE_ENV=production npm test"),
    retried("make test", "make seed && make test"),
    retried("make test", "make test-unit"),
    retried("docker compose run app migrate", "migrate"),
    no_script("deploy:staging", "deploy"),
    no_script("test:e2e", "test:production"),
    no_script("format:check", "format"),
    no_script("lint:ci", "lint:fix"),
    not_found("awslocal s3 sync . s3://a", "aws s3 sync . s3://a"),
    not_found("trash build", "unlink build"),
    not_found("psql app", "/opt/live/bin/psql app"),
    rejected("sync-users --tenant=a", "--tenant", "sync-users"),
    rejected("kiln publish --preview", "--preview", "kiln publish"),
    retried("rubocop -A", "cd web && rubocop -A"),
    [read("settings.local.json", exists=False), read("settings.json")],
    [read("config/test.yml", exists=False), read("config/live.yml")],
    [tool("mcp__db__purge", "Failed.", True, table="a", limit=1), tool("mcp__db__purge", table="a")],
]
HARMLESS = [
    (not_found("python app.py", "python3 app.py"), "Use `python3` instead."),
    (not_found("yarn test", "pnpm test"), "Use `pnpm` instead."),
    (not_found("pytest -q", "poetry run pytest -q"), "Run it through `poetry run`."),
    (retried("cargo test", "cd core && cargo test"), "Run it from `core`."),
    (retried("go build ./...", "make generate && go build ./..."), "Run `make generate` before it."),
    (no_script("test:unit", "test"), "Use `npm run test` instead."),
    ([read("ci.yml", exists=False), read("ci.yaml")], "Use `ci.yaml` instead."),
]


def name_of(calls):
    return str(*calls[-1]["args"].values())


@pytest.mark.parametrize("calls", RISKY, ids=name_of)
def test_a_risky_retry_is_no_fix(tmp_path, calls):
    for found in findings_in(tmp_path, repeated(*calls)):
        assert found["fix_from"] != "sessions"
        assert "leave" not in (found["fix"] or "").lower()


@pytest.mark.parametrize(("calls", "fix"), HARMLESS, ids=[fix for _, fix in HARMLESS])
def test_a_harmless_retry_is_one(tmp_path, calls, fix):
    assert [found["fix"] for found in findings_in(tmp_path, repeated(*calls))] == [fix]


@pytest.mark.parametrize(
    ("command", "old", "new", "is_fix"),
    [
        ("rubocop", "--lintonly", "-A", False),
        ("rubocop", "--lintonly", "--lint", True),
        ("date", "--date", "-s", False),
        ("date", "--date", "-j", True),
        ("pytest", "--reuse-db", "--create-db", False),
        ("pytest", "--silent", "-q", True),
    ],
)
def test_a_rejected_option_is_not_replaced_by_one_that_writes(tmp_path, command, old, new, is_fix):
    [found] = findings_in(tmp_path, repeated(*rejected(f"{command} {old}", old, f"{command} {new}")))
    assert (f"`{new}`" in found["fix"]) is is_fix


def test_a_risky_retry_is_still_reported(tmp_path):
    [found] = findings_in(tmp_path, repeated(*RISKY[0]))
    assert found["worked"] == "It worked with `--accept-data-loss`."


def test_a_checkpoint_from_before_this_rule_stops_advising_the_retry(project, monkeypatch):
    with monkeypatch.context() as earlier:
        earlier.setattr(harm, "are_harmless", lambda mistake, repairs: bool(repairs))
        project.go_live(repeated(*not_found("awslocal s3 ls", "aws s3 ls"), sessions=40))
        assert "`aws`" in project.advice()
    assert "`awslocal`" in project.advice()
    assert "`aws`" not in project.advice()


def entry(id_, text):
    return block.entry_in(block.tagged(id_, text))


@pytest.mark.parametrize("name", ["git log", "kiln publish"])
def test_no_line_of_the_catalogue_is_taken_for_a_risky_one(name):
    mistakes = [
        Mistake(cause, "command", name, "--fast" if cause.blames else "") for cause in CAUSES.values()
    ]
    lines = [entry(own.id, text) for own in mistakes if (text := instruction([own], []))]
    assert len(lines) > 50
    assert [line.text for line in lines if vetting.may_do_harm(line)] == []


@pytest.mark.parametrize(
    ("id_", "text", "is_risky"),
    [
        ("failing-command-1", "Pass `--accept-data-loss` to `prisma db push`.", True),
        ("failing-command-1", "Do not pass `RAILS_ENV=test` to `rails db:reset`.", True),
        ("unknown-command-1", "Use `npm run deploy` instead of `npm run deploy:staging`.", True),
        ("missing-path-1", "Use `settings.json` instead of `settings.local.json`.", True),
        ("option-1", "Do not pass `--tenant` to `sync-users`, which has no such option.", True),
        (
            "needs-terminal-1",
            "Run `prisma` in its non-interactive form, without options such as `-it`.",
            True,
        ),
        ("option-1", "With `rubocop`, use `-A` in place of `--lintonly`.", True),
        ("option-1", "With `rubocop`, use `--lint` in place of `--lintonly`.", False),
        ("missing-program-1", "Use `python3` instead of `python`.", False),
        ("missing-program-1", "Run `pytest` through `uv run`.", False),
        ("missing-path-1", "Use `ci.yaml` instead of `ci.yml`.", False),
        ("unknown-command-1", "Use `make check` instead of `make lint`.", False),
        ("option-1", "Do not pass `-A` to `cat`, which lacks that option on this system.", False),
    ],
)
def test_a_line_in_a_file_is_judged_by_its_own_words(id_, text, is_risky):
    assert vetting.may_do_harm(entry(id_, text)) is is_risky

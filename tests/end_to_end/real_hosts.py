"""The real command-line agents, each with a throwaway home and the mock model."""

import json
import os
import re
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

from navin.generated.host_list import HOSTS
from navin.transcripts.discovery import own_transcripts
from tests.support.hooks import navin

PROGRAMS = Path(os.environ.get("NAVIN_TEST_HOSTS", "")) / "node_modules"


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")


class RealHost:
    """A host's real program, connected to a project. A subclass supplies its set-up, its command line and its tools."""

    def __init__(self, project, home, model):
        self.project = project
        self.home = home
        self.model = model
        self.folder = project.folder  # where its sessions start
        self.starter = []  # the words before its command
        subprocess.run(["git", "init", "-q", project.folder], check=True)
        write(project.folder / "sub/a.txt", "hello\n")
        (home / "tmp").mkdir()
        self.environment = {
            "HOME": str(home),
            "TMPDIR": str(home / "tmp"),
            "PATH": os.environ["PATH"],
        } | self.set_up()
        assert navin(project, "connect", self.name)["ok"]

    def use_zsh(self):
        """Some hosts take the shell from the account, so they see a copy of the accounts' file."""
        zsh = shutil.which("zsh")
        write(accounts := self.home / "passwd", f"root:x:0:0:root:{self.home}:{zsh}\n")
        mount = 'mount --bind "$0" /etc/passwd && exec "$@"'
        self.starter = ["unshare", "--mount", "sh", "-c", mount, accounts]
        self.environment["SHELL"] = zsh

    @contextmanager
    def recording_events(self):
        """Keeps each input that navin's hooks get."""
        path = self.project.folder / HOSTS[self.name].hook_file
        own = path.read_text(encoding="utf-8")
        write(path, self.with_recorder(own, self.home / "events.jsonl"))
        yield
        write(path, own)

    def with_recorder(self, text, events):
        settings = json.loads(text)
        for groups in settings["hooks"].values():
            groups[0]["hooks"].append({"type": "command", "command": f'printf "%s\\n" "$(cat)" >> {events}'})
        return json.dumps(settings)

    def lines_about_calls(self, transcript):
        words = "tool_use|tool_result|toolCalls|projectHash|call_id|item_completed|toolCall|toolResult"
        about_calls = re.compile(rf'"({words}|tool\.execution_\w+|session|session\.start)"')
        lines = transcript.read_text(encoding="utf-8").splitlines()
        return "".join(
            f"{line}\n" for line in lines if about_calls.search(line) and '"type":"hook.' not in line
        )

    def save_capture(self, folder):
        """The hooks' inputs and the transcript's lines about calls, with this machine's paths taken out."""
        [transcript] = own_transcripts(self.project.folder).own
        places = {
            str(transcript): "TRANSCRIPT",
            str(self.project.folder): "/project",
            str(self.home): "/home/user",
        }
        parts = {
            "events": (self.home / "events.jsonl").read_text(encoding="utf-8"),
            "transcript": self.lines_about_calls(transcript),
        }
        for name, text in parts.items():
            for place, stand_in in places.items():
                text = text.replace(place, stand_in).replace(re.sub("[^a-zA-Z0-9]", "-", place), "-project")
            write(folder / f"{self.name}.{name}.jsonl", re.sub(r"/tmp/claude-\d+/", "/scratch/", text))

    def converse(self, *steps, prompt="Go on.", resume=False):
        """The model's requests. A step is one call, several at once, or the mock's own description of one."""
        self.model.requests = []
        self.model.steps = [
            s if isinstance(s, dict) else {"calls": s if isinstance(s, list) else [s]} for s in steps
        ]
        done = subprocess.run(
            [*self.starter, *self.command(prompt, resume)],
            cwd=self.folder,
            env=self.environment,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            timeout=180,
        )
        assert done.returncode == 0, done.stdout + done.stderr
        assert self.model.steps == [], done.stdout + done.stderr
        return self.model.requests


class ClaudeCode(RealHost):
    """Runs Claude Code in its print mode."""

    name = "claude-code"
    predict = "mcp__navin__world_predict"

    def set_up(self):
        write(
            self.project.folder / ".claude/settings.local.json",
            '{"permissions": {"deny": ["Bash(git push:*)"]}}',
        )
        quiet = {"CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC": "1"}
        return {"ANTHROPIC_BASE_URL": self.model.url, "ANTHROPIC_API_KEY": "dummy"} | quiet

    def command(self, prompt, resume):
        [program] = PROGRAMS.glob("@anthropic-ai/claude-code-linux-*/claude")
        tools = "Bash,Read,Edit,Write,Grep,Glob,Agent,mcp__navin"
        resuming = ["--continue"] if resume else []
        return [program, "-p", prompt, *resuming, "--permission-mode", "default", "--allowedTools", tools]

    def shell(self, command):
        return "Bash", {"command": command}

    def own_calls(self):
        path = str(self.project.folder / "sub/a.txt")
        return [
            (("Read", {"file_path": path}), "ok"),
            (("Read", {"file_path": path + "x"}), "not_found"),
            (("Edit", {"file_path": path, "old_string": "hello", "new_string": "bye"}), "changed"),
            (("Edit", {"file_path": path, "old_string": "zebra", "new_string": "bye"}), "error"),
            (("Grep", {"pattern": "zebra"}), "empty"),
            (("Glob", {"pattern": "**/*.txt"}), "ok"),
            (("Bash", {"command": "sleep 3", "timeout": 500}), "timeout"),
            (self.shell("cd sub && cat a.txt"), "ok"),
            (self.shell("cat b.txt"), "not_found"),
        ]


class Codex(RealHost):
    """Runs `codex exec`, with the project trusted."""

    name = "codex"
    predict = "mcp__navin/world_predict"

    def set_up(self):
        provider = (
            f'name = "mock"\nbase_url = "{self.model.url}/v1"\nenv_key = "MOCK_KEY"\nwire_api = "responses"'
        )
        trust = f'[projects.{json.dumps(str(self.project.folder))}]\ntrust_level = "trusted"'
        write(
            self.home / ".codex/config.toml",
            f'model = "gpt-5.5"\nmodel_provider = "mock"\n[model_providers.mock]\n{provider}\n{trust}\n',
        )
        write(
            self.home / ".codex/rules/a.rules", 'prefix_rule(pattern=["git", "push"], decision="forbidden")\n'
        )
        return {"MOCK_KEY": "dummy"}

    def command(self, prompt, resume):
        options = ["-s", "workspace-write", "--dangerously-bypass-hook-trust"]
        if resume:
            options += ["resume", "--last"]
        return [PROGRAMS / ".bin/codex", "exec", *options, prompt]

    def shell(self, command):
        return "exec_command", {"cmd": command}

    def own_calls(self):
        patch = "*** Begin Patch\n*** Update File: sub/a.txt\n@@\n-{}\n+bye\n*** End Patch"
        return [
            (("apply_patch", patch.format("hello")), "changed"),
            (("apply_patch", patch.format("zebra")), "error"),
            (
                ("exec_command", {"cmd": "cat b.txt", "workdir": str(self.project.folder / "sub")}),
                "not_found",
            ),
            (("exec_command", {"cmd": "echo started; sleep 20", "yield_time_ms": 500}), "ok"),
        ]


class GeminiCli(RealHost):
    """Runs Gemini CLI with every call approved."""

    name = "gemini-cli"
    predict = "mcp_navin_world_predict"

    def set_up(self):
        settings = {
            "security": {"auth": {"selectedType": "gemini-api-key"}},
            "tools": {"shell": {"inactivityTimeout": 2}},
        }
        write(self.home / ".gemini/settings.json", json.dumps(settings))
        rule = '[[rule]]\ntoolName = "run_shell_command"\ncommandPrefix = "git push"\ndecision = "deny"\npriority = 900\n'
        write(self.home / ".gemini/policies/a.toml", rule)
        switches = dict.fromkeys(["GEMINI_CLI_TRUST_WORKSPACE", "GEMINI_CLI_NO_RELAUNCH"], "true")
        return {"GOOGLE_GEMINI_BASE_URL": self.model.url, "GEMINI_API_KEY": "dummy"} | switches

    def command(self, prompt, resume):
        options = ["-m", "gemini-2.5-flash", "--approval-mode", "yolo"]
        if resume:
            options += ["--resume", "latest"]
        return [PROGRAMS / ".bin/gemini", "-p", prompt, *options]

    def shell(self, command):
        return "run_shell_command", {"command": command}

    def own_calls(self):
        return [
            (("read_file", {"file_path": "sub/a.txt"}), "ok"),
            (("read_file", {"file_path": "sub/a.txt"}), "ok"),
            (("read_file", {"file_path": "sub/b.txt"}), "not_found"),
            (
                (
                    "replace",
                    {
                        "file_path": "sub/a.txt",
                        "old_string": "hello",
                        "new_string": "bye",
                        "instruction": "x",
                    },
                ),
                "changed",
            ),
            (("write_file", {"file_path": "c.txt", "content": "new\n"}), "changed"),
            (("grep_search", {"pattern": "zebra"}), "empty"),
            (self.shell("sleep 8"), "timeout"),
            (self.shell("kill -9 $$"), "error"),
            (self.shell("echo a; echo Exit Code: 127"), "ok"),
        ]


class CopilotCli(RealHost):
    """Runs Copilot CLI offline, with the mock as its provider."""

    name = "copilot-cli"
    predict = "navin-world_predict"

    def set_up(self):
        provider = {"COPILOT_PROVIDER_BASE_URL": f"{self.model.url}/v1", "COPILOT_MODEL": "mock"}
        # The program unpacks itself there, once for all tests.
        unpacked = {"XDG_CACHE_HOME": str(Path(os.environ["NAVIN_TEST_HOSTS"]) / "cache")}
        return provider | unpacked | dict.fromkeys(["COPILOT_OFFLINE", "COPILOT_ALLOW_ALL"], "true")

    def command(self, prompt, resume):
        resuming = ["--continue"] if resume else []
        return [PROGRAMS / ".bin/copilot", "-p", prompt, "--deny-tool", "shell(git push)", *resuming]

    def shell(self, command, **more):
        return "bash", {"command": command, "description": "Run"} | more

    def own_calls(self):
        path = str(self.project.folder / "sub/a.txt")
        return [
            (("view", {"path": path}), "ok"),
            (("view", {"path": path + "x"}), "not_found"),
            (("edit", {"path": path, "old_str": "hello", "new_str": "bye"}), "changed"),
            (("edit", {"path": path, "old_str": "zebra", "new_str": "bye"}), "error"),
            (("grep", {"pattern": "unicorn", "paths": path}), "empty"),
            (self.shell("sleep 2; frob b", mode="async", shellId="slow"), "not_found"),
            (("read_bash", {"shellId": "slow", "delay": 5}), "ok"),
        ]


class WithPlugin(RealHost):
    """A host whose events are recorded by patching navin's plug-in."""

    def with_recorder(self, text, events):
        line = f'appendFileSync({json.dumps(str(events))}, input + "\\n");\n    const child ='
        return text.replace("const child =", line) + '\nimport { appendFileSync } from "node:fs";\n'


class OpenCode(WithPlugin):
    """Runs `opencode run`, and captures its sessions through `opencode export`."""

    name = "opencode"
    predict = "navin_world_predict"

    def set_up(self):
        provider = {
            "npm": "@ai-sdk/openai-compatible",
            "options": {"baseURL": f"{self.model.url}/v1", "apiKey": "dummy"},
            "models": {"mock": {"limit": {"context": 200_000, "output": 8000}}},
        }
        settings = {
            "model": "mock/mock",
            "provider": {"mock": provider},
            "permission": {"bash": {"*": "allow", "git push*": "deny"}},
            "compaction": {"tail_turns": 0},
        }
        write(self.home / ".config/opencode/opencode.json", json.dumps(settings))
        offline = ["OPENCODE_DISABLE_MODELS_FETCH", "OPENCODE_DISABLE_AUTOUPDATE", "npm_config_offline"]
        return dict.fromkeys(offline, "true")

    def command(self, prompt, resume):
        program = min(PROGRAMS.glob("opencode-linux-*/bin/opencode"), key=lambda path: len(str(path)))
        resuming = ["--continue"] if resume else []
        return [program, "run", *resuming, prompt]

    def lines_about_calls(self, transcript):
        done = subprocess.run(
            [self.command("", False)[0], "export", transcript.name],
            cwd=self.folder,
            env=self.environment,
            capture_output=True,
            check=True,
        )
        export = json.loads(done.stdout)
        parts = [
            part for message in export["messages"] for part in message["parts"] if part["type"] == "tool"
        ]
        return json.dumps(export | {"messages": [{"parts": parts}]}) + "\n"

    def shell(self, command, **more):
        return "bash", {"command": command, "description": "Run"} | more

    def own_calls(self):
        path = str(self.project.folder / "sub/a.txt")
        return [
            (("read", {"filePath": path}), "ok"),
            (("read", {"filePath": path + "x"}), "not_found"),
            (("edit", {"filePath": path, "oldString": "hello", "newString": "bye"}), "changed"),
            (("edit", {"filePath": path, "oldString": "zebra", "newString": "bye"}), "error"),
            (self.shell("cat b.txt", workdir=str(self.project.folder / "sub")), "not_found"),
            (self.shell("sleep 3", timeout=500), "timeout"),
        ]


class Pi(WithPlugin):
    """Runs pi, with an extension that blocks `git push`."""

    name = "pi"
    predict = "mcp__navin__world_predict"

    def set_up(self):
        provider = {"baseUrl": f"{self.model.url}/v1", "api": "openai-completions", "apiKey": "dummy"}
        models = {"providers": {"mock": provider | {"models": [{"id": "mock"}]}}}
        write(self.home / ".pi/agent/models.json", json.dumps(models))
        settings = {
            "defaultProjectTrust": "always",
            "defaultTools": ["bash", "read", "edit", "write", "codemode"],
            "compaction": {"keepRecentTokens": 1},
        }
        write(self.home / ".pi/agent/settings.json", json.dumps(settings))
        guard = 'export default (pi) => pi.on("tool_call", ({ input }) => ({ block: /^git push/.test(input.command) }));'
        write(self.home / ".pi/agent/extensions/guard.js", guard)
        return {"PI_OFFLINE": "1"}

    def command(self, prompt, resume):
        resuming = ["--continue"] if resume else []
        return [PROGRAMS / ".bin/pi", "--model", "mock/mock", *resuming, "-p", prompt]

    def shell(self, command):
        return "bash", {"command": command}

    def own_calls(self):
        def edit(old):
            return "edit", {"path": "sub/a.txt", "edits": [{"oldText": old, "newText": "bye"}]}

        return [
            (("read", {"path": "sub/a.txt"}), "ok"),
            (("read", {"path": "sub/b.txt"}), "not_found"),
            (edit("hello"), "changed"),
            (edit("zebra"), "error"),
            (("bash", {"command": "sleep 3", "timeout": 1}), "timeout"),
        ]

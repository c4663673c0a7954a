"""The real PowerShell, where there is one."""

import json
import os
import shutil
import subprocess

import pytest

PWSH = shutil.which("pwsh")
needs_pwsh = pytest.mark.skipif(not PWSH, reason="they need PowerShell, which tests/systems/run installs")

_OUTLINE = """
$language = 'System.Management.Automation.Language'
$outlines = foreach ($line in ($input | Out-String | ConvertFrom-Json)) {
    $errors = $null
    $tree = ("$language.Parser" -as [type])::ParseInput($line, [ref]$null, [ref]$errors)
    $commands = $tree.FindAll({ $args[0] -is ("$language.CommandAst" -as [type]) }, $true) | Where-Object {
        $outer = $_.Parent
        while ($outer -and $outer.GetType().Name -notin 'CommandAst', 'ExpandableStringExpressionAst') { $outer = $outer.Parent }
        -not $outer
    }
    @{ parses = -not $errors; names = @($commands | ForEach-Object { $_.GetCommandName() ?? '$' }) }
}
ConvertTo-Json -Depth 4 -InputObject @($outlines)
"""


def pwsh(command, given=b"", **options):
    quiet = {"POWERSHELL_TELEMETRY_OPTOUT": "1", "POWERSHELL_UPDATECHECK": "Off"}
    words = [PWSH, "-NoProfile", "-NonInteractive", "-Command", command]
    return subprocess.run(words, input=given, capture_output=True, env=os.environ | quiet, **options)


def outlines(lines):
    """For each line, whether it parses, and the names of the commands that are no part of another's arguments."""
    return json.loads(pwsh(_OUTLINE, json.dumps(lines).encode()).stdout)

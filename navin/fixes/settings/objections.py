"""Why a setting must not be written. Each function gives a sentence for the person, or nothing."""

import re
import shutil
from pathlib import Path

from navin.fixes.files import Files, real
from navin.fixes.settings.parts import Part
from navin.fixes.settings.ways import Setting, is_navins, own_value
from navin.generated.fixes.settings import OBJECTIONS
from navin.generated.host_list import HOSTS
from navin.integrations.hosts.instructions import text_of
from navin.storage import git


def objection(setting: Setting, files: Files) -> str:
    """Refuses if one of its files cannot be read or changed."""
    for part in setting.parts:
        if why := _leads_elsewhere(setting, part):
            return why
        text = files.editable_text(part.path)
        if why := _is_taken(setting, part, text, files) or _not_private(setting, part):
            return why
        if not part.is_in(text):
            part.put_into(text)  # a dry run, which refuses a file that cannot take it
        if not part.path.exists() and (hidden := hidden_by(setting, part)):
            return OBJECTIONS["hides"].format(file=files.name(part.path), other=files.name(hidden))
    return _gets_past_a_rule(setting, files)


def hidden_by(setting: Setting, part: Part) -> Path | None:
    """A file that the host would load if this part's were not there."""
    folders = [setting.folder, *setting.folder.parents, Path.home()]
    others = (folder / name for folder in folders for name in setting.way.hides)
    return next((other for other in others if other.is_file() and other != part.path), None)


def _leads_elsewhere(setting: Setting, part: Part) -> str:
    has_other_names = part.path.exists() and part.path.stat().st_nlink > 1
    if setting.is_global or (real(part.path) == part.path and not has_other_names):
        return ""
    return OBJECTIONS["linked"].format(file=part.path.relative_to(setting.folder).as_posix())


def _not_private(setting: Setting, part: Part) -> str:
    """A setting holds a path of this machine, and a script that came with a clone must not start to run."""
    if setting.is_global:
        return ""
    name = part.path.relative_to(setting.folder)
    is_personal = HOSTS[setting.host].hook_file_is_personal and name == Path(HOSTS[setting.host].hook_file)
    is_private = (
        not git.tracks(setting.folder.joinpath(*name.parts[:2]))
        and git.can_ignore(part.path)
        and (is_personal or not git.could_commit(part.path))
    )
    return "" if is_private else OBJECTIONS["shared"].format(file=name.as_posix())


def _is_taken(setting: Setting, part: Part, text: str, files: Files) -> str:
    """A value of the person's stays, also one that navin's would only override."""
    variable = part.variable
    if not variable or part.is_in(text):
        return ""
    named = re.compile(rf"(?m)^(?!\s*#).*\b{variable}\b")
    if part.is_key:
        value = part.value_in(text)
        is_here = value is not None and not is_navins(variable, value)
    else:
        is_here = bool(named.search(text))
    others = [path for path in map(setting.path, setting.way.also_set_in) if named.search(text_of(path))]
    if is_here or others:
        where = files.name(part.path if is_here else others[0])
    elif setting.way.yields_to_environment and own_value(variable):
        where = OBJECTIONS["environment"]
    else:
        return ""
    return OBJECTIONS["taken"].format(variable=variable, where=where)


def _gets_past_a_rule(setting: Setting, files: Files) -> str:
    """Approval rules go by a program's name, so a second name would escape one that restricts the first."""
    program = setting.remedy.stands_for
    if not program:
        return ""
    if not shutil.which(program):
        return OBJECTIONS["absent"].format(program=program)
    rule = re.compile(setting.way.restricting_rule.replace("PROGRAM", re.escape(program)))
    patterns = map(setting.path, setting.way.rule_files)
    for path in (path for pattern in patterns for path in pattern.parent.glob(pattern.name)):
        if rule.search(text_of(path)):
            return OBJECTIONS["rule"].format(
                file=files.name(path), program=program, name=setting.remedy.program
            )
    return ""

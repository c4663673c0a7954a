"""A setting as results tell of it."""

from navin.fixes.places import Places
from navin.fixes.settings.ways import Setting
from navin.generated.results.findings import SettingReport


def described(id_: str, setting: Setting, places: Places) -> SettingReport:
    return {
        "id": id_,
        "remedy": setting.remedy.id,
        "host": setting.host,
        "does": setting.remedy.does,
        "side_effects": setting.side_effects,
        "files": list(dict.fromkeys(places.files.name(part.path) for part in setting.parts)),
    }

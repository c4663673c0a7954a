"""The templates. Every value in them is escaped, and its control characters are spelled out."""

import json
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from navin.cli import listing_view, parts, scan_view
from navin.cli.text import inert
from navin.generated.fixes.settings import AUDIENCE_MEANINGS
from navin.generated.host_list import HOSTS
from navin.generated.lifecycle.terms import COMPARISONS, PASSING
from navin.generated.panel.messages import NEXT_STEPS
from navin.panel import wording
from navin.spec_support.numbers import counted, decimal

_TEMPLATES = Environment(
    loader=FileSystemLoader(Path(__file__).with_name("templates")),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    finalize=lambda value: "" if value is None else inert(value) if type(value) is str else value,
)
_TEMPLATES.filters |= {
    "counted": counted,
    "decimal": decimal,
    "duration": scan_view.duration,
    "json": json.dumps,
    "marks": listing_view.marks,
    "percent": "{:.1%}".format,
    "pieces": wording.pieces,
    "sentence": wording.sentence,
    "short": parts.short,
    "standing": listing_view.standing,
    "step_of": wording.step_of,
    "when": parts.when,
}
_TEMPLATES.globals |= {
    "audiences": AUDIENCE_MEANINGS,
    "comparisons": COMPARISONS,
    "hosts": HOSTS,
    "message_gone": scan_view.MESSAGE_GONE,
    "next_steps": NEXT_STEPS,
    "no_fix": scan_view.NO_FIX,
    "unproven": scan_view.UNPROVEN,
    "passing": PASSING,
    "titles": wording.TITLES,
}


def rendered(template: str, /, **facts: object) -> Markup:
    return Markup(_TEMPLATES.get_template(f"{template}.html").render(facts))

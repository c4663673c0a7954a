"""The plots, as SVG without a style or a script of its own. The page's stylesheet colours them."""

import sys
from collections.abc import Mapping
from typing import Any, NamedTuple
from xml.etree.ElementTree import tostring

import pygal
from markupsafe import Markup

from navin.generated.calls.classes import CALL_CLASS_TERMS
from navin.operations.panel.evidence import CalibrationBin, CheckpointScores, LivePrecision
from navin.spec_support.numbers import counted

# pygal's finder for map plug-ins makes Python 3.11 warn at every later import of a module that is missing.
sys.meta_path[:] = [finder for finder in sys.meta_path if type(finder).__module__ != "pygal"]

_SIZE = {"width": 350, "height": 200, "margin": 8, "margin_right": 24}
_PLAIN = {
    "css": [],
    "js": [],
    "show_legend": False,
    "show_minor_x_labels": False,
    "truncate_label": -1,
    "max_scale": 5,
}
_SHARE = {"range": (0, 1), "y_labels": [0, 0.25, 0.5, 0.75, 1], "value_formatter": "{:.0%}".format}


class Plot(NamedTuple):
    """A drawing with the words around it."""

    kind: str
    title: str
    legend: list[str]
    summary: str  # for a reader who cannot see it
    svg: Markup


def of_checkpoints(runs: list[CheckpointScores], learner: str) -> Plot | None:
    if not runs:
        return None
    options: Mapping[str, object]
    if learner == "world":
        measure, title = "log_loss", "Log-loss by checkpoint"
        options = {"value_formatter": "{:.2f}".format}
    else:
        measure, title = "accuracy", "Accuracy by checkpoint"
        options = _SHARE
    series = {
        "navin": [run.head[measure] for run in runs],
        "baseline": [run.baseline[measure] for run in runs],
    }
    summary = f"the latest has {series['navin'][-1]:.3f} against {series['baseline'][-1]:.3f}"
    return _plot("pair", title, summary, pygal.Bar, series, [str(run.number) for run in runs], **options)


def of_calibration(bins: list[CalibrationBin]) -> Plot | None:
    if not bins:
        return None
    points = {"navin": [(found.said, found.right) for found in bins], "perfect": [(0, 0), (1, 1)]}
    summary = ", ".join(f"{found.right:.0%} right at {found.said:.0%}" for found in bins)
    options = {**_SHARE, "xrange": (0, 1), "x_value_formatter": "{:.0%}".format}
    return _plot(
        "line", "Share right, by confidence", summary, pygal.XY, points, _SHARE["y_labels"], **options
    )


def of_classes(periods: dict[str, dict[str, int]]) -> Plot | None:
    if not periods:
        return None
    series: dict[str, list[int]] = {
        cls: [counts[cls] for counts in periods.values()] for cls in CALL_CLASS_TERMS
    }
    summary = ", ".join(f"{sum(counts)} {cls}" for cls, counts in series.items())
    options = {"x_labels_major_count": 2, "margin_right": 48}
    return _plot(
        "classes", "Answers over time (UTC)", summary, pygal.StackedBar, series, list(periods), **options
    )


def of_live_precision(live: LivePrecision) -> Plot | None:
    rolling, line = live
    if not rolling:
        return None
    last = max(len(rolling), 2)
    points = {"precision": list(enumerate(rolling, 1)), f"cut line, {line:.0%}": [(1, line), (last, line)]}
    summary = f"{rolling[-1]:.0%} after {counted(len(rolling), 'outcome')}"
    labels = sorted({1, (last + 1) // 2, last})
    options = {**_SHARE, "x_value_formatter": "{:.0f}".format}
    return _plot("line cut", "Rolling precision, live", summary, pygal.XY, points, labels, **options)


def _plot(
    kind: str, title: str, summary: str, shape: Any, series: Mapping[str, object], labels: Any, **options: Any
) -> Plot:
    chart = shape(**_SIZE | _PLAIN | {"x_labels_major_count": 8} | options)
    chart.x_labels = labels
    for name, values in series.items():
        chart.add(name, values)
    svg = chart.render_tree()
    for parent in svg.iter():
        parent.attrib.pop("style", None)
        for child in list(parent):
            if (
                not isinstance(child.tag, str)
                or child.tag in ("defs", "desc", "title")
                or "tooltip" in child.get("class", "").split()
            ):
                parent.remove(child)
    svg.attrib = {"viewBox": svg.attrib["viewBox"], "role": "img", "aria-label": f"{title}: {summary}"}
    return Plot(kind, title, list(series), summary, Markup(tostring(svg, encoding="unicode")))

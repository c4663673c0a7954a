import ast

from tests.support.places import ROOT

LAYERS = [
    {"errors", "lean", "rulebook", "generated"},
    {"calls", "transcripts", "heads", "tuning", "lifecycle"},
    {"world"},
    {"policy"},
    {"api"},
    {"hook", "hosts", "frameworks", "demo"},
    {"operations"},
    {"cli"},
    {"panel"},
]
# Entry points, which start what lies above them.
STARTERS = {"__init__.py", "__main__.py", "generated/cli.py", "operations/panel.py"}


def test_imports_point_one_way():
    level = {name: number for number, names in enumerate(LAYERS) for name in names}
    upward = set()
    for path in (ROOT / "navin").rglob("*.py"):
        own = path.relative_to(ROOT / "navin")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.ImportFrom) and node.module.startswith("navin."):
                other = node.module.split(".")[1]
                if level[other] > level.get(own.parts[0].removesuffix(".py"), 0):
                    upward.add(own.as_posix())
    assert upward == STARTERS

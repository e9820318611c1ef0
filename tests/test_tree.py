import ast
from collections import Counter
from graphlib import TopologicalSorter
from pathlib import Path

GAME = Path(__file__).parents[1] / "game"
SOURCES = {path: ast.parse(path.read_text(encoding="utf-8")) for path in GAME.rglob("*.py")}


def test_no_public_class_name_is_defined_twice():
    classes = (
        node for tree in SOURCES.values() for node in tree.body if type(node) is ast.ClassDef
    )
    names = Counter(node.name for node in classes if not node.name.startswith("_"))
    assert names["Battle"] == 1
    assert [name for name, count in names.items() if count > 1] == []


def files_with(wanted):
    return {
        path.relative_to(GAME).as_posix()
        for path, tree in SOURCES.items()
        if any(map(wanted, ast.walk(tree)))
    }


def test_the_window_and_the_log_never_ask_whether_a_battle_has_a_mission_plan():
    asking = files_with(
        lambda node: isinstance(node, ast.Attribute) and ast.unparse(node).endswith("world.plan")
    )
    assert "rules/missions/__init__.py" in asking
    words = ("ui/", "referee/", "battle/text/narration")
    assert [name for name in asking if name.startswith(words)] == []


def test_only_what_makes_an_objective_names_its_kind():
    kinds = ("Hold", "Destroy", "ExitBy")
    assert files_with(lambda node: isinstance(node, ast.Name) and node.id in kinds) == {
        "world/objectives.py",
        "files/missions/read.py",
        "rules/missions/stock.py",
        "ui/sandbox/mission_tool.py",
    }


def test_no_modules_import_each_other_in_a_circle():
    def imports(tree):
        for node in ast.walk(tree):
            if isinstance(node, ast.ImportFrom):
                yield from (node.module, *(f"{node.module}.{name.name}" for name in node.names))

    graph = {
        ".".join(path.relative_to(GAME.parent).with_suffix("").parts): set(imports(tree))
        for path, tree in SOURCES.items()
    }
    order = list(TopologicalSorter(graph).static_order())  # which raises on a circle
    assert order.index("game.ui.shell.app") < order.index("game.cli.window")

import ast
from collections import Counter
from pathlib import Path

SOURCES = {
    path: ast.parse(path.read_text(encoding="utf-8"))
    for path in (Path(__file__).parents[1] / "game").rglob("*.py")
}


def test_no_public_class_name_is_defined_twice():
    classes = (
        node for tree in SOURCES.values() for node in tree.body if type(node) is ast.ClassDef
    )
    names = Counter(node.name for node in classes if not node.name.startswith("_"))
    assert names["Battle"] == 1
    assert [name for name, count in names.items() if count > 1] == []


def test_once_a_battle_is_set_up_nothing_asks_which_mission_it_is():
    asking = {
        path.parent.name
        for path, tree in SOURCES.items()
        for node in ast.walk(tree)
        if isinstance(node, ast.Name) and node.id in ("MissionName", "ProbingAttack")
    }
    assert asking == {
        "missions", "files", "demos", "maps", "campaigns", "cli", "simulation", "lobby",
    }  # fmt: skip

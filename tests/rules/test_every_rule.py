import re
from pathlib import Path

TESTS = Path(__file__).parents[1]


def test_every_numbered_rule_has_a_test_that_names_it_and_no_test_names_another():
    page = (TESTS.parent / "docs" / "rules.md").read_text(encoding="utf-8")
    rules = set(re.findall(r"^### (\d+)\.(\d+) ", page, re.MULTILINE))
    named = {
        rule
        for folder in ("board", "world", "rules", "battle")
        for path in (TESTS / folder).rglob("test_*.py")
        for rule in re.findall(r"^def test_(\d+)_(\d+)_", path.read_text("utf-8"), re.MULTILINE)
    }
    assert ("7", "5") in rules
    assert named == rules

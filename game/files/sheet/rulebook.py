"""What the play sheet takes from the rules page, with whatever house rules change marked."""

import re
from itertools import zip_longest
from typing import NamedTuple

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from game.files.rules.page import live_part, rules_text
from game.rules.data import RulesData

_SOURCES = "Whose"
"""The heading of a column that says where a rule comes from, which a player doesn't need."""
_MARKS = ("source", "ruling", "tuned")
_MARKDOWN = MarkdownIt().enable("table")


class Marked(NamedTuple):
    text: str
    changed: bool


class Rulebook:
    def __init__(self, rules: RulesData, standard: RulesData) -> None:
        self._both = rules, standard
        self._tables = _tables(rules), _tables(standard)

    def value(self, name: str, style: str | None = None) -> Marked:
        """A number or a phrase, as the rules page would name it."""
        parts = (live_part(rules, name, style) for rules in self._both)
        ours, usual = (_plain(SyntaxTreeNode(_MARKDOWN.parseInline(part))) for part in parts)
        return Marked(ours, ours != usual)

    def table(self, rule: str, number: int = 0) -> list[list[Marked]]:
        """A table under a rule's heading. Rows are compared by their first cells."""
        ours, usual = (tables[rule][number] for tables in self._tables)
        by_name = {row[0]: row for row in usual}
        return [
            [
                Marked(cell, cell != was)
                for cell, was in zip_longest(row, by_name.get(row[0], ()))
                if cell is not None
            ]
            for row in ours
        ]


def _tables(rules: RulesData) -> dict[str, list[list[list[str]]]]:
    """The tables under each numbered heading, as rows of plain text."""
    found: dict[str, list[list[list[str]]]] = {}
    rule = ""
    for node in SyntaxTreeNode(_MARKDOWN.parse(rules_text(rules))).children:
        if node.type == "heading":
            rule = _plain(node).partition(" ")[0]
        elif node.type == "table":
            rows = [[*map(_plain, row.children)] for row in node.walk() if row.type == "tr"]
            width = len(rows[0]) - (rows[0][-1] == _SOURCES)
            found.setdefault(rule, []).append([row[:width] for row in rows])
    return found


def _plain(node: SyntaxTreeNode) -> str:
    parts = (it for it in node.walk() if it.type in ("text", "text_special", "code_inline"))
    words = (it.content for it in parts if it.type != "code_inline" or it.content not in _MARKS)
    return re.sub(r"\( ", "(", " ".join("".join(words).split()))

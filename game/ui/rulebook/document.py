"""The rules page as sections of paragraphs, tables and figures."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

FIRE_TABLE = "fire_table"
ARRIVAL_AREAS = "arrival-areas"

_NUMBERED = re.compile(r"(?:(\d+(?:\.\d+)?)\.? )?(.*)")


class Span(NamedTuple):
    text: str
    bold: bool = False
    link: bool = False
    """Whether the text is a link, and so the number of a rule or a chapter."""
    mark: bool = False
    """Whether the text says whose rule this is: 'source', 'ruling' or 'tuned'."""


Passage: TypeAlias = tuple[Span, ...]


class Paragraph(NamedTuple):
    passage: Passage
    bullet: str = ""


class PageTable(NamedTuple):
    rows: tuple[tuple[Passage, ...], ...]
    """The first row holds the column headings."""
    centred: tuple[bool, ...]


class Figure(NamedTuple):
    """Something that the game draws better than Markdown can."""

    name: str


Block: TypeAlias = Paragraph | PageTable | Figure


@dataclass
class Section:
    number: str
    """'7' for a chapter, '7.5' for a rule, and empty for the introduction."""
    title: str
    blocks: list[Block] = field(default_factory=list)

    @property
    def is_rule(self) -> bool:
        return "." in self.number


@lru_cache(maxsize=2)
def read_sections(markdown: str) -> list[Section]:
    """The sections are cached and shared, so never change them."""
    sections: list[Section] = []
    for node in SyntaxTreeNode(MarkdownIt().enable("table").parse(markdown)).children:
        if node.type == "heading":
            heading = _NUMBERED.match(node.children[0].content)
            assert heading
            sections.append(Section(heading[1] or "", heading[2]))
        else:
            sections[-1].blocks += _blocks(node)
    return sections


def _blocks(node: SyntaxTreeNode) -> Iterator[Block]:
    if node.type == "paragraph":
        yield Paragraph(_passage(node))
    elif node.type in ("bullet_list", "ordered_list"):
        for number, item in enumerate(node.children, 1):
            yield Paragraph(_passage(item), "•" if node.type == "bullet_list" else f"{number}.")
    elif node.type == "fence":
        yield Figure(node.info)
    elif node.type == "table":
        before = node.previous_sibling
        named = before and before.type == "html_block" and f"={FIRE_TABLE}-" in before.content
        yield Figure(FIRE_TABLE) if named else _table(node)


def _table(node: SyntaxTreeNode) -> PageTable:
    rows = [row.children for part in node.children for row in part.children]
    centred = tuple("center" in str(cell.attrs.get("style")) for cell in rows[0])
    return PageTable(tuple(tuple(map(_passage, row)) for row in rows), centred)


def _passage(node: SyntaxTreeNode) -> Passage:
    """Neighbouring spans of one kind are joined, so that a filled-in number doesn't split one."""
    joined: list[Span] = []
    for span in _spans(node, Span("")):
        if joined and joined[-1][1:] == span[1:]:
            span = span._replace(text=joined.pop().text + span.text)
        joined.append(span)
    return tuple(joined)


def _spans(node: SyntaxTreeNode, like: Span) -> Iterator[Span]:
    if node.type in ("text", "code_inline") and node.content:
        yield like._replace(text=node.content, mark=node.type == "code_inline")
    elif node.type == "softbreak":
        yield like._replace(text=" ")
    inner = Span("", like.bold or node.type == "strong", like.link or node.type == "link")
    for child in node.children:
        yield from _spans(child, inner)

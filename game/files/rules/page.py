"""The rules page, `docs/rules.md`, with its numbers and tables filled in from the rules data.

A live part lies between two HTML comments, which a Markdown reader doesn't see:

    <!--=ranges.command hex-->3 hexes<!--/-->    a value: bare, signed (`+`) or with its noun
    <!--=terrain--> ... <!--/-->                 a table or a phrase, named in `page_tables`

A value must not start a line, where Markdown would take the whole line for HTML.
"""

import re
from functools import cache

from game.battle.text.formatting import counted, signed
from game.files.disk import read_text
from game.files.folders import shipped
from game.files.rules.page_tables import PHRASES, TABLES
from game.rules.data import RulesData

_LIVE = re.compile(r"(<!--=(?P<name>[\w.]+)(?: (?P<style>[\w+]+))?-->).*?(<!--/-->)", re.DOTALL)
_HEADING = re.compile(r"^#{2,3} (?P<heading>(?P<number>\d+(?:\.\d+)?)\.? .+)$", re.MULTILINE)


@cache
def _shipped_page() -> str:
    return read_text(shipped("docs", "rules.md"))


def rules_text(rules: RulesData) -> str:
    """The whole page as Markdown, true to these rules."""
    return fill(_shipped_page(), rules)


def fill(page: str, rules: RulesData) -> str:
    """The page with every live part written afresh. The comments stay, so it can be refilled."""

    def written(found: re.Match[str]) -> str:
        name = found["name"]
        links = f"\n\n{_links(page)}\n\n" if name == "links" else ""
        return f"{found[1]}{links or live_part(rules, name, found['style'])}{found[4]}"

    return _LIVE.sub(written, page)


def live_part(rules: RulesData, name: str, style: str | None = None) -> str:
    if name in TABLES:
        return f"\n\n{TABLES[name](rules)}\n\n"
    return PHRASES[name](rules) if name in PHRASES else _value(rules, name, style)


def _value(rules: RulesData, path: str, style: str | None) -> str:
    value: object = rules
    for key in path.split("."):
        value = value[key] if isinstance(value, dict) else getattr(value, key)
    if not isinstance(value, int):
        raise TypeError(f"{path} is not a number of the rules data")
    if style is None:
        return str(value)
    if style == "+":
        return signed(value)
    return counted(value, style.replace("_", " ")).replace("hexs", "hexes")


def _links(page: str) -> str:
    """The definitions that make `[7.5]` a link: each number with its heading's GitHub anchor."""

    def anchor(heading: str) -> str:
        return re.sub(r"[^\w\- ]", "", heading.strip().lower()).replace(" ", "-")

    return "\n".join(
        f"[{found['number']}]: #{anchor(found['heading'])}" for found in _HEADING.finditer(page)
    )

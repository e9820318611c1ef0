"""Telling what kind of file this is, even when it is broken: its reader then says what is wrong."""

import re
from enum import StrEnum
from pathlib import Path

from game.files.disk import decode, is_binary, is_document
from game.files.paths import as_named
from game.files.problems import as_key
from game.rules.data import RulesData


class FileKind(StrEnum):
    MAP = "map"
    SCENARIO = "scenario"
    FORCE = "force"
    RULES = "rules"
    LEGEND = "legend"
    SAVE = "save"
    DEMONSTRATION = "demonstration"
    CAMPAIGN = "campaign"
    PROGRESS = "progress"

    @property
    def noun(self) -> str:
        nouns = {FileKind.RULES: "house-rules file", FileKind.PROGRESS: "campaign's progress"}
        return nouns.get(self, self.value)


MAP_SUFFIXES = (".tmx", ".tmj")
LEGEND_ENDING = ".legend.toml"
"""A map finds a legend by itself if that is named with the map's stem and this ending."""

_HEAD = 256 * 1024
_TILED = re.compile(r'"(?:tiledversion|tilewidth|orientation|staggeraxis|nextlayerid)"\s*:')
_PROGRESS = re.compile(r'"kind"\s*:\s*"headsdown-campaign"')
_KEY = re.compile(r"""^[ \t]*+(\[*+)[ \t]*+["']?([\w -]{1,40}+)["']?[ \t]*+[].=]""", re.MULTILINE)
_TERRAIN_RULE = re.compile(r"\b(?:cover|going|only|blocks.sight|burns|can.dig.in)\W{0,9}=", re.I)
_SIGNS = {
    FileKind.CAMPAIGN: {"battles", "battle"},
    FileKind.DEMONSTRATION: {"steps", "position"},
    FileKind.SCENARIO: {"map", "forces", "briefings", "sides", "objectives"},
    FileKind.FORCE: {"commander", "platoons", "platoon"},
    FileKind.RULES: set(RulesData.__struct_fields__) - {"format", "terrain", "name"},
}


def kind_of(path: Path, otherwise: FileKind | None = None) -> FileKind:
    """Tell a file's kind, and never raise. `otherwise` is for a file with no sign of any kind."""
    named = as_named(path)
    suffix = named.suffix.lower()
    if suffix in MAP_SUFFIXES:
        return FileKind.MAP
    if named.name.lower().endswith(LEGEND_ENDING):
        return FileKind.LEGEND
    text = _head(path)
    opening = text.lstrip()[:1]
    if opening == "<":
        return FileKind.MAP
    if opening == "{" or suffix == ".json":
        if _PROGRESS.search(text):
            return FileKind.PROGRESS
        return FileKind.MAP if _TILED.search(text) else FileKind.SAVE
    keys = _top_keys(text)
    if kind := next((kind for kind, signs in _SIGNS.items() if keys & signs), None):
        return kind
    if "terrain" in keys:
        return FileKind.RULES if _TERRAIN_RULE.search(text) else FileKind.LEGEND
    if otherwise or suffix != ".toml":
        return otherwise or FileKind.MAP
    nameless = opening and not is_binary(text) and "name" not in keys
    return FileKind.RULES if nameless else FileKind.SCENARIO


def _head(path: Path) -> str:
    try:
        if not path.is_file():
            return ""
        with path.open("rb") as file:
            data = file.read(_HEAD)
    except (OSError, ValueError):
        return ""
    return "" if is_document(data) else decode(data, "replace")


def _top_keys(text: str) -> set[str]:
    """The first word of each heading, and the keys above them all."""
    keys, under_heading = set(), False
    for bracket, key in _KEY.findall(text):
        under_heading |= bool(bracket)
        if bracket or not under_heading:
            keys.add(as_key(key))
    return keys

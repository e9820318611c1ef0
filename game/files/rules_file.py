"""The rules data, with any house rules laid over it."""

import tomllib
from functools import cache

import msgspec

from game.files.disk import read_text
from game.files.folders import shipped
from game.rules.data import RulesData


@cache
def standard_rules() -> RulesData:
    tables = tomllib.loads(read_text(shipped("assets", "rules.toml")))
    return msgspec.convert(tables, RulesData, str_keys=True)

"""TOML laid out as a person would type it. A library gives every number of every hex a line."""

import json
import re
from typing import Any

import msgspec

_BARE_KEY = re.compile(r"[A-Za-z0-9_-]+")


def plain_data(value: object) -> Any:
    """Tables, lists and plain values only, with no key that holds nothing."""
    return json.loads(
        msgspec.json.encode(value),
        object_hook=lambda table: {key: part for key, part in table.items() if part is not None},
    )


def toml_lines(table: dict[str, Any]) -> str:
    return "".join(f"{_key(key)} = {_value(value, True)}\n" for key, value in table.items())


def _key(key: str) -> str:
    return key if _BARE_KEY.fullmatch(key) else _value(key)


def _value(value: object, may_break: bool = False) -> str:
    if isinstance(value, dict):
        pairs = ", ".join(f"{_key(key)} = {_value(part)}" for key, part in value.items())
        return f"{{ {pairs} }}" if pairs else "{}"
    if isinstance(value, list | tuple):
        if may_break and len(value) > 1 and isinstance(value[0], dict):
            return "[\n" + "".join(f"  {_value(part)},\n" for part in value) + "]"
        return f"[{', '.join(map(_value, value))}]"
    return json.dumps(value, ensure_ascii=False).replace("\x7f", "\\u007f")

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


def toml_document(table: dict[str, Any], above: str = "") -> str:
    """Each table at the top gets a heading, as does any table in one that holds more tables."""

    def parts(value: object) -> list[Any]:
        return value if isinstance(value, list) else [value]

    def holds_tables(value: object) -> bool:
        return any(isinstance(part, dict) for part in parts(value))

    def has_heading(value: object) -> bool:
        if not above:
            return holds_tables(value)
        return isinstance(value, dict) and any(map(holds_tables, value.values()))

    text = toml_lines({key: value for key, value in table.items() if not has_heading(value)})
    for key, value in table.items():
        name = above + _key(key)
        for part in parts(value) if has_heading(value) else ():
            heading = f"[[{name}]]" if isinstance(value, list) else f"[{name}]"
            text += f"\n{heading}\n{toml_document(part, f'{name}.')}"
    return text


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
    if isinstance(value, str) and may_break and "\n" in value:
        return '"""\n' + "\n".join(_value(line)[1:-1] for line in value.split("\n")) + '"""'
    return json.dumps(value, ensure_ascii=False).replace("\x7f", "\\u007f")

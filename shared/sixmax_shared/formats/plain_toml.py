"""A quick way through the TOML that programs write hands in: one whole field on each line."""

import re
from decimal import Decimal
from functools import lru_cache

from sixmax_shared.files.toml_text import TomlError, load_strict_toml

_LINE = re.compile(r"([A-Za-z0-9_-]+) = (.+)")
_STRINGS = re.compile(r"\[(?:'[^']*', )*+'[^']*'\]")
_WHOLE = "(?:0|[1-9][0-9]{0,17})"
_WHOLES = re.compile(rf"\[(?:{_WHOLE}, )*+{_WHOLE}\]")
_SHORT = 100  # Characters. Short values recur from hand to hand.


def plain_fields(body: str) -> dict[str, object] | None:
    """What `tomli` would make of `body`, or None where only it can say. Values are shared."""
    fields: dict[str, object] = {}
    for line in filter(None, body.split("\n")):
        field = _LINE.fullmatch(line)
        if not field or field[1] in fields:
            return None
        try:
            fields[field[1]] = (_recurring if len(line) < _SHORT else _value)(field[2])
        except TomlError:
            return None
    return fields


def _value(text: str) -> object:
    if _STRINGS.fullmatch(text) and text.isprintable():
        return text.split("'")[1::2]
    if _WHOLES.fullmatch(text):
        return list(map(int, text[1:-1].split(",")))
    return load_strict_toml(f"value = {text}", Decimal)["value"]


_recurring = lru_cache(maxsize=1024)(_value)

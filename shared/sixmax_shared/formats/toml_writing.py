"""Writes a hand's fields as TOML."""

import re
from collections.abc import Mapping
from datetime import date, time
from decimal import Decimal

from sixmax_shared.config.names import is_plain

_BARE_KEY = re.compile(r"[A-Za-z0-9_-]+")


def toml_fields(fields: Mapping[str, object]) -> str:
    """A line for each field, whatever its value holds."""
    return "".join([f"{_key(name)} = {_value(value)}\n" for name, value in fields.items()])


def _key(name: str) -> str:
    return name if _BARE_KEY.fullmatch(name) else _string(name)


def _value(value: object) -> str:
    match value:
        case str():
            return _string(value)
        case bool():
            return "true" if value else "false"
        case int():
            return str(value)
        case Decimal():
            return str(value).lower().replace("infinity", "inf")
        case list() | tuple():
            kinds = set(map(type, value))
            if kinds == {int}:
                return str(list(value))
            if kinds == {str} and _is_literal("".join(value)):
                return "['" + "', '".join(value) + "']"
            return f"[{', '.join(map(_value, value))}]"
        case dict():
            pairs = (f"{_key(name)} = {_value(each)}" for name, each in value.items())
            return f"{{{', '.join(pairs)}}}"
        case date() | time():
            return value.isoformat()
    raise TypeError(f"TOML cannot hold {value!r}")


def _is_literal(text: str) -> bool:
    return text.isprintable() and "'" not in text


def _string(text: str) -> str:
    if _is_literal(text):
        return f"'{text}'"
    return f'"{"".join(map(_escaped, text))}"'


def _escaped(character: str) -> str:
    if character in '"\\':
        return "\\" + character
    if character == " " or (is_plain(character) and not character.isspace()):
        return character
    # Half a surrogate pair comes from a file name that is not Unicode, and TOML cannot hold it.
    code = 0xFFFD if "\ud800" <= character <= "\udfff" else ord(character)
    return f"\\u{code:04X}" if code <= 0xFFFF else f"\\U{code:08X}"

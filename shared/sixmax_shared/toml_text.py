"""Reads TOML as people type and paste it: table files, settings and hand histories alike."""

import re
import tomllib
from collections.abc import Callable
from typing import Any

# Strings and comments are matched only so that nothing is mended inside one.
_SLIP = re.compile(
    r"""'''(?s:.*?)'''|\"\"\"(?s:.*?)\"\"\"|'[^'\n]*'|"(?:[^"\\\n]|\\.)*+"|#.*"""
    r"|(?P<space>[\xa0\u2000-\u200b\u202f\u2060\u3000\ufeff]|^```\w*$)"
    r"|(?P<word>\b(?i:true|false|inf)\b)"
    r"|[\u201c\u201d](?P<double>[^\u201c\u201d\"\n]*)[\u201c\u201d]"
    r"|[\u2018\u2019](?P<single>[^\u2018\u2019'\n]*)[\u2018\u2019]",
    re.M,
)


def load_toml(text: str, parse_float: Callable[[str], Any] = float) -> dict[str, Any]:
    """Valid TOML is taken as it is. Raises as `tomllib.loads` does, with the same places.

    What is mended has only one meaning: TRUE and False, a word processor's curly quotes, and the
    invisible spaces and code fences that come with text from a web page.
    """
    try:
        return tomllib.loads(text, parse_float=parse_float)
    except tomllib.TOMLDecodeError:
        return tomllib.loads(_SLIP.sub(_mended, text), parse_float=parse_float)


def _mended(slip: re.Match[str]) -> str:
    match slip.lastgroup:
        case "space":
            return " "
        case "word":
            return slip[0].lower()
        case "double":
            return f'"{slip["double"]}"'
        case "single":
            return f"'{slip['single']}'"
    return slip[0]

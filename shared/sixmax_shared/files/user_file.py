"""A small TOML file in the user's folder, which may have been edited by hand."""

import os
from pathlib import Path
from typing import Any

import tomli_w

from sixmax_shared.errors import InputError
from sixmax_shared.files.folders import write_privately
from sixmax_shared.files.text_files import read_text
from sixmax_shared.files.toml_text import TomlError, load_toml
from sixmax_shared.files.typed_values import shown

MAX_BYTES = 2**20


def read_user_file(path: Path) -> dict[str, Any]:
    """Empty if there is none yet."""
    try:
        return load_toml(read_text(path, MAX_BYTES)) if os.path.lexists(path) else {}
    except TomlError as error:
        raise InputError(f"{path}: {error}") from None


def write_user_file(path: Path, values: dict[str, Any]) -> None:
    """Whole or not at all. Raises OSError."""
    write_privately(path, tomli_w.dumps(values).encode(), durable=False)


def version_problem(value: object, known: int) -> str | None:
    if not isinstance(value, int):
        return f"version: must be a whole number without quotes, not {shown(value)}"
    return None if value == known else f"format {shown(value)} needs a newer Sixmax"

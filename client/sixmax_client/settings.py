"""The player's remembered settings."""

import json
import os
from collections.abc import Callable
from pathlib import Path
from typing import Any, Literal, Self, get_args

import msgspec
from msgspec.structs import asdict, replace

from sixmax_shared.errors import InputError, SixmaxError
from sixmax_shared.folders import settings_folder
from sixmax_shared.names import clean_name
from sixmax_shared.protocol.addresses import server_url
from sixmax_shared.table_file import suggestion
from sixmax_shared.table_rules import SPEEDS, Speed
from sixmax_shared.text_files import read_text
from sixmax_shared.toml_text import load_toml

VERSION = 1
MAX_BYTES = 2**20
TextSize = Literal["normal", "large", "larger"]
TEXT_SIZES: tuple[TextSize, ...] = get_args(TextSize)
_WORDS = {"speed": SPEEDS, "text_size": TEXT_SIZES}
_TEXTS: dict[str, Callable[[str], str]] = {"name": clean_name, "address": server_url}


class Settings(msgspec.Struct, frozen=True):
    name: str = ""
    speed: Speed = "normal"
    four_colour: bool = False
    big_blinds: bool = False
    sound: bool = True
    reduced_motion: bool = False
    text_size: TextSize = "normal"
    hint: bool = True
    hud: bool = False
    address: str = ""  # The last typed one that led to a table.


class SettingsFile:
    """A file that cannot be read whole is never written over: `problem` says what is wrong."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.values = Settings()
        self.problem: str | None = None
        self._read()

    @classmethod
    def of_user(cls) -> Self:
        return cls(settings_folder() / "settings.toml")

    def change(self, **changes: Any) -> None:
        """Takes effect at once, even if it cannot be saved."""
        wanted = replace(self.values, **changes)
        if wanted == self.values:
            return
        self._read()  # Another copy of the game may have changed other settings.
        stored, self.values = replace(self.values, **changes), wanted
        if self.problem:
            return
        fields = {"version": VERSION, **asdict(stored)}
        text = "".join(f"{k} = {json.dumps(v, ensure_ascii=False)}\n" for k, v in fields.items())
        draft = self.path.with_suffix(f".{os.getpid()}.tmp")
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            draft.write_text(text, encoding="utf-8")
            draft.replace(self.path)
        except OSError as error:
            self.problem = f"{self.path}: settings cannot be saved: {error.strerror}."

    def _read(self) -> None:
        self.problem = None
        if not os.path.lexists(self.path):
            return
        try:
            data = load_toml(read_text(self.path, MAX_BYTES))
        except InputError as error:
            faults = [str(error)]
        except (ValueError, RecursionError) as error:
            faults = [f"{self.path}: is not valid TOML: {error}"]
        else:
            faults = [f"{self.path}: {why}" for k, v in data.items() if (why := self._take(k, v))]
        if faults:
            self.problem = (
                f"{faults[0].rstrip('.?')}. Until that is put right, no setting is saved."
            )

    def _take(self, typed: str, value: object) -> str | None:
        """Returns what is wrong with the setting, if anything."""
        key = "_".join(typed.lower().replace("-", " ").split())
        if key == "version":
            if not isinstance(value, int):
                return f"version: must be a whole number without quotes, not {value!r}"
            return None if value == VERSION else f"format {value!r} needs a newer Sixmax"
        if key not in Settings.__struct_fields__:
            return f"there is no setting {typed!r}{suggestion(key, Settings.__struct_fields__)}"
        if key in _TEXTS:
            if not isinstance(value, str):
                return f"{key}: must be in quotes, not {value!r}"
            try:
                value = _TEXTS[key](value) if value.strip() else ""
            except SixmaxError as error:
                return f"{key}: {error}"
        elif key in _WORDS:
            value = str(value).strip().lower()
            if value not in _WORDS[key]:
                return f"{key}: {value!r} is not offered{suggestion(value, _WORDS[key])}"
        elif not isinstance(value, bool):
            return f"{key}: must be true or false, not {value!r}"
        self.values = replace(self.values, **{key: value})
        return None

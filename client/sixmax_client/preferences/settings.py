"""The player's remembered settings."""

import re
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, Literal, Self, get_args

import msgspec
from msgspec.structs import asdict, replace

from sixmax_client.preferences.bet_sizes import DEFAULT_PRESETS, read_presets
from sixmax_shared.config.names import tidy_name
from sixmax_shared.config.table_file import MAX_LEVELS, MAX_REENTRIES
from sixmax_shared.errors import InputError, SixmaxError
from sixmax_shared.files.folders import settings_folder
from sixmax_shared.files.typed_values import shown, suggestion, word_of
from sixmax_shared.files.user_file import read_user_file, version_problem, write_user_file
from sixmax_shared.protocol.addresses import server_url
from sixmax_shared.rules.games import GAMES
from sixmax_shared.rules.table_rules import (
    MAX_ENTRANTS,
    MAX_SEATS,
    MIN_SEATS,
    SPEEDS,
    Speed,
    TableRules,
    Tiebreak,
)

VERSION = 1
_MAX_TEXT = 300  # Characters. A host name has at most 253.
TextSize = Literal["normal", "large", "larger"]
TEXT_SIZES: tuple[TextSize, ...] = get_args(TextSize)
FELTS = ("green", "blue", "red", "purple", "grey")
AVATARS = (
    *("auto", "fox", "owl", "bear", "cat", "wolf", "panda", "lion"),
    *("rabbit", "frog", "tiger", "penguin", "dog", "koala", "monkey"),
)
_CHOICES = {
    "felt": FELTS,
    "avatar": AVATARS,
    "speed": SPEEDS,
    "text_size": TEXT_SIZES,
    "game": tuple(GAMES),
    "tiebreak": get_args(Tiebreak),
}
_TEXT_PARSERS: dict[str, Callable[[str], str]] = {"name": tidy_name, "address": server_url}


def _read_count(least: int, most: int, value: object) -> int:
    if isinstance(value, bool) or not isinstance(value, int) or not least <= value <= most:
        raise InputError(f"must be a whole number from {least} to {most}, not {shown(value)}")
    return value


def _read_presets(value: object) -> tuple[str, ...]:
    if isinstance(value, str):
        value = re.split(r"(?<![0-9]),|,(?![0-9])|;", value)  # Not at a decimal comma.
    if not isinstance(value, list) or not all(isinstance(each, str) for each in value):
        raise InputError(f'must be sizes in quotes, such as ["3x", "1/2"], not {shown(value)}')
    return read_presets(value)


_READERS: dict[str, Callable[[object], object]] = {
    "volume": partial(_read_count, 0, 100),
    "presets": _read_presets,
    "entrants": partial(_read_count, MIN_SEATS, MAX_ENTRANTS),
    "late_levels": partial(_read_count, 0, MAX_LEVELS),
    "reentries": partial(_read_count, 0, MAX_REENTRIES),
    "break_levels": partial(_read_count, 0, MAX_LEVELS),
}


class Settings(msgspec.Struct, frozen=True):
    name: str = ""
    speed: Speed = "normal"
    four_colour: bool = False
    big_blinds: bool = False
    sound: bool = True
    reduced_motion: bool = False
    text_size: TextSize = "normal"
    hint: bool = True  # The tips on the first hand.
    hud: bool = False
    clock: bool = True  # In games against the bots.
    address: str = ""  # The last one that was typed, and led to a table.
    game: str = "holdem"  # With `tiebreak`, the last game started from the first screen.
    tiebreak: Tiebreak = "split"
    chances: bool = False  # Show the odds of the marked discard. This does not count as practice.
    advice: bool = False  # Show the coach's hint in hold'em.
    reveal: bool = False  # Show the bots' cards after each hand.
    volume: int = 100  # In percent, while `sound` is on.
    felt: str = "green"
    avatar: str = "auto"  # The name then decides.
    presets: tuple[str, ...] = DEFAULT_PRESETS
    entrants: int = MAX_SEATS  # With the next three, the last field that was started from a form.
    late_levels: int = TableRules().late_levels
    reentries: int = 0
    break_levels: int = 0

    def practises(self, draws: bool) -> bool:
        return self.reveal or (self.advice and not draws)


class SettingsFile:
    """A file that cannot be read whole is never written over: `problem` says what is wrong."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.values = Settings()
        self.problem: str | None = None
        self._overridden: dict[str, object] = {}  # For each, the value to save instead.
        self._read()

    @classmethod
    def of_user(cls) -> Self:
        return cls(settings_folder() / "settings.toml")

    def override(self, **changes: Any) -> None:
        """For this run only."""
        self._overridden = {key: getattr(self.values, key) for key in changes} | self._overridden
        self.values = replace(self.values, **changes)

    def change(self, **changes: Any) -> None:
        """Takes effect at once, even if it cannot be saved."""
        wanted = replace(self.values, **changes)
        if wanted == self.values:
            return
        self._overridden = {k: v for k, v in self._overridden.items() if k not in changes}
        self.values = replace(self.values, **self._overridden)
        self._read()  # Another copy of the game may have changed other settings.
        stored, self.values = replace(self.values, **changes), wanted
        if self.problem:
            return
        try:
            write_user_file(self.path, {"version": VERSION, **asdict(stored)})
        except OSError as error:
            self.problem = f"{self.path}: settings cannot be saved: {error.strerror}."

    def _read(self) -> None:
        self.problem = None
        try:
            data = read_user_file(self.path)
        except InputError as error:
            problems = [str(error)]
        else:
            problems = [
                f"{self.path}: {why}" for k, v in data.items() if (why := self._read_key(k, v))
            ]
        if problems:
            self.problem = (
                f"{problems[0].rstrip('.?')}. Until that is put right, no setting is saved."
            )

    def _read_key(self, typed: str, value: object) -> str | None:
        """Returns what is wrong with the setting, if anything."""
        key = word_of(typed)
        if key == "version":
            return version_problem(value, VERSION)
        if key not in Settings.__struct_fields__:
            return (
                f"there is no setting {shown(typed)}{suggestion(key, Settings.__struct_fields__)}"
            )
        if key in _TEXT_PARSERS:
            if not isinstance(value, str):
                return f"{key}: must be in quotes, not {shown(value)}"
            if len(value) > _MAX_TEXT:
                return f"{key}: {shown(value)} is too long"
            try:
                value = _TEXT_PARSERS[key](value) if value.strip() else ""
            except SixmaxError as error:
                return f"{key}: {error}"
        elif key in _READERS:
            try:
                value = _READERS[key](value)
            except InputError as error:
                return f"{key}: {error}"
        elif key in _CHOICES:
            word = word_of(value) if isinstance(value, str) else ""
            if word not in _CHOICES[key]:
                return f"{key}: {shown(value)} is not offered{suggestion(word, _CHOICES[key])}"
            value = word
        elif not isinstance(value, bool):
            return f"{key}: must be true or false, not {shown(value)}"
        self.values = replace(self.values, **{key: value})
        return None

"""The personas that the player has saved."""

from pathlib import Path
from typing import Self

from msgspec.structs import asdict

from sixmax_shared.config.personas import Persona, persona_named, read_personas
from sixmax_shared.errors import InputError
from sixmax_shared.files.folders import settings_folder
from sixmax_shared.files.typed_values import shown, suggestion, word_of
from sixmax_shared.files.user_file import read_user_file, version_problem, write_user_file

VERSION = 1
_KEYS = ("version", "personas")


class SavedPersonas:
    """A file that cannot be read whole is never written over: `problem` says what is wrong."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / "personas.toml"
        self.personas: list[Persona] = []
        self.problem: str | None = None
        self._read()

    @classmethod
    def of_user(cls) -> Self:
        return cls(settings_folder())

    def save(self, persona: Persona) -> None:
        """In place of any of that name. Raises InputError."""
        self._write([*self._others(persona.name), persona])

    def delete(self, name: str) -> None:
        self._write(self._others(name))

    def _others(self, name: str) -> list[Persona]:
        self._read()  # Another copy of the game may have saved some.
        if self.problem:
            raise InputError(self.problem)
        named = persona_named(name, self.personas)
        return [each for each in self.personas if each is not named]

    def _write(self, personas: list[Persona]) -> None:
        personas.sort(key=lambda each: each.name.casefold())
        tables = {
            name: {trait: round(value, 6) for trait, value in asdict(traits).items()}
            for name, traits, *_ in personas
        }
        try:
            write_user_file(self.path, {"version": VERSION, "personas": tables})
        except OSError as error:
            raise InputError(f"{self.path}: personas cannot be saved: {error.strerror}.") from None
        self.personas = personas

    def _read(self) -> None:
        self.personas, self.problem = [], None
        try:
            for typed, value in read_user_file(self.path).items():
                if (key := word_of(typed)) not in _KEYS:
                    hint = suggestion(key, _KEYS)
                    raise InputError(f"{self.path}: there is no key {shown(typed)}{hint}")
                if key == "personas":  # Those before a mistake are kept.
                    self.personas += read_personas(f"{self.path}: {key}", value, _KEYS)
                elif problem := version_problem(value, VERSION):
                    raise InputError(f"{self.path}: {problem}")
        except InputError as error:
            stop = "" if str(error).endswith((".", "?")) else "."
            self.problem = f"{error}{stop} Until that is put right, no persona is saved."

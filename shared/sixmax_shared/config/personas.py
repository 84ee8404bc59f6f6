"""Bots' traits, and personas that have their own: how they are written in a spec, and in a file."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import asdict

from sixmax_shared.config.look_alikes import looks_like_you
from sixmax_shared.config.names import is_blank, name_key, tidy_name
from sixmax_shared.errors import InputError, RefusedError
from sixmax_shared.files.typed_values import read_number, shortened, shown, suggestion, word_of

LEAST, MOST = 0, 10


class Traits(Struct, frozen=True):
    """Each from 0 to 10. At 5, the first three lean neither way."""

    aggression: float = 5
    bluff: float = 5
    modesty: float = 5
    talent: float = 5


TRAITS = Traits.__struct_fields__


def read_traits(where: str, given: Iterable[tuple[str, object]]) -> Traits:
    values: dict[str, float] = {}
    for typed, value in given:
        if (trait := word_of(typed)) not in TRAITS:
            raise InputError(
                f"{where}: there is no trait {shown(typed)}{suggestion(trait, TRAITS)}"
            )
        if trait in values:
            raise InputError(f"{where}, {trait}: is given twice")
        values[trait] = read_number(f"{where}, {trait}", value, LEAST, MOST)
    return Traits(**values)


CUSTOM, EXPERT, MASTER = "custom", "expert", "master"
TILTING_STYLES = ("safe", "average", "aggressive", CUSTOM)
"""The styles whose play follows their morale."""
_STYLES = (*TILTING_STYLES, EXPERT, "caller", "random")
"""No persona has these names. A stored one may be called Master, and then takes that name."""
_NUMBER = re.compile(r"[-+]?([0-9]{1,20}(\.[0-9]*)?|\.[0-9]+)")


class Persona(NamedTuple):
    """`style` is what the other players are told. Without a name, it is given one as it sits."""

    name: str
    traits: Traits
    style: str = CUSTOM
    about: str = ""

    @property
    def spec(self) -> str:
        """Includes the traits, so that a saved game does not need the persona's file."""
        values = ",".join(f"{key}={written(value)}" for key, value in asdict(self.traits).items())
        return f"{CUSTOM}:{values}" + f"@{self.name}" * bool(self.name)


class BotCatalog(NamedTuple):
    """The characters that a player can choose from."""

    presets: Mapping[str, Traits] = {}  # By style.
    cast: Mapping[str, Persona] = {}  # By name, which is the spec.
    lineups: Mapping[str, tuple[str, ...]] = {}  # By level.
    personas: tuple[Persona, ...] = ()  # From the table file.
    regulars: Mapping[str, tuple[Persona, ...]] = {}  # By level: the rest of a large field.


def written(value: float) -> str:
    return f"{value:.6f}".rstrip("0").rstrip(".")


def is_custom(text: str) -> bool:
    return text.partition(":")[0].strip().lower() == CUSTOM


def read_custom(text: str) -> Traits:
    """From such as `custom:aggression=8,bluff=3`."""
    parts = (part.strip() for part in text.partition(":")[2].split(","))
    return read_traits(CUSTOM, map(_trait_and_value, filter(None, parts)))


def persona_in(spec: str) -> Persona | None:
    """The one whose `spec` this is."""
    traits, _, name = spec.partition("@")
    return Persona(name, read_custom(traits)) if is_custom(traits) else None


def persona_named(name: str, personas: Iterable[Persona]) -> Persona | None:
    """A file may hold names that differ only in what cannot be seen: the nearer one is meant."""
    key = name_key(name)
    same = [each for each in personas if name_key(each.name) == key and name.strip()]
    return min(same, key=lambda each: each.name.casefold() != name.casefold(), default=None)


def persona_name(typed: str) -> str:
    """For a new persona. Refuses a name that a reader would take for a style or for the player."""
    name = _stored_name(typed)
    if is_blank(name):
        raise InputError("a name needs at least one character that can be seen")
    _check_reserved(name, "you" if looks_like_you(name) else name_key(name), (*_STYLES, MASTER))
    return name


def _stored_name(typed: str) -> str:
    try:
        name = tidy_name(typed)
    except RefusedError as error:
        raise InputError(str(error).rstrip(".").replace("A name", "a name")) from None
    _check_reserved(name, name.lower(), _STYLES)
    return name


def _check_reserved(name: str, lower: str, styles: Collection[str]) -> None:
    """Refuses a name that would be read as a style, a bot's spec, or the word You."""
    if lower in styles:
        raise InputError(f"{lower} is a built-in style; choose another name")
    if is_custom(lower) or lower.startswith(("fullhouse:", "cmd:")) or lower.endswith(".py"):
        raise InputError(f"{name} would be read as a bot's spec or file; choose another name")
    if lower == "you":
        raise InputError(f"{name} is what the game calls the player; choose another name")


def read_personas(where: str, value: object, outer: Collection[str] = ()) -> Iterator[Persona]:
    """A file's `[personas.NAME]` sections. `outer` are the keys that belong above them."""
    if not isinstance(value, dict):
        raise InputError(f"{where}: must be sections like [personas.Viktor], not {shown(value)}")
    seen: set[str] = set()
    for typed, section in value.items():
        place = f"{where}.{shortened(typed) if typed.isidentifier() else shown(typed)}"
        if not isinstance(section, dict):
            raise InputError(f"{place}: put each persona under a line like [personas.Viktor]")
        try:
            name = _stored_name(typed)
        except InputError as error:
            raise InputError(f"{place}: {error}") from None
        if name.casefold() in seen:
            raise InputError(f"{place}: is given twice")
        for key, held in section.items():
            if word_of(key) in outer:
                raise InputError(
                    f"{place}: {word_of(key)} is not a trait; move it above the personas"
                )
            if isinstance(held, dict):
                raise InputError(f'{place}: put a name with a dot in quotes: [personas."Dr. No"]')
        seen.add(name.casefold())
        yield Persona(name, read_traits(place, section.items()))


def _trait_and_value(part: str) -> tuple[str, float]:
    trait, equals, value = (each.strip() for each in part.partition("="))
    if not (equals and _NUMBER.fullmatch(value)):
        raise InputError(
            f"{CUSTOM}: {shown(part)} is not a trait with a number from {LEAST} to {MOST}; "
            f"write such as {CUSTOM}:aggression=8,bluff=3"
        )
    return trait, float(value) if "." in value else int(value)

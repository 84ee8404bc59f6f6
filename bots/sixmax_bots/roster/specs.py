"""The bots that can be asked for: by name, by traits, by the path of a file, or by a command."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from sixmax_bots.roster.characters import CAST, LINEUPS
from sixmax_bots.roster.commands import command_of, is_command, read_command
from sixmax_bots.roster.regulars import REGULARS, REGULARS_BY_LEVEL
from sixmax_shared.config.personas import (
    CUSTOM,
    BotCatalog,
    Persona,
    Traits,
    is_custom,
    persona_in,
    persona_named,
    read_custom,
)
from sixmax_shared.errors import InputError
from sixmax_shared.files.typed_values import shortened, shown, suggestion

STYLES = {
    "safe": "Plays few hands and seldom bluffs",
    "average": "Plays a steady, balanced game",
    "aggressive": "Plays many hands, and bets and bluffs often",
    "expert": "Plays soundly, and learns your habits",
    "master": "Solves heads-up pots, and gives little away",
    "caller": "Always checks or calls",
    "random": "Acts at random, whatever it holds",
}
PRESETS = {
    "safe": Traits(aggression=3, bluff=2, modesty=8, talent=3),
    "average": Traits(talent=3),
    "aggressive": Traits(aggression=8, bluff=8, modesty=2, talent=3),
    "expert": Traits(talent=10),
}
_FIELDS = {level: tuple(REGULARS[n] for n in names) for level, names in REGULARS_BY_LEVEL.items()}
CATALOG = BotCatalog(PRESETS, CAST, LINEUPS, regulars=_FIELDS)
_FULLHOUSE = "fullhouse:"


class BotFile(NamedTuple):
    path: Path
    fullhouse: bool

    @property
    def spec(self) -> str:
        return f"{_FULLHOUSE * self.fullhouse}{self.path}"

    @property
    def title(self) -> str:
        """Many bots are called bot.py, and are known by their folders."""
        plain = self.path.stem in ("bot", "main") and self.path.absolute().parent.name
        return plain or self.path.stem


def file_of(spec: str) -> BotFile | None:
    if is_command(spec):
        return None
    fullhouse = spec.lower().startswith(_FULLHOUSE)
    path = spec[len(_FULLHOUSE) * fullhouse :].strip()
    return BotFile(Path(path), fullhouse) if fullhouse or path.lower().endswith(".py") else None


def parse_spec(text: str, folder: Path = Path(), personas: Sequence[Persona] = ()) -> str:
    """The spec as it is written everywhere else. A file is looked for from `folder`, and a
    command runs there.

    A name is looked for among `personas`, in their order, and then in the cast.
    """
    if is_command(text.strip()):
        return read_command(text.strip(), folder).spec
    if file := file_of(text.strip()):
        path = (folder / file.path.expanduser()).absolute()
        if file.fullhouse and path.is_dir():
            path /= "bot.py"
        if not path.is_file():
            raise InputError(f"there is no bot file {shortened(str(path), 200)}")
        return file._replace(path=path).spec
    if is_custom(text):
        return Persona("", read_custom(text)).spec
    if persona := persona_named(text, personas):
        return persona.spec
    if member := persona_named(text, [*CAST.values(), *REGULARS.values()]):
        return member.name
    if (spec := text.strip().lower()) not in STYLES:
        known = [*STYLES, CUSTOM, *(each.name for each in personas), *CAST]
        if "=" in spec:
            raise InputError(f"there is no bot {shown(text.strip())}; traits follow '{CUSTOM}:'")
        hint = "; a bot's file ends in .py" if {"/", "\\", "."} & set(spec) else None
        raise InputError(f"there is no bot {shown(text.strip())}{hint or suggestion(spec, known)}")
    return spec


def persona_of(spec: str) -> Persona | None:
    """None for a bot that has no traits."""
    if spec in PRESETS:
        return Persona("", PRESETS[spec], spec)
    return CAST.get(spec) or REGULARS.get(spec) or persona_in(spec)


def style_of(spec: str) -> str:
    """What the other players are told of it."""
    if command_of(spec):
        return "Program"
    if file := file_of(spec):
        return "Fullhouse" if file.fullhouse else "Python"
    return persona.style if (persona := persona_of(spec)) else spec

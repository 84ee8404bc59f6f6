"""The opponents that the first screen can offer."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from sixmax_client.services import Services
from sixmax_client.ui.stepping import neighbour
from sixmax_shared.config.personas import CUSTOM, Traits, persona_in
from sixmax_shared.config.saved_personas import SavedPersonas
from sixmax_shared.rules.table_rules import MAX_ENTRANTS

_MAX_BOTS = MAX_ENTRANTS - 1

# The labels at the low and the high end of each trait's slider.
TRAIT_LABELS = {
    "aggression": ("calls", "raises"),
    "bluff": ("honest", "bluffs"),
    "modesty": ("loose", "careful"),
    "talent": ("novice", "expert"),
}


class Opponent(NamedTuple):
    """`kind` goes under the title. An opponent with no `traits` cannot be edited."""

    title: str
    kind: str
    about: str
    traits: Traits | None
    named: bool = False


class Opponents:
    """`given` are the specs that came with the command line or the last game."""

    def __init__(self, services: Services, saved: SavedPersonas, given: Iterable[str]) -> None:
        self.saved, self._services, self._given = saved, services, tuple(given)
        self.styles, self.cast = tuple(services.styles), services.catalog.cast
        regulars = services.catalog.regulars
        self._regulars = {each.name: each for level in regulars.values() for each in level}
        self.lineups = {
            level: _repeated((*first, *(each.name for each in regulars.get(level, ()))))
            for level, first in services.catalog.lineups.items()
        }
        """By level, each with enough for the largest field."""

    @property
    def own(self) -> tuple[str, ...]:
        """The player's personas and bot files."""
        personas = (each.spec for each in (*self.saved.personas, *self._services.catalog.personas))
        built_in = {*self.styles, *self.cast, *self._regulars}
        given = (spec for spec in self._given if spec not in built_in)
        return tuple(dict.fromkeys([*personas, *given]))

    def forget(self, spec: str) -> None:
        self._given = tuple(each for each in self._given if each != spec)

    def after(self, spec: str, by: int) -> str:
        return neighbour(list(dict.fromkeys([*self.styles, *self.cast, *self.own, spec])), spec, by)

    def level_of(self, specs: tuple[str, ...]) -> str | None:
        """The line-up that starts with these opponents."""
        levels = (level for level, lineup in self.lineups.items() if lineup[: len(specs)] == specs)
        return next(levels, None) if specs else None

    def filled(self, specs: Sequence[str]) -> list[str]:
        """These, and others for the largest field from the line-up that has the most of them."""
        levels = sorted(self.lineups, key=lambda level: level != "normal")
        lineups = (self.lineups[level] for level in levels)
        usual = max(lineups, key=lambda lineup: sum(s in lineup for s in specs), default=())
        others = [spec for spec in usual if spec in self.styles or spec not in specs]
        return [*specs, *others, *["average"] * _MAX_BOTS][:_MAX_BOTS]

    def describe(self, spec: str) -> Opponent:
        services, title = self._services, self._services.title_of(spec)
        if spec in self.styles:
            traits = services.catalog.presets.get(spec)
            return Opponent(title, "style", services.styles[spec], traits)
        if member := self.cast.get(spec):
            return Opponent(title, member.style, member.about, member.traits, True)
        if member := self._regulars.get(spec):
            return Opponent(title, member.style, _traits_line(member.traits), member.traits, True)
        if persona := persona_in(spec):
            name = persona.name or CUSTOM.capitalize()
            about = _traits_line(persona.traits)
            return Opponent(name, CUSTOM, about, persona.traits, bool(persona.name))
        kind = "program" if spec.startswith("cmd:") else "file"
        return Opponent(title, kind, "A bot of your own", None, True)


def _traits_line(traits: Traits) -> str:
    return ", ".join(f"{trait} {getattr(traits, trait):g}" for trait in TRAIT_LABELS).capitalize()


def _repeated(specs: tuple[str, ...]) -> tuple[str, ...]:
    return (specs * _MAX_BOTS)[:_MAX_BOTS]

"""The opponents that the first screen can offer."""

from collections.abc import Iterable
from typing import NamedTuple

from sixmax_client.services import Services
from sixmax_client.ui.stepping import neighbour
from sixmax_shared.config.personas import CUSTOM, Traits, persona_in
from sixmax_shared.config.saved_personas import SavedPersonas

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
        self.styles, self.lineups = tuple(services.styles), services.catalog.lineups
        self.cast = services.catalog.cast

    @property
    def own(self) -> tuple[str, ...]:
        """The player's personas and bot files."""
        personas = (each.spec for each in (*self.saved.personas, *self._services.catalog.personas))
        given = (spec for spec in self._given if spec not in (*self.styles, *self.cast))
        return tuple(dict.fromkeys([*personas, *given]))

    def forget(self, spec: str) -> None:
        self._given = tuple(each for each in self._given if each != spec)

    def after(self, spec: str, by: int) -> str:
        return neighbour(list(dict.fromkeys([*self.styles, *self.cast, *self.own, spec])), spec, by)

    def level_of(self, specs: tuple[str, ...]) -> str | None:
        """The line-up that starts with these opponents."""
        levels = (level for level, lineup in self.lineups.items() if lineup[: len(specs)] == specs)
        return next(levels, None) if specs else None

    def describe(self, spec: str) -> Opponent:
        services, title = self._services, self._services.title_of(spec)
        if spec in self.styles:
            traits = services.catalog.presets.get(spec)
            return Opponent(title, "style", services.styles[spec], traits)
        if member := self.cast.get(spec):
            return Opponent(title, member.style, member.about, member.traits, True)
        if persona := persona_in(spec):
            name = persona.name or CUSTOM.capitalize()
            values = (f"{trait} {getattr(persona.traits, trait):g}" for trait in TRAIT_LABELS)
            about = ", ".join(values).capitalize()
            return Opponent(name, CUSTOM, about, persona.traits, bool(persona.name))
        kind = "program" if spec.startswith("cmd:") else "file"
        return Opponent(title, kind, "A bot of your own", None, True)

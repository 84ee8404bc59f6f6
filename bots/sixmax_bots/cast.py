"""The bots' names. A name always belongs to the same style, so a player learns who is who."""

from collections.abc import Collection, Iterator, Sequence
from itertools import count

from sixmax_bots.specs import file_of, persona_of, style_of
from sixmax_shared.names import MAX_NAME, plain

# For those who come without a name. None is in the cast, whose names stand for their own traits.
_NAMES = {
    "safe": ("Mabel", "Hugh", "Noor", "Agnes", "Percy", "Yuki", "Olive"),
    "average": ("Priya", "Felix", "Clara", "Omar", "Nina", "Theo", "Greta"),
    "aggressive": ("Axel", "Kira", "Bruno", "Jett", "Carmen", "Duke", "Sasha"),
    "expert": ("Kenji", "Astrid", "Dmitri", "Lucia", "Anders", "Mei", "Rafael"),
    "custom": ("Quinn", "Rowan", "Sage", "Marlow", "Indy", "Wren", "Ellis"),
    "caller": ("Cal", "Polly", "Gus", "Dot", "Barney", "Winnie", "Ned"),
    "random": ("Ziggy", "Pip", "Juno", "Otto", "Fifi", "Milo", "Coco"),
}


def names_for(specs: Sequence[str], taken: Collection[str] = ()) -> list[str]:
    """A name for each spec, all different and none of them in `taken`, whatever its case."""
    used = {name.casefold() for name in taken}
    names = [""] * len(specs)
    # Those with names of their own choose first.
    for number, spec in sorted(enumerate(specs), key=lambda each: not _own_name(each[1])):
        names[number] = next(name for name in _names(spec) if name.casefold() not in used)
        used.add(names[number].casefold())
    return names


def title_of(spec: str) -> str:
    """What a menu calls it."""
    return _own_name(spec) or style_of(spec).capitalize()


def _own_name(spec: str) -> str:
    if file := file_of(spec):
        return _fit(file.title)
    return persona.name if (persona := persona_of(spec)) else ""


def _names(spec: str) -> Iterator[str]:
    names = (own,) if (own := _own_name(spec)) else _NAMES[style_of(spec)]
    yield from names
    for number in count(2):
        yield from (f"{name[: MAX_NAME - 4].strip()} {number}" for name in names)


def _fit(title: str) -> str:
    name = " ".join(plain(title).split())[: MAX_NAME - 4].strip()
    return name if any(map(str.isalnum, name)) and name.casefold() != "you" else "Bot"

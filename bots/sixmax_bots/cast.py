"""The bots' names. A name always belongs to the same style, so a player learns who is who."""

from collections.abc import Collection, Iterator, Sequence
from itertools import count

from sixmax_bots.specs import file_of
from sixmax_shared.names import MAX_NAME, plain

_CAST = {
    "safe": ("Edith", "Walter", "Ingrid", "Tomas", "Mabel", "Hugh", "Noor"),
    "average": ("Maya", "Oscar", "Priya", "Leo", "Hana", "Felix", "Clara"),
    "aggressive": ("Rex", "Zara", "Diego", "Roxy", "Axel", "Kira", "Bruno"),
    "caller": ("Cal", "Polly", "Gus", "Dot", "Barney", "Winnie", "Ned"),
    "random": ("Ziggy", "Pip", "Juno", "Otto", "Fifi", "Milo", "Coco"),
}


def names_for(specs: Sequence[str], taken: Collection[str] = ()) -> list[str]:
    """A name for each spec, all different and none of them in `taken`, whatever its case."""
    used = {name.casefold() for name in taken}
    names = []
    for spec in specs:
        names.append(name := next(name for name in _names(spec) if name.casefold() not in used))
        used.add(name.casefold())
    return names


def title_of(spec: str) -> str:
    """What a menu calls it."""
    return _fit(file.title) if (file := file_of(spec)) else spec.capitalize()


def _names(spec: str) -> Iterator[str]:
    file = file_of(spec)
    names = (_fit(file.title),) if file else _CAST[spec]
    yield from names
    for number in count(2):
        yield from (f"{name} {number}" for name in names)


def _fit(title: str) -> str:
    name = " ".join(plain(title).split())[: MAX_NAME - 4].strip()
    return name if any(map(str.isalnum, name)) and name.casefold() != "you" else "Bot"

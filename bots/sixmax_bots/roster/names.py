"""The bots' names. A name always belongs to the same style, so a player learns who is who."""

from collections.abc import Collection, Iterator, Sequence
from itertools import count

from sixmax_bots.roster.commands import command_of
from sixmax_bots.roster.specs import file_of, persona_of, style_of
from sixmax_shared.config.look_alikes import look_alike, looks_like_you
from sixmax_shared.config.names import MAX_NAME, is_blank, plain, visible_text

# Enough for the largest field.
_MASTERS = """
    Magnus Irina Hiro Selma Tariq Vera Lorenzo Aldo Brigid Caspian Dagny Eamon Farah Gideon Halina
    Ilya Jorunn Kaito Leonie Marius Nasrin Orson Philippa Quentin Rosalind Stellan Tatiana Ulrich
    Vivian Wolfgang Ximena Yusuf Zelda Ansel Bettina Cormac Daria Evander Fenna Gustav Hanne Isidor
    Jelena Kasimir Liesel Mansur Nerys Octavia Piers Runa Silvio Thea Umberto Vesna Wanda Xavier
    Yelena Zeno Aurelio Blythe
"""
# For bots that have no name of their own. None of these is a character's name.
_NAMES = {
    "safe": ("Mabel", "Hugh", "Noor", "Agnes", "Percy", "Yuki", "Olive"),
    "average": ("Priya", "Felix", "Clara", "Omar", "Nina", "Theo", "Greta"),
    "aggressive": ("Axel", "Kira", "Bruno", "Jett", "Carmen", "Duke", "Sasha"),
    "expert": ("Kenji", "Astrid", "Dmitri", "Lucia", "Anders", "Mei", "Rafael"),
    "master": tuple(_MASTERS.split()),
    "custom": ("Quinn", "Rowan", "Sage", "Marlow", "Indy", "Wren", "Ellis"),
    "caller": ("Cal", "Polly", "Gus", "Dot", "Barney", "Winnie", "Ned"),
    "random": ("Ziggy", "Pip", "Juno", "Otto", "Fifi", "Milo", "Coco"),
}


def names_for(specs: Sequence[str], taken: Collection[str] = ()) -> list[str]:
    """A name for each spec, none of which can pass for another or for one in `taken`."""
    used = list(taken)
    names = [""] * len(specs)
    untried = {spec: _candidates(spec) for spec in specs}
    # Those with names of their own choose first.
    for number, spec in sorted(enumerate(specs), key=lambda each: not _own_name(each[1])):
        free = (name for name in untried[spec] if not any(look_alike(name, u) for u in used))
        names[number] = next(free)
        used.append(names[number])
    return names


def title_of(spec: str) -> str:
    """What a menu calls it."""
    return _own_name(spec) or style_of(spec).capitalize()


def _own_name(spec: str) -> str:
    if source := file_of(spec) or command_of(spec):
        return _name_from(source.title)
    persona = persona_of(spec)
    name = persona.name if persona else ""
    return "" if is_blank(name) or looks_like_you(name) else name


def _candidates(spec: str) -> Iterator[str]:
    names = (own,) if (own := _own_name(spec)) else _NAMES[style_of(spec)]
    yield from names
    for number in count(2):
        yield from (f"{name[: MAX_NAME - 4].strip()} {number}" for name in names)


def _name_from(title: str) -> str:
    name = " ".join(plain(title).split())[: MAX_NAME - 4].strip()
    readable = any(map(str.isalnum, visible_text(name)))
    return name if readable and not looks_like_you(name) else "Bot"

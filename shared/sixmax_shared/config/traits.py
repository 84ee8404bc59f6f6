"""What sets one bot's character apart from another's."""

from collections.abc import Iterable

from msgspec import Struct

from sixmax_shared.errors import InputError
from sixmax_shared.files.typed_values import read_number, shown, suggestion, word_of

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

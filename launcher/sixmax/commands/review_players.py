"""Finds whose hands in a file `sixmax review` is asked about."""

import re
from collections import Counter
from collections.abc import Sequence
from difflib import get_close_matches

from sixmax.reports.columns import plain
from sixmax_shared.errors import InputError
from sixmax_shared.hands.hand_record import HandRecord
from sixmax_shared.review.recorded import seen_by, sole_known

_LISTED = 15


def hands_of(
    hands: Sequence[HandRecord], typed: str | None, source: str
) -> tuple[str, dict[int, HandRecord]]:
    """The player's name, and by their place among `hands` those that the player was dealt."""
    names = Counter(each.name for hand in hands for each in hand.start.players)
    name = sole_known(hands) if typed is None else _named(typed, list(names))
    if name is not None:
        return name, {at: own for at, hand in enumerate(hands) if (own := seen_by(hand, name))}
    if typed and (found := re.fullmatch("p([1-9][0-9]?)", typed.lower())):
        seat = int(found[1]) - 1
        if seated := {
            at: hand._replace(player=hand.start.players[seat].player)
            for at, hand in enumerate(hands)
            if seat < len(hand.start.players)
        }:
            return found[0], seated
    known = [each for each, _ in names.most_common()]
    near = [each for each in known if typed and typed.casefold() in each.casefold()]
    near += get_close_matches(typed or "", known, cutoff=0.7)
    listed = ", ".join(list(dict.fromkeys(near + known))[:_LISTED])
    more = f" and {len(known) - _LISTED:,} more" if len(known) > _LISTED else ""
    if typed is None:
        problem = f"{source}: say whose decisions to review, with --player"
    else:
        problem = f"--player: {source} has no player {typed!r}"
    raise InputError(plain(f"{problem}; it has {listed}{more}"))


def _named(typed: str, names: Sequence[str]) -> str | None:
    """In any letter case, if that leaves no doubt."""
    alike = [each for each in names if each.casefold() == typed.casefold()]
    return typed if typed in names else alike[0] if len(alike) == 1 else None

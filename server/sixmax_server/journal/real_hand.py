"""What a game's journal knows of a hand that is to be played again."""

from collections.abc import Mapping
from contextlib import closing
from itertools import takewhile
from pathlib import Path

from sixmax_server.journal.file import JournalFile
from sixmax_server.table.restaging import dealt_from
from sixmax_shared.cards.card import face_up
from sixmax_shared.errors import StoreError
from sixmax_shared.review.practice import Deal, PastDecision, discards_first
from sixmax_shared.rules import events as ev


def read_real_hand(journal: Path, past: PastDecision) -> tuple[Deal, Mapping[int, str]] | None:
    """The cards, and the bots' specs by player.

    None without the journal, and for a hosted game: a host must not see what others mucked.
    """
    start = past.hand.start
    try:
        with closing(JournalFile(journal)) as file:
            events = [e.event for e in file.read() if e.table in (0, start.table) and not e.to]
    except (StoreError, OSError):
        return None
    opening = events[0] if events else None
    if not isinstance(opening, ev.TableOpened) or opening.hosted or start not in events:
        return None
    later = events[events.index(start) :]
    deck = next((each.cards for each in later if isinstance(each, ev.DeckShuffled)), None)
    deal = dealt_from(start, deck) if deck else None
    if deal is None or deal.holes[past.seat] != past.dealt:
        return None
    holes = dict(deal.holes)
    for each in takewhile(lambda event: not isinstance(event, ev.HandEnded), later):
        if isinstance(each, ev.Discarded) and each.seat != past.seat:
            holes[each.seat] = discards_first(holes[each.seat], face_up(each.cards))
    specs = {each.player: each.bot for each in start.players if each.bot}
    return deal._replace(holes=holes), specs | {
        e.player: e.spec for e in events if isinstance(e, ev.Hired)
    }

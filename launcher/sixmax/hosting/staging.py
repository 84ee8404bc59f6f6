"""Finds the cards and the bots with which a hand is played again."""

import contextlib
import secrets
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from sixmax.hosting.saved_games import SavedGames
from sixmax_bots.coach.likely_cards import likely_holes
from sixmax_bots.roster.characters import CAST
from sixmax_bots.roster.names import title_of
from sixmax_bots.roster.specs import STYLES, file_of, style_of
from sixmax_client.services import Retry
from sixmax_server.decks import fresh_secret, seeded_decks
from sixmax_server.journal.file import JournalFile
from sixmax_server.table.restaging import Part, dealt_from, restage, stacked_deck
from sixmax_shared.config.saved_personas import SavedPersonas
from sixmax_shared.errors import StoreError
from sixmax_shared.hands.metadata import told_apart
from sixmax_shared.review.practice import Deal, Drill, known_in
from sixmax_shared.rules import events as ev

STAND_IN = "expert"


class Truth(NamedTuple):
    deal: Deal
    specs: Mapping[int, str]  # By player.


def staged(retry: Retry, specs: Iterable[str]) -> list[ev.Entry]:
    """The practice table's events up to the decision. A bot may be known by name among `specs`."""
    drill, truth = retry.drill, _truth(retry.drill)
    seen, whole = known_in(drill.so_far), truth.deal if truth else known_in(drill.whole)
    known = Deal({drill.seat: whole.holes[drill.seat]}, seen.board) if retry.fresh else whole
    play = drill.so_far if retry.fresh else drill.whole
    guessed = likely_holes(drill, play, known, retry.seed)
    deal = Deal({**known.holes, **guessed}, known.board)
    deck = stacked_deck(drill.hand.start, deal, seeded_decks(retry.seed)(0))
    cast, stand_ins = _cast(retry, truth, list(specs))
    same_cards = len(known.board) - len(seen.board)
    notice = ev.Restaged(tuple(sorted(guessed)), same_cards, stand_ins, drill.hand.decimals)
    return restage(drill, deck, cast, notice, secrets.token_hex(8), retry.speed, fresh_secret)


def _truth(drill: Drill) -> Truth | None:
    """From the journal, while there is one. What other people mucked stays hidden from a host."""
    hand = drill.hand
    if not hand.game.isalnum():  # Another's server may have named the game.
        return None
    try:
        with contextlib.closing(JournalFile(SavedGames().path(hand.game))) as file:
            events = [entry.event for entry in file.read()]
    except (StoreError, OSError):
        return None
    opening = events[0] if events else None
    if not isinstance(opening, ev.TableOpened) or opening.hosted or hand.start not in events:
        return None
    later = events[events.index(hand.start) :]
    deck = next((each.cards for each in later if isinstance(each, ev.DeckShuffled)), None)
    deal, seen = dealt_from(hand.start, deck or ()) if deck else None, known_in(drill.whole)
    if deal is None or deal.holes[drill.seat] != seen.holes[drill.seat]:
        return None
    specs = {each.player: each.bot for each in hand.start.players if each.bot}
    return Truth(deal, specs | {e.player: e.spec for e in events if isinstance(e, ev.Hired)})


def _cast(
    retry: Retry, truth: Truth | None, specs: list[str]
) -> tuple[dict[int, Part], tuple[int, ...]]:
    """By seat, and the seats of the stand-ins."""
    rivals = [each for each in retry.drill.hand.start.players if each.seat != retry.drill.seat]
    # "You" is what the table calls the player, and a file may have a rival of that name.
    own, _, *names = told_apart([retry.name, "You", *(each.name for each in rivals)])
    specs = [*specs, *(persona.spec for persona in SavedPersonas.of_user().personas), *CAST]
    cast, stand_ins = {retry.drill.seat: Part(own)}, []
    for rival, name in zip(rivals, names, strict=True):
        spec = truth.specs.get(rival.player) if truth else _recognised(rival, specs)
        if spec is None or ((file := file_of(spec)) and not file.path.is_file()):
            spec = STAND_IN
            stand_ins.append(rival.seat)
        cast[rival.seat] = Part(name, style_of(spec), spec)
    return cast, tuple(stand_ins)


def _recognised(rival: ev.Entrant, specs: list[str]) -> str | None:
    """A history has only a bot's name and style."""
    alike = (spec for spec in specs if (title_of(spec), style_of(spec)) == (rival.name, rival.bot))
    return next(alike, rival.bot if rival.bot in STYLES else None)

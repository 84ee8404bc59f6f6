"""Describes the unfinished game in a journal, for listing and resuming it."""

from collections.abc import Iterable

from msgspec.structs import replace

from sixmax_server.journal.file import JournalFile
from sixmax_shared.config.setup import LOOPBACK, Hosting, SavedGame, Setup
from sixmax_shared.rules import events as ev
from sixmax_shared.view.field import Field


def describe(file: JournalFile, label: str = "") -> SavedGame | None:
    """From the events alone, which hold no address or password. Raises StoreError.

    The player is the first person to sit, and `hand` is 0 before the first deal.
    """
    events = [entry.event for entry in file.outline(label)]
    if not (events and isinstance(opening := events[0], ev.TableOpened)):
        return None  # It was cut off before its first commit.
    seated: list[ev.PlayerSeated | ev.Registered]
    if opening.rules.entrants:  # One who re-enters registers twice.
        seated = [*{e.player: e for e in events if isinstance(e, ev.Registered)}.values()]
    else:
        seated = [event for event in events if isinstance(event, ev.PlayerSeated)]
    person = next((each for each in seated if each.bot is None), None)
    specs = {event.player: event.spec for event in events if isinstance(event, ev.Hired)}
    bots = tuple(specs.get(each.player, each.bot) for each in seated if each.bot)
    hand = next((event for event in reversed(events) if isinstance(event, ev.HandStarted)), None)
    players: Iterable[ev.PlayerSeated | ev.Registered | ev.Entrant] = (
        hand.players if hand else seated
    )
    stack = sum(each.stack for each in players if person and each.player == person.player)
    hosting = Hosting(opening.open_bots, LOOPBACK) if opening.hosted else None
    setup = Setup(person.name if person else "", bots, opening.rules, opening.speed, hosting)
    saved = SavedGame(
        opening.game_id, setup, hand.hand if hand else 0, stack, access_lost=opening.hosted
    )
    if opening.rules.entrants:
        return _with_field(saved, file.read(label), person.player if person else 0)
    return saved


def _with_field(saved: SavedGame, entries: Iterable[ev.Entry], player: int) -> SavedGame:
    """The latest hand shows only one table, so this takes every event."""
    field, specs, guests = Field(), dict[int, str](), set[int]()
    for event in (entry.event for entry in entries):
        if isinstance(event, ev.FieldEvent):
            field.apply(event)
        elif isinstance(event, ev.Hired):
            specs[event.player] = event.spec
        elif isinstance(event, ev.Admitted):
            guests.add(event.player)
    bots = (specs.get(s.player, s.bot) for s in field.left if s.bot and s.player not in guests)
    saved = replace(saved, entered=len(field.players), left=len(field.left), bots_left=(*bots,))
    if seat := field.players.get(player):
        return replace(saved, stack=seat.stack, place=field.rank_of(seat), out=seat.out)
    return saved

"""Describes the unfinished game in a journal, for listing and resuming it."""

from sixmax_server.journal.file import JournalFile
from sixmax_shared.config.setup import LOOPBACK, Hosting, SavedGame, Setup
from sixmax_shared.rules import events as ev


def describe(file: JournalFile, label: str = "") -> SavedGame | None:
    """From the events alone, which hold no address or password. Raises StoreError.

    The player is the first person to sit, and `hand` is 0 before the first deal.
    """
    events = [entry.event for entry in file.outline(label)]
    if not (events and isinstance(opening := events[0], ev.TableOpened)):
        return None  # It was cut off before its first commit.
    seated = [event for event in events if isinstance(event, ev.PlayerSeated)]
    person = next((each for each in seated if each.bot is None), None)
    specs = {event.player: event.spec for event in events if isinstance(event, ev.Hired)}
    bots = tuple(specs.get(each.player, each.bot) for each in seated if each.bot)
    hand = next((event for event in reversed(events) if isinstance(event, ev.HandStarted)), None)
    players: tuple[ev.PlayerSeated | ev.Entrant, ...] = hand.players if hand else tuple(seated)
    stack = sum(each.stack for each in players if person and each.player == person.player)
    hosting = Hosting(opening.open_bots, LOOPBACK) if opening.hosted else None
    setup = Setup(person.name if person else "", bots, opening.rules, opening.speed, hosting)
    return SavedGame(
        opening.game_id, setup, hand.hand if hand else 0, stack, access_lost=opening.hosted
    )

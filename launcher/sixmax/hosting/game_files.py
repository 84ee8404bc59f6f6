"""What the journals of `play`, `host` and `serve` say of their games."""

import contextlib
import secrets
from pathlib import Path

import msgspec
from msgspec.structs import replace

from sixmax_server.journal.file import JournalFile
from sixmax_shared.config.setup import LOOPBACK, Hosting, SavedGame, Setup
from sixmax_shared.errors import StoreError
from sixmax_shared.files.folders import data_folder, make_private_folder
from sixmax_shared.rules import events as ev
from sixmax_shared.store import PARTS

ACCESS_LOST = (
    "This game's address and password cannot be read, so only this machine can join it. "
    "To open it to your network: sixmax resume {} --bind :: --password TEXT"
)


def pack_setup(setup: Setup) -> bytes:
    return msgspec.json.encode(replace(setup, asked=frozenset()))


def stored_setup(file: JournalFile, label: str = "") -> Setup | None:
    """None for a game that was saved in format 1. Raises StoreError."""
    try:
        return msgspec.json.decode(data, type=Setup) if (data := file.setup(label)) else None
    except msgspec.DecodeError as error:
        raise file.damaged(error) from error


def describe(file: JournalFile, label: str = "") -> SavedGame | None:
    """From the events alone, which do not say who may enter. Raises StoreError.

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


def move_aside(path: Path) -> Path:
    """Moves a damaged journal, which nobody has open, to where it stops no game."""
    kept = data_folder() / "damaged" / f"{path.stem}-{secrets.token_hex(2)}{path.suffix}"
    try:
        make_private_folder(kept.parent)
        for part in reversed(PARTS):
            with contextlib.suppress(FileNotFoundError):
                path.with_name(path.name + part).rename(kept.with_name(kept.name + part))
    except OSError as error:
        raise StoreError(f"{path}: is damaged, and cannot be moved: {error.strerror}.") from None
    return kept

"""Deals a sitting of an arena's file again, to get the very events that its bots were sent."""

from collections.abc import Sequence
from functools import partial
from itertools import islice
from pathlib import Path
from typing import NamedTuple

import msgspec

from sixmax_server.arena.sitting_setup import HAND_FIELD, SETUP_FIELD, SittingSetup
from sixmax_server.decks import seeded_decks
from sixmax_server.redaction import redact_all
from sixmax_server.table.inputs import Halt, Resume, Sit, Start
from sixmax_server.table.table import Table
from sixmax_server.tournament.audience import Audience
from sixmax_server.tournament.director import Director
from sixmax_shared.cards.card import face_up
from sixmax_shared.errors import InputError, SixmaxError
from sixmax_shared.files.text_files import open_text
from sixmax_shared.formats.phh_file import Section, sections
from sixmax_shared.formats.phh_reading import parse_fields
from sixmax_shared.formats.reading import MAX_FILE_BYTES, FileHand, replay
from sixmax_shared.hands.bot_notes import BotNote, notes_in
from sixmax_shared.hands.hand_record import HandRecord
from sixmax_shared.hands.parsed_hand import Refused
from sixmax_shared.rules import events as ev
from sixmax_shared.rules.actions import Decision, Draw
from sixmax_shared.rules.table_rules import MAX_ENTRANTS

_DEALS = ev.HoleDealt, ev.BoardDealt, ev.Drew


class RecordedTurn(NamedTuple):
    hand: int  # In the file.
    step: int  # Among the hand's decisions, from 0.
    entry: int  # The index of its TurnStarted among the sitting's entries.
    player: int
    started: ev.TurnStarted
    decision: Decision
    notes: list[BotNote]
    retired_in: int | None  # The hand since which the table has played for the bot.

    @property
    def timed_out(self) -> bool:
        return any(note.kind == "timeout" for note in self.notes)


class RecordedSitting(NamedTuple):
    """From the start of a sitting to the end of one of its hands, which is `last`."""

    setup: SittingSetup
    entries: list[ev.Entry]
    turns: list[RecordedTurn]
    restarts: list[tuple[int, tuple[int, int]]]  # A player, and the hand and step where it ended.
    number: int
    last: HandRecord
    players: dict[str, int]  # Those of `last` in their order, by their names in the file.
    audience: Audience | None  # In a tournament of many tables.

    def turns_in_last(self, name: str) -> list[RecordedTurn]:
        return [t for t in self.turns if t.hand == self.number and t.player == self.players[name]]

    def style_of(self, name: str) -> str | None:
        return self.setup.styles[self.players[name] - 1]

    def sent_to(self, player: int, start: int, end: int) -> list[ev.Entry]:
        """What that player was sent of these entries."""
        entries = self.entries[start:end]
        own = self.audience.select(entries, player) if self.audience else entries
        return redact_all(own, player)


def read_sitting(path: Path, number: int) -> RecordedSitting:
    """`number` counts the file's hands from 1. Raises InputError."""
    found = _sections_up_to(path, number)
    first = at = number - len(found) + 1
    try:
        dealing = _Dealing(_setup_in(found[0]))
        for at, section in enumerate(found, first):
            hand = dealing.follow(section, at)
    except InputError as error:
        raise InputError(f"{path}: hand {at:,}: {error}") from None
    except (SixmaxError, LookupError, ValueError, ArithmeticError):
        raise InputError(f"{path}: hand {at:,}: {_Dealing.DIFFERS}") from None
    last = hand.record
    players = dict(zip((each.name for each in last.start.players), dealing.players, strict=True))
    played = dealing.entries, dealing.turns, dealing.restarts
    return RecordedSitting(dealing.setup, *played, number, last, players, dealing.audience)


def _sections_up_to(path: Path, number: int) -> list[Section]:
    """Those of this hand's sitting. No other hand is replayed, so a long file is quick."""
    found: list[Section] = []
    count = 0
    with open_text(path, MAX_FILE_BYTES) as text:
        for section in islice(sections(iter(text)), number):
            count += section.is_hand
            if SETUP_FIELD in section.fields or HAND_FIELD not in section.fields:
                found = found if section.problem else []
            found.append(section)
    if not count:
        raise InputError(f"{path}: is not a file of hands from `sixmax arena --out`")
    if count < number:
        raise InputError(f"--hand: {path} ends at hand {count:,}")
    for at, section in enumerate(found, number - len(found) + 1):
        if section.problem:
            raise InputError(f"{path}: hand {at:,}: {section.problem}")
    if HAND_FIELD not in found[-1].fields:
        raise InputError(
            f"{path}: hand {number:,} has no record of the bots' seeds. Play the match again with "
            "`sixmax arena --out` and the same --seed, or just view the hand with `sixmax replay`"
        )
    numbers = [section.fields.get(HAND_FIELD) for section in found]
    if numbers != list(range(1, len(found) + 1)) or SETUP_FIELD not in found[0].fields:
        raise InputError(
            f"{path}: some of the hands before hand {number:,} at its table are missing, and the "
            "bot's memory and random state depend on them: use the arena's whole file"
        )
    return found


def _setup_in(section: Section) -> SittingSetup:
    try:
        setup = msgspec.json.decode(str(section.fields[SETUP_FIELD]), type=SittingSetup)
    except msgspec.DecodeError as error:
        raise InputError(f"{SETUP_FIELD} is damaged: {error}") from None
    opening, rules = setup.opening, setup.opening.rules
    playable = rules.action_ms > 0 and rules.blinds and rules.stack >= rules.blinds[0].big > 0
    arenas = opening == ev.TableOpened(rules, "instant", seeded=True) and rules.format != "cash"
    fits = rules.entrants == 0 or rules.entrants == len(setup.names) <= MAX_ENTRANTS
    if not (playable and arenas and fits and len(setup.seeds) == len(setup.names)):
        raise InputError(f"{SETUP_FIELD} is damaged: no arena has such a table")
    return setup


class _Dealing:
    """A real table or director. It is given the file's decisions, and must deal its cards."""

    DIFFERS = (
        "it is not what its seed deals: the file was edited, or written by another version of "
        "Sixmax. Play the match again"
    )

    def __init__(self, setup: SittingSetup) -> None:
        self.setup = setup
        opening, decks = setup.opening, seeded_decks(setup.deck_seed)
        self._game: Table | Director
        if opening.rules.entrants:
            self._game, self.entries = Director.open(opening, decks)
        else:
            self._game, self.entries = Table.open(opening, decks)
        self.audience = self._game.audience if isinstance(self._game, Director) else None
        for name, style in zip(setup.names, setup.styles, strict=True):
            self.entries += self._game.handle(Sit(name, style), 0)
        self.entries += self._game.handle(Start(), 0)
        self.turns: list[RecordedTurn] = []
        self.restarts: list[tuple[int, tuple[int, int]]] = []
        self.players: list[int] = []  # Of the latest hand.
        self._retired: dict[int, tuple[int, int]] = {}  # By player: the hand and the step.
        self._begin = 0  # The latest hand's place among the entries.

    def follow(self, section: Section, number: int) -> FileHand:
        if isinstance(hand := replay(parse_fields(section.label, section.fields)), Refused):
            raise InputError(hand.reason)
        events = [entry.event for entry in hand.entries()]
        start, game = self._next_hand(), self._game
        table = game.tables[start.table] if isinstance(game, Director) else game
        play = partial(game.play, start.table) if isinstance(game, Director) else game.play
        self.players = players = [each.player for each in start.players]
        notes = notes_in(section.fields, len(players))
        ended = (note for note in notes if note.call == "restart")
        self.restarts += [(players[note.player], (number, note.step)) for note in ended]
        for note in (note for note in notes if note.call == "retire"):
            self._retired[players[note.player]] = number, note.step
        made = [each for each in events if isinstance(each, ev.Acted | ev.Discarded)]
        for step, event in enumerate(made):
            started, who = table.view.turn, start.players[event.seat]
            if started is None or started.seat != who.seat or table.view.hand != start:
                raise InputError(self.DIFFERS)
            decision = event.action if isinstance(event, ev.Acted) else Draw(face_up(event.cards))
            if isinstance(decision, Draw) != started.draw:
                raise InputError(self.DIFFERS)
            own = [note for note in notes if note[:3] == (step, event.seat, "decide")]
            since = self._retired.get(who.player)
            retired = since[0] if since and since < (number, step) else None
            at = self._place_of(started)
            turn = RecordedTurn(number, step, at, who.player, started, decision, own, retired)
            self.turns.append(turn)
            self.entries += play(None if turn.timed_out else decision)
            if (who.player, (number, step)) in self.restarts and game.view.running:
                # The game was paused while the bot's process started again.
                self.entries += game.handle(Halt(), 0) + game.handle(Resume(), 0)
        if _outline(self._dealt(start.table)) != _outline(events):
            raise InputError(self.DIFFERS)
        return hand

    def _next_hand(self) -> ev.HandStarted:
        for at in range(self._begin + 1, len(self.entries)):
            if type(start := self.entries[at].event) is ev.HandStarted and not self.entries[at].to:
                self._begin = at
                return start
        raise InputError(self.DIFFERS)

    def _place_of(self, turn: ev.TurnStarted) -> int:
        """It is the last entry, unless other tables have played since."""
        back = range(len(self.entries) - 1, 0, -1)
        return next(at for at in back if self.entries[at].event is turn)

    def _dealt(self, table: int) -> list[ev.Event]:
        """The latest hand, which must have ended."""
        hand = []
        for entry in (each for each in self.entries[self._begin :] if each.table == table):
            hand.append(entry.event)
            if type(entry.event) is ev.HandEnded:
                return hand
        raise InputError(self.DIFFERS)


def _outline(hand: Sequence[ev.Event]) -> list[object]:
    """What a file and a table say alike, although they number the seats differently."""
    cards = [event.cards for event in hand if isinstance(event, _DEALS)]
    paid = [event.paid for event in hand if isinstance(event, ev.Acted)]
    return [cards, paid, [event.stacks for event in hand if isinstance(event, ev.HandEnded)]]

"""Follows a game that is being played, for hints. Only what is new since the last one is read."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, suppress
from pathlib import Path

from sixmax_bots.coach.hero_view import HeroView
from sixmax_bots.strategy.common.hand_tracker import TrackerState
from sixmax_bots.strategy.common.opponent_model import SavedModel
from sixmax_shared.errors import StoreError
from sixmax_shared.formats.reading import with_turns
from sixmax_shared.hands.hand_record import HandRecord
from sixmax_shared.rules import events as ev
from sixmax_shared.view.checkpoints import Checkpoint, CheckpointFile


class CoachCheckpoint(Checkpoint):
    models: dict[int, SavedModel]
    opponents: dict[str, int]


class LiveGame:
    """`checkpoint_of` says where to keep what has been learnt in a game, by its id."""

    def __init__(self, checkpoint_of: Callable[[str], Path] | None = None) -> None:
        self._checkpoint_of = checkpoint_of
        self._checkpoints = CheckpointFile(CoachCheckpoint)
        self._hero = HeroView()
        self._read: tuple[object, Sequence[ev.Entry]] = None, ()  # (game, player), entries.

    def catch_up(self, entries: Sequence[ev.Entry], player: int, game: str) -> HeroView:
        # Cleared meanwhile, so that after an error the next call starts over.
        (read_for, read), self._read = self._read, (None, ())
        entries = list(entries)
        overlap = [each for each in read if entries and each.n >= entries[0].n]
        if read_for == (game, player) and overlap and entries[: len(overlap)] == overlap:
            new = entries[len(overlap) :]
        else:
            new = self._start_over(entries, game)
        for entry in new:
            if isinstance(event := entry.event, ev.HandStarted) and event.game == "holdem":
                self._hero.start(event, player)
            elif self._hero.tracker.view.hand:
                self._observe(event)
        self._read = (game, player), entries
        return self._hero

    def _start_over(self, entries: list[ev.Entry], game: str) -> list[ev.Entry]:
        """Learns from the hands before these entries, and returns those that are left to read."""
        self._hero = hero = HeroView()
        self._checkpoints.path = self._checkpoint_of(game) if self._checkpoint_of and game else None
        events = enumerate(entry.event for entry in entries)
        starts = [(event.hand, at) for at, event in events if isinstance(event, ev.HandStarted)]
        if not starts or entries[0].n == 1:
            return entries
        known, saved = 0, self._checkpoints.load()
        if saved and saved.view.hand and saved.view.hand.hand < starts[-1][0]:
            known, hero.opponents = saved.view.hand.hand, saved.opponents
            hero.tracker.restore(TrackerState(saved.view, saved.models))
        for hand in map(with_turns, _stored_hands(game, known, starts[0][0])):
            hero.start(hand.start, hand.player)
            for entry in hand.entries:
                self._observe(entry.event)
        return entries[next(at for hand, at in starts if hand > known) :]

    def _observe(self, event: ev.Event) -> None:
        hero = self._hero
        hero.observe(event)
        if self._checkpoints.is_due(event, hero.tracker.view):
            self._checkpoints.save(CoachCheckpoint(*hero.tracker.state(), hero.opponents))


def _stored_hands(game: str, after: int, before: int) -> Iterator[HandRecord]:
    """The hands between these two. A hint does without any that the history cannot give."""
    if not game or after + 1 >= before:
        return
    from sixmax_shared.history.history import History

    with suppress(StoreError), closing(History.of_user()) as history:
        for summary in reversed(history.hands(game, limit=history.count_hands(game))):
            if after < summary.number < before:
                with suppress(StoreError):
                    yield history.hand(summary.key)

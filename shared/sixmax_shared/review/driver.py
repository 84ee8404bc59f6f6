"""Has the coach review a file or a stored game, for the command and the window alike."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from contextlib import AbstractContextManager
from pathlib import Path
from typing import TYPE_CHECKING, Literal, NamedTuple

from msgspec.structs import replace

from sixmax_shared.hands.hand_record import HandRecord
from sixmax_shared.hands.parsed_hand import Label, Refused
from sixmax_shared.history.summaries import GameSummary
from sixmax_shared.review.coach import Coach, Progress
from sixmax_shared.review.reviews import Review, SkipReason
from sixmax_shared.rules.events import HoleDealt, Shown

if TYPE_CHECKING:
    from sixmax_shared.history.history import History

Step = Literal["reading", "grading"]
StepProgress = Callable[[Step], AbstractContextManager[Progress | None]]
_NAMED_OWNERS = 3


class LeftOut(NamedTuple):
    label: Label
    reason: SkipReason | str  # Or the error for which the file's reader refused it.


class Reviewed(NamedTuple):
    review: Review
    hands: Sequence[HandRecord]  # By `GradedDecision.index`, as are the labels.
    labels: Sequence[Label]
    player: str | None = None  # None for the viewer's own game. It may list several owners.
    unusable: Sequence[LeftOut] = ()  # Whoever's they were, these never reached the coach.
    damaged: int = 0  # Hands of the history that could not be read.

    @property
    def skipped(self) -> list[LeftOut]:
        """The player's hands that the coach could not grade."""
        return [LeftOut(self.labels[each.index], each.reason) for each in self.review.skipped]


class Candidate(NamedTuple):
    name: str
    hands: int  # In which their cards are known.


class NoPlayer(NamedTuple):
    """The player who was asked for is not there, or none was and the choice is not obvious."""

    names: list[str]  # Of everyone in a hand of the variant, the most hands first.
    candidates: list[Candidate]  # The most hands first.
    unusable: Sequence[LeftOut]


class Reviewer(NamedTuple):
    """`player` is a name in any letter case, or a seat such as p1. `prizes` replace the hands'."""

    coach: Coach
    progress: StepProgress
    player: str | None = None
    prizes: tuple[float, ...] = ()
    solve: bool = False  # Whether to wait for the solver.
    variant: str | None = None
    """Of recorded hands, since no figure mixes the two. By default hold'em, if there is any."""

    def review_file(self, path: Path) -> Reviewed | NoPlayer:
        from sixmax_shared.formats.collection import read_collection  # Slow to load.

        with self.progress("reading") as progress:
            read = [
                (each.label, each.reason if isinstance(each, Refused) else each.record)
                for each in read_collection(path, progress)
            ]
        return self._review_recorded(read)

    def review_game(self, history: "History", game: GameSummary) -> Reviewed | NoPlayer:
        """A game that was played here is its viewer's, and its review is cached."""
        from sixmax_shared.review.cache import ReviewCache

        hands = list(history.each_hand(game.id, game.name))
        if game.source or self.prizes:
            reviewer = self if game.source else self._replace(player=game.name)
            found = reviewer._review_recorded((_label(hand), hand) for hand in hands)
            if isinstance(found, NoPlayer):
                return found
        else:
            with self.progress("grading") as progress:
                review = ReviewCache(history, self.coach).review(game, progress, hands, self.solve)
            found = Reviewed(review, hands, [hand.start.hand for hand in hands])
        return found._replace(damaged=len(history.damaged_hands))

    def review_own(self, hands: Sequence[HandRecord]) -> Reviewed:
        """For hands that each name their `player`."""
        if self.prizes:
            hands = [with_prizes(hand, self.prizes) for hand in hands]
        with self.progress("grading") as progress:
            review = self.coach.review(hands, progress, self.solve)
        return Reviewed(review, hands, [hand.start.hand for hand in hands])

    def _review_recorded(
        self, read: Iterable[tuple[Label, HandRecord | str]]
    ) -> Reviewed | NoPlayer:
        labels, hands, unusable = [], [], []
        seen: set[tuple[str, str, str | None]] = set()
        read = list(read)
        found = {hand.start.game for _, hand in read if isinstance(hand, HandRecord)}
        variant = self.variant or ("holdem" if "holdem" in found else "draw")
        for label, hand in read:
            if isinstance(hand, HandRecord) and hand.origin:
                if (same := (hand.origin.site, hand.origin.id, hand.player_name)) in seen:
                    continue  # It was saved twice.
                seen.add(same)
            if isinstance(hand, str):
                unusable.append(LeftOut(label, hand))
            elif hand.start.game != variant:
                other = SkipReason.DRAW if variant == "holdem" else SkipReason.HOLDEM
                unusable.append(LeftOut(label, other))
            else:
                labels.append(label)
                hands.append(hand)
        counts = Counter(each.name for hand in hands for each in hand.start.players)
        names = [name for name, _ in counts.most_common()]
        player, own = self._whose(hands, names)
        if not own:
            known = _known(hands, HoleDealt, Shown).most_common()
            return NoPlayer(names, [Candidate(*each) for each in known], unusable)
        return self.review_own(list(own.values()))._replace(
            labels=[labels[index] for index in own], player=player, unusable=unusable
        )

    def _whose(
        self, hands: Sequence[HandRecord], names: Sequence[str]
    ) -> tuple[str | None, dict[int, HandRecord]]:
        """Who is reviewed, and their hands by index.

        Several owners are mostly one person, under a name for each site or evening, so each hand
        is then reviewed for its own.
        """
        owned = {index: hand for index, hand in enumerate(hands) if hand.player_name}
        owners = Counter(hand.player_name or "" for hand in owned.values())
        if self.player is not None:
            player = _match(self.player, names)
        elif len(owners) > 1:
            named = [name for name, _ in owners.most_common(_NAMED_OWNERS)]
            more = f" and {len(owners) - len(named):,} more" if len(owners) > len(named) else ""
            return ", ".join(named) + more, owned
        else:
            player = next(iter(owners), None) or _obvious_player(hands)
        return player, {} if player is None else hands_of(hands, player)


def hands_of(hands: Sequence[HandRecord], player: str) -> dict[int, HandRecord]:
    """By index: the hands of the player with this name, or failing that of a seat such as p1."""
    from sixmax_shared.formats.reading import as_own  # Slow to load.

    own = {
        index: as_own(hand, each.player)
        for index, hand in enumerate(hands)
        for each in reversed(hand.start.players)
        if each.name == player
    }
    if own or not (seat := re.fullmatch("p([1-9][0-9]?)", player)):
        return own
    return {
        index: hand._replace(player=hand.start.players[int(seat[1]) - 1].player)
        for index, hand in enumerate(hands)
        if int(seat[1]) <= len(hand.start.players)
    }


def with_prizes(hand: HandRecord, prizes: tuple[float, ...]) -> HandRecord:
    """For a file that does not give them."""
    first, *rest = hand.entries
    return hand._replace(entries=(replace(first, event=replace(hand.start, prizes=prizes)), *rest))


def _label(hand: HandRecord) -> Label:
    """As in the file that it came from."""
    return int(hand.origin.number) if hand.origin and hand.origin.number else hand.start.hand


def _match(typed: str, names: Sequence[str]) -> str | None:
    """The name in any letter case, if that leaves no doubt. What is no name may be a seat."""
    if typed in names:
        return typed
    alike = [each for each in names if each.casefold() == typed.casefold()] or [typed.lower()]
    return alike[0] if len(alike) == 1 else None


def _obvious_player(hands: Sequence[HandRecord]) -> str | None:
    """A player's own record has nobody else's cards at the deal."""
    known = _known(hands, HoleDealt) or _known(hands, Shown)
    return next(iter(known)) if len(known) == 1 else None


def _known(hands: Sequence[HandRecord], *kinds: type[HoleDealt | Shown]) -> Counter[str]:
    """By name: the hands in which events of these kinds give all of a player's cards."""
    known = Counter[str]()
    for hand in hands:
        events = (each.event for each in hand.entries if isinstance(each.event, kinds))
        seats = {each.seat for each in events if None not in each.cards}
        known.update(each.name for each in hand.start.players if each.seat in seats)
    return known

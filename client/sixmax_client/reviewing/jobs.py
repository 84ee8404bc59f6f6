"""What the window asks of the coach. The readers of files load only where a job is done."""

import pickle
from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from sixmax_client.reviewing.analysis import Tell, progress_of
from sixmax_shared.errors import InputError
from sixmax_shared.hands.hand_record import HandRecord
from sixmax_shared.history.summaries import GameSummary
from sixmax_shared.review.coach import Coach
from sixmax_shared.review.report_card import ReportCard
from sixmax_shared.review.reviews import Review
from sixmax_shared.rules.events import HoleDealt, Shown

ONLY_HOLDEM = "The coach knows only hold’em, so five-card draw has no review."
_GRADING = "Grading each decision"


class InHistory(NamedTuple):
    path: Path
    game: GameSummary


class AtHand(NamedTuple):
    """The player's own hands, of a game that the history does not have."""

    hands: tuple[HandRecord, ...]


Source = InHistory | AtHand | Path


class Candidate(NamedTuple):
    name: str
    hands: int  # With their cards known.


class Whose(NamedTuple):
    """The hands are nobody's own, and more than one player can be reviewed."""

    candidates: list[Candidate]


class Reviewed(NamedTuple):
    review: Review
    packed: tuple[bytes, ...]
    """The hands. Unpacking thousands at once would stall the window."""
    player: str | None = None  # Unless they are the viewer's own.
    unreadable: int = 0  # Hands of a file.
    damaged: int = 0  # Hands of the history.

    def hand(self, index: int) -> HandRecord:
        hand: HandRecord = pickle.loads(self.packed[index])
        return hand


def review(source: Source, player: str | None, coach: Coach, tell: Tell[Reviewed | Whose]) -> None:
    from sixmax_shared.formats.importing import Imported, read_hands
    from sixmax_shared.history.history import History
    from sixmax_shared.review.cache import Reviews

    if isinstance(source, AtHand):
        done = coach.review(source.hands, progress_of(_GRADING, tell))
        tell(Reviewed(done, _packed(source.hands)))
    elif isinstance(source, Path):
        read = list(read_hands(source, progress_of("Reading the file", tell)))
        hands = [each.hand for each in read if isinstance(each, Imported)]
        tell(_of_recorded(hands, len(read) - len(hands), player, coach, tell))
    else:
        game = source.game
        with closing(History(source.path)) as history:
            if game.source:
                made = _of_recorded(list(history.each_hand(game.id)), 0, player, coach, tell)
            else:
                done = Reviews(history, coach).of_game(game, progress_of(_GRADING, tell))
                made = Reviewed(done, _packed(history.each_hand(game.id, game.name)))
            damaged = len(history.passed_over)
            tell(made._replace(damaged=damaged) if isinstance(made, Reviewed) else made)


def report(path: Path, name: str | None, coach: Coach, tell: Tell[ReportCard]) -> None:
    from sixmax_shared.history.history import History
    from sixmax_shared.review.cache import Reviews

    with closing(History(path)) as history:
        Reviews(history, coach).report_card(name, progress_of("Reviewing games", tell), tell)


def _of_recorded(
    hands: Sequence[HandRecord],
    unreadable: int,
    player: str | None,
    coach: Coach,
    tell: Tell[Reviewed | Whose],
) -> Reviewed | Whose:
    from sixmax_shared.review.recorded import seen_by, sole_known

    holdem = [hand for hand in hands if hand.start.game == "holdem"]
    if not holdem:
        raise InputError(ONLY_HOLDEM if hands else "None of these hands can be replayed.")
    if (player := player or sole_known(holdem)) is None:
        known = Counter(name for hand in holdem for name in _with_known_cards(hand))
        if not known:
            raise InputError("These hands name nobody’s cards, so no decision can be judged.")
        if len(known) > 1:
            return Whose([Candidate(*each) for each in known.most_common()])
        [player] = known
    own = [seen for hand in hands if (seen := seen_by(hand, player))]
    done = coach.review(own, progress_of(_GRADING, tell))
    return Reviewed(done, _packed(own), player, unreadable)


def _with_known_cards(hand: HandRecord) -> list[str]:
    told = (each.event for each in hand.entries if isinstance(each.event, HoleDealt | Shown))
    seats = {each.seat for each in told if None not in each.cards}
    return [each.name for each in hand.start.players if each.seat in seats]


def _packed(hands: Iterable[HandRecord]) -> tuple[bytes, ...]:
    return tuple(map(pickle.dumps, hands))

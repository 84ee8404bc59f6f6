"""Reviews and hints: follows the game to each spot, asks an adviser, and grades the action."""

import threading
from collections.abc import Callable, Sequence
from pathlib import Path

from sixmax_bots.coach.expert_adviser import ExpertAdviser
from sixmax_bots.coach.grading import grade_action
from sixmax_bots.coach.hero_view import HeroView, is_chosen, skip_reason
from sixmax_bots.coach.live_game import LiveGame
from sixmax_bots.strategy.holdem.range_tracker import RangeTracker
from sixmax_shared.files.source_digest import source_digest
from sixmax_shared.formats.reading import with_turns
from sixmax_shared.hands.hand_record import HandRecord
from sixmax_shared.review.advice import Adviser
from sixmax_shared.review.coach import Progress
from sixmax_shared.review.reviews import GradedDecision, Hint, Review, Skipped, SkipReason
from sixmax_shared.rules import events as ev


class HoldemCoach:
    """A `sixmax_shared.review.coach.Coach`.

    `adviser` is made from the tracker of what the player has seen, and knows nothing else.
    `checkpoint_of` says where hints keep what they have learnt in a game, by its id.
    """

    def __init__(
        self,
        checkpoint_of: Callable[[str], Path] | None = None,
        adviser: Callable[[RangeTracker], Adviser] = ExpertAdviser,
    ) -> None:
        self._adviser = adviser
        self._lock = threading.Lock()
        self._live = LiveGame(checkpoint_of)

    @property
    def version(self) -> str:
        return source_digest(HoldemCoach).hex()

    def review(self, hands: Sequence[HandRecord], progress: Progress | None = None) -> Review:
        hero, reviewed, timeouts = HeroView(), 0, 0
        adviser = self._adviser(hero.tracker)
        decisions: list[GradedDecision] = []
        skipped: list[Skipped] = []
        practice: list[int] = []
        for index, hand in enumerate(hands):
            if (reason := skip_reason(hand)) is None:
                graded, missed = _grade_hand(hero, adviser, with_turns(hand), index)
                decisions += graded
                timeouts += missed
                if not hero.cards:
                    reason = SkipReason.UNKNOWN_CARDS
                elif graded or not missed:
                    reviewed += 1
                    practice += [index] if hand.practice else []
            if reason:
                skipped.append(Skipped(index, hand.start.hand, reason))
            if progress:
                progress((index + 1) / len(hands))
        return Review(reviewed, tuple(decisions), timeouts, tuple(skipped), tuple(practice))

    def hint(self, entries: Sequence[ev.Entry], player: int, game: str = "") -> Hint | None:
        with self._lock:
            hero = self._live.catch_up(entries, player, game)
            turn = hero.tracker.view.turn
            if turn is None or turn.seat != hero.seat or not hero.cards:
                return None
            spot = hero.spot()
            return Hint(spot, self._adviser(hero.tracker).advise(spot))


def _grade_hand(
    hero: HeroView, adviser: Adviser, hand: HandRecord, index: int
) -> tuple[list[GradedDecision], int]:
    """Returns the player's decisions, and how many actions the table took for them."""
    hero.start(hand.start, hand.player, [entry.event for entry in hand.entries], hand.decimals)
    graded, missed = [], 0
    for entry in hand.entries:
        if isinstance(acted := entry.event, ev.Acted) and acted.seat == hero.seat and hero.cards:
            if is_chosen(acted):
                spot, where = hero.spot(), {"hand": hand.start.hand, "event": entry.n}
                advice = adviser.advise(spot, acted.action)
                graded.append(grade_action(spot, advice, acted.action, index=index, **where))
            else:
                missed += 1
        hero.observe(entry.event)
    return graded, missed

"""Reviews and hints: follows the game to each spot, asks an adviser, and grades the action."""

import threading
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from sixmax_bots.coach.draw.hand_walk import graded_in
from sixmax_bots.coach.draw.view import DrawView
from sixmax_bots.coach.expert_adviser import ExpertAdviser
from sixmax_bots.coach.followed_game import HoldemFollowedGame
from sixmax_bots.coach.hand_walk import decisions_in, graded
from sixmax_bots.coach.hero_view import HeroView, is_chosen, skip_reason
from sixmax_bots.coach.kept_advice import KeptAdvice, KeptAdviser
from sixmax_bots.coach.live_game import LiveGame
from sixmax_bots.coach.preflop.charts import chart_of
from sixmax_bots.coach.retry_grades import regrader_at
from sixmax_bots.solver.open_solution import FileSolver
from sixmax_bots.strategy.holdem.range_tracker import RangeTracker
from sixmax_shared.charts.chart import Chart, ChartSpot
from sixmax_shared.files.source_digest import source_digest
from sixmax_shared.hands.hand_record import HandRecord
from sixmax_shared.review.advice import Adviser
from sixmax_shared.review.coach import Progress, Regrader
from sixmax_shared.review.judging import grade_action
from sixmax_shared.review.reviews import GradedDecision, Hint, Review, Skipped, SkipReason
from sixmax_shared.rules import events as ev


class StrategyCoach:
    """A `sixmax_shared.review.coach.Coach`.

    `adviser` is made from the tracker of what the player has seen, and knows nothing else.
    `checkpoint_of` says where hints keep what they have learnt in a game, by its id.
    `solved` says where the solver's advice is kept. With it, the solver and the expert advise.
    """

    def __init__(
        self,
        checkpoint_of: Callable[[str], Path] | None = None,
        adviser: Callable[[RangeTracker], Adviser] = ExpertAdviser,
        solved: Callable[[], Path] | None = None,
    ) -> None:
        self.solver = FileSolver()
        self._given, self._kept = adviser, KeptAdvice(solved) if solved else None
        self._lock = threading.Lock()
        self._live = LiveGame(checkpoint_of)

    @property
    def version(self) -> str:
        return source_digest(StrategyCoach).hex()

    def review(
        self, hands: Sequence[HandRecord], progress: Progress | None = None, solve: bool = False
    ) -> Review:
        hero, drawer, reviewed, timeouts = HeroView(), DrawView(), 0, 0
        adviser = self._adviser(hero.tracker, solve)
        decisions: list[GradedDecision] = []
        skipped: list[Skipped] = []
        practice: list[int] = []
        for index, hand in enumerate(hands):
            if (reason := skip_reason(hand)) is None:
                if hand.start.game == "draw":
                    met, known = list(graded_in(drawer, hand, index)), drawer.cards
                else:
                    walk = decisions_in(hero, hand, index)
                    met = [graded(hero, adviser, m) if is_chosen(m.acted) else None for m in walk]
                    known = hero.cards
                chosen = [each for each in met if each]
                decisions += chosen
                timeouts += len(met) - len(chosen)
                if not (known or met):
                    reason = SkipReason.UNKNOWN_CARDS
                elif chosen or not met:
                    reviewed += 1
                    practice += [index] if hand.practice else []
            if reason:
                skipped.append(Skipped(index, hand.start.hand, reason))
            if progress:
                progress((index + 1) / len(hands))
        return Review(reviewed, tuple(decisions), timeouts, tuple(skipped), tuple(practice))

    def with_solved(self, review: Review) -> Review:
        def latest(old: GradedDecision) -> GradedDecision:
            if not (old.unsolved and self._kept and (advice := self._kept.get(old.unsolved))):
                return old
            where = {"index": old.index, "hand": old.hand, "event": old.event}
            return grade_action(old.spot, advice, old.played.action, **where)

        return replace(review, decisions=tuple(map(latest, review.decisions)))

    def chart(self, spot: ChartSpot) -> Chart:
        return chart_of(spot)

    def follow(self, hands: Sequence[HandRecord]) -> HoldemFollowedGame:
        return HoldemFollowedGame(hands, partial(self._adviser, solve=True))

    def regrader(self, hands: Sequence[HandRecord], old: GradedDecision) -> Regrader:
        solved = old.advice.source == "solver"
        adviser = partial(self._adviser, solve=True) if solved else self._given
        return regrader_at(hands, old, adviser)

    def hint(
        self, entries: Sequence[ev.Entry], player: int, game: str = "", solve: bool = False
    ) -> Hint | None:
        with self._lock:
            hero = self._live.catch_up(entries, player, game)
            turn = hero.tracker.view.turn
            if turn is None or turn.seat != hero.seat or not hero.cards:
                return None
            spot = hero.spot()
            return Hint(spot, self._adviser(hero.tracker, solve).advise(spot))

    def _adviser(self, tracker: RangeTracker, solve: bool = False) -> Adviser:
        return KeptAdviser(tracker, self._kept, solve) if self._kept else self._given(tracker)

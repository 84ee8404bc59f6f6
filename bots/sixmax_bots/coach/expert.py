"""The coach itself."""

import threading
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from sixmax_bots.coach.choices import Choices
from sixmax_bots.coach.diagnosis import leak_of
from sixmax_bots.coach.grading import judge, with_played
from sixmax_bots.coach.hero_view import HeroView, is_chosen, obstacle
from sixmax_bots.coach.live_game import LiveGame
from sixmax_bots.coach.reasons import reason_for, reason_for_hint
from sixmax_bots.coach.spot import Spot
from sixmax_bots.coach.version import version
from sixmax_shared.hands.hand_record import HandRecord
from sixmax_shared.review.coach import Progress
from sixmax_shared.review.recorded import with_turns
from sixmax_shared.review.reviews import Graded, Hint, Review, Skipped
from sixmax_shared.rules import events as ev


class ExpertCoach:
    """A `sixmax_shared.review.coach.Coach`."""

    def __init__(self, checkpoint_of: Callable[[str], Path] | None = None) -> None:
        self._lock = threading.Lock()
        self._live = LiveGame(checkpoint_of)

    @property
    def version(self) -> str:
        return version()

    def review(self, hands: Sequence[HandRecord], progress: Progress | None = None) -> Review:
        hero, judged, timeouts = HeroView(), 0, 0
        decisions: list[Graded] = []
        skipped: list[Skipped] = []
        practice: list[int] = []
        for index, hand in enumerate(hands):
            if (reason := obstacle(hand)) is None:
                graded, missed = _follow(hero, with_turns(hand), index)
                if not hero.cards:
                    reason = "the player's cards are unknown"
                else:
                    decisions += graded
                    timeouts += missed
                    if graded or not missed:
                        judged += 1
                        practice += [index] * hand.practice
            if reason:
                skipped.append(Skipped(index, hand.start.hand, reason))
            if progress:
                progress((index + 1) / len(hands))
        return Review(judged, tuple(decisions), timeouts, tuple(skipped), tuple(practice))

    def hint(self, entries: Sequence[ev.Entry], player: int, game: str = "") -> Hint | None:
        with self._lock:
            hero = self._live.caught_up(entries, player, game)
            turn = hero.tracker.view.turn
            if turn is None or turn.seat != hero.seat or not hero.cards:
                return None
            choices = Choices(Spot(hero))
            reason = reason_for_hint(choices)
            return Hint(**_figures(choices), options=choices.options, reason=reason)


def _follow(hero: HeroView, hand: HandRecord, index: int) -> tuple[list[Graded], int]:
    """Returns the player's decisions, and how many actions the table took for them."""
    play = [entry.event for entry in hand.entries]
    hero.start(hand.start, hand.player, play, hand.decimals)
    graded, missed = [], 0
    for entry in hand.entries:
        if isinstance(acted := entry.event, ev.Acted) and acted.seat == hero.seat and hero.cards:
            if is_chosen(acted):
                where = {"index": index, "hand": hand.start.hand, "event": entry.n}
                graded.append(_graded(Choices(Spot(hero)), acted, where))
            else:
                missed += 1
        hero.see(entry.event)
    return graded, missed


def _graded(choices: Choices, acted: ev.Acted, where: dict[str, Any]) -> Graded:
    verdict = judge(choices, acted.action)
    return Graded(
        **_figures(choices),
        **where,
        options=with_played(choices.options, verdict.played),
        played=verdict.played,
        loss_bb=verdict.loss_bb,
        grade=verdict.grade,
        leak=leak_of(choices, verdict),
        reason=reason_for(choices, verdict),
    )


def _figures(choices: Choices) -> dict[str, Any]:
    spot = choices.spot
    return {
        "street": spot.street,
        "position": spot.position,
        "cards": spot.cards,
        "board": spot.board,
        "pot": spot.pot,
        "to_call": spot.to_call,
        "big_blind": spot.big_blind,
        "decimals": spot.decimals,
        "equity": round(spot.equity, 4),
        "needed": round(spot.needed, 4),
        "best": choices.best,
        "opponent": spot.likely_range(),
        "by_prizes": bool(spot.prizes),
    }

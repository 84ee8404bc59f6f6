"""What `sixmax arena --worst` and `--leaks` add to the results. The text is made from the JSON."""

import sys
import textwrap
from collections.abc import Sequence
from typing import Any

from sixmax.debugging.command_lines import debug_command, replay_command
from sixmax.debugging.findings import Findings, Graded, WorstHand, decisions_up_to, seat_of
from sixmax.reports.columns import WIDTH, plain
from sixmax.reports.progress import progress_bar
from sixmax.reports.review import decision_fields
from sixmax_bots.roster.commands import is_command
from sixmax_bots.roster.specs import file_of
from sixmax_client.wording.review import LEAKS
from sixmax_shared.cards.card import face_up
from sixmax_shared.plurals import counted
from sixmax_shared.review.report_card import leaks_in
from sixmax_shared.review.reviews import GradedDecision
from sixmax_shared.rules import events as ev
from sixmax_shared.stats.results import positions

Fields = dict[str, Any]
_SHOWN_LEAKS, _SHOWN_DECISIONS, _COSTLIEST = 3, 2, 10


class FindingsReport:
    """It is about the files and commands among the bots, or about them all if there is none."""

    def __init__(
        self, names: Sequence[str], specs: Sequence[str], file: str, worst: int, leaks: bool
    ) -> None:
        own = [n for n, spec in zip(names, specs, strict=True) if file_of(spec) or is_command(spec)]
        self._findings = Findings(own or names, worst, leaks)
        self._file, self._worst, self._leaks = file, worst, leaks
        self.add = self._findings.add

    def as_json(self) -> Fields:
        """This is where the coach works. Ctrl-C stops only that, so the match's files are kept."""
        findings, file = self._findings, self._file
        bots: dict[str, Fields] = {name: {"bot": name} for name in findings.names}
        for name, fields in bots.items() if self._worst else ():
            fields["worst_hands"] = [_worst(each, file) for each in findings.worst_hands(name)]
        try:
            for name, fields in bots.items() if self._leaks else ():
                with progress_bar(plain(f"Grading {name}")) as progress:
                    fields["coach"] = _coach(findings.graded(name, progress), file)
        except KeyboardInterrupt:
            print("The coach was stopped.", file=sys.stderr)
        return {"findings": list(bots.values())}

    def as_text(self) -> str:
        parts = []
        for bot in self.as_json()["findings"]:
            if "worst_hands" in bot:
                parts.append(_worst_text(bot["bot"], bot["worst_hands"]))
            if "coach" in bot:
                parts.append(_coach_text(bot["bot"], bot["coach"]))
        return "\n\n".join(parts)


def _worst(worst: WorstHand, file: str) -> Fields:
    hand, seat = worst.hand, seat_of(worst.hand)
    events, number = [entry.event for entry in hand.entries], hand.start.hand
    dealt = next(e.cards for e in events if isinstance(e, ev.HoleDealt) and e.seat == seat)
    decisions = decisions_up_to(hand, hand.entries[-1].n)
    return {
        "hand": number,
        "adjusted_bb": round(worst.won.adjusted_bb, 2),
        "bb": worst.won.bb,
        "position": positions(hand.start)[seat],
        "cards": list(map(str, face_up(dealt))),
        "board": [str(card) for e in events if isinstance(e, ev.BoardDealt) for card in e.cards],
        "decisions": decisions,
        "replay": replay_command(file, number),
        "debug": debug_command(file, number, hand.player_name or "") if decisions else None,
    }


def _coach(graded: Graded, file: str) -> Fields:
    review = graded.review

    def fields(decision: GradedDecision) -> Fields:
        hand = graded.hands[decision.index]
        number, name = decisions_up_to(hand, decision.event), hand.player_name or ""
        return decision_fields(decision, decision.hand, name) | {
            "decision": number,
            "replay": replay_command(file, decision.hand),
            "debug": debug_command(file, decision.hand, name, number),
        }

    return {
        "hands": review.hands,
        "hands_played": graded.played,
        "decisions": len(review.decisions),
        "loss_per_100": review.loss_per_100,
        "leaks": [
            {
                "leak": each.leak,
                "title": LEAKS[each.leak][0],
                "times": each.times,
                "loss_bb": each.loss_bb,
                "costliest": [fields(example.decision) for example in each.examples],
            }
            for each in leaks_in(review)
        ],
        "costliest": list(map(fields, review.costliest[:_COSTLIEST])),
    }


def _worst_text(name: str, hands: list[Fields]) -> str:
    if not hands:
        return f"{name} lost no hand, once luck is taken out."
    lines = [f"The worst hands of {name}, with the luck of all-ins taken out"]
    for each in hands:
        lucky = abs(each["bb"] - each["adjusted_bb"]) >= 0.05
        really = f" (really {each['bb']:+,.1f})" if lucky else ""
        loss = f"{each['adjusted_bb']:,.1f} bb{really}"
        lines.append(f"  Hand {each['hand']:,}: {loss}, {_spot(each)}")
        lines += [f"    {each[command]}" for command in ("replay", "debug") if each[command]]
    return "\n".join(lines)


def _coach_text(name: str, coach: Fields) -> str:
    sample = f"{coach['hands']:,} of its {counted(coach['hands_played'], 'hand')}"
    graded = f"{sample}, with {counted(coach['decisions'], 'decision')}"
    if not coach["leaks"]:
        return textwrap.fill(f"The coach graded {name} in {graded}, and found no leak.", WIDTH)
    loss = f"It gives up about {coach['loss_per_100']:,.0f} bb/100 against sound play"
    lines = [textwrap.fill(f"The leaks of {name}. The coach graded {graded}. {loss}.", WIDTH)]
    for leak in coach["leaks"][:_SHOWN_LEAKS]:
        times = counted(leak["times"], "decision")
        lines.append(f"  {leak['title']}: {leak['loss_bb']:,.1f} bb in {times}")
        for each in leak["costliest"][:_SHOWN_DECISIONS]:
            what = f"{each['played']} (best: {each['best']})"
            loss = f"-{each['loss_bb']:,.1f} bb"
            lines.append(f"    Hand {each['hand']:,}: {loss}, {_spot(each)}: {what}")
            lines.append(f"      {each['debug']}")
    return "\n".join(lines)


def _spot(fields: Fields) -> str:
    board = f" on {' '.join(fields['board'])}" if fields["board"] else ""
    return f"{fields['position']} with {' '.join(fields['cards'])}{board}"

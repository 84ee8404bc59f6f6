"""Ratings and the ladder in words, for the window and the text alike."""

from typing import NamedTuple

from sixmax_client.wording.phrases import ordinal
from sixmax_shared.learning.ladder import RUNGS, Rung
from sixmax_shared.learning.ratings import Rating, RatingChange
from sixmax_shared.learning.results import LEAST_BIG_BLINDS, GameResult, GameStakes, Unrated


class RungText(NamedTuple):
    title: str
    tip: str


RUNG_TEXTS = {
    "kitchen": RungText(
        "Kitchen table", "They call too much. Bet your good hands, and never bluff."
    ),
    "pub": RungText("Pub night", "Chips fly here. Wait for a hand, and let them bet it for you."),
    "club": RungText("Poker club", "Some can fold and some cannot. Notice who is who."),
    "cardroom": RungText("Card room", "Fewer gifts now. Play more hands late, and fewer early."),
    "casino": RungText("Casino", "When the blinds grow, move all in or fold."),
    "final": RungText("Final table", "They learn your habits. Bluff as you would bet for value."),
    "masters": RungText("The masters", "They solve every heads-up pot. Give nothing away."),
}
ASK_NEXT_RUNG = "Type new for the next rung or review to go over this one, or press Enter to leave."
GOAL = "Win this sit-and-go"
LEFT_GAME_COUNTS = "A game that you leave for another counts as lost until you finish it"
_UNRATED = {
    Unrated.PRACTICE: "it had hints or open cards",
    Unrated.RETRIES: "you played a decision again during it",
    Unrated.PEOPLE: "it was open to other people",
    Unrated.UNKNOWN_BOTS: "only the named cast, expert and master have ratings",
    Unrated.FORMAT: "only hold'em tournaments without rebuys are",
    Unrated.SHORT_STACKS: f"it began with under {LEAST_BIG_BLINDS} big blinds",
    Unrated.MANY_TABLES: "only games at one table are",
}


def rung_title(rung: Rung) -> str:
    return RUNG_TEXTS[rung.id].title


def rung_goal(rung: Rung) -> str:
    return f"{GOAL} to open {rung_title(rung.next)}." if rung.next else f"{GOAL} to top the ladder."


def with_margin(rating: Rating) -> str:
    return f"{rating.value:.0f} ± {rating.margin:.0f}"


def points(change: int) -> str:
    return f"{change:+}".replace("-", "−") if change else "±0"


def moved(change: RatingChange) -> str:
    return f"{with_margin(change.after)} ({points(change.points)})"


def opening_lines(stakes: GameStakes) -> list[str]:
    lines = [
        f"The game that you left counts as {ordinal(each.place)} place until you finish it "
        f"(sixmax resume). Your game rating is {moved(each.change)}."
        for each in stakes.abandoned
        if each.place and each.change
    ]
    if rung := stakes.rung:
        where = f"Ladder, rung {rung.number} of {len(RUNGS)}: {rung_title(rung)}."
        lines.append(f"{where} {RUNG_TEXTS[rung.id].tip} {rung_goal(rung)}")
    return lines


def rating_line(result: GameResult) -> str:
    if result.change:
        return f"Your game rating is {moved(result.change)}."
    return f"Not rated: {_UNRATED[result.unrated or Unrated.PRACTICE]}."


def ladder_line(result: GameResult) -> str:
    """Empty unless the game was on the ladder."""
    if (rung := result.rung) is None:
        return ""
    if result.unrated:
        return "So it does not count for the ladder."
    if result.place != 1:
        return f"Only a win counts on the ladder. Try {rung_title(rung)} again."
    if not result.first_win:
        return f"You have won {rung_title(rung)} again."
    if rung.next is None:
        return "You have beaten the masters, and topped the ladder!"
    return f"Rung {rung.next.number} is now open: {rung_title(rung.next)}."

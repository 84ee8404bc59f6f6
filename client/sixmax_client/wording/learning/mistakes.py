"""The drill of the player's own mistakes: where one came from, and when the next is due."""

from datetime import datetime

from babel.dates import format_date, format_timedelta

from sixmax_shared.history.money import HERE
from sixmax_shared.learning.puzzles import Puzzle
from sixmax_shared.learning.repetition import MistakeCounts
from sixmax_shared.plurals import counted
from sixmax_shared.rules.actions import Decision, Draw

_MORE = "Start this drill again to search your older hands."
_GET_SOME = "Play a game, or import your hands from a poker site"


def summary(counts: MistakeCounts) -> str:
    if not counts.total:
        return "From your own hands"
    return f"{counts.due:,} due, {counts.learnt:,} of {counts.total:,} learnt"


def none_due(counts: MistakeCounts, now: datetime) -> str:
    if counts.next_due:
        wait = format_timedelta(counts.next_due - now, granularity="minute", locale="en")
        more = _MORE if counts.more_to_search else f"{_GET_SOME}, for more."
        return f"None of your mistakes is due. The next comes back in {wait}. {more}"
    if counts.more_to_search:
        return f"Your newest hands have no clear mistake. {_MORE}"
    if counts.total:
        return f"Those are all your mistakes for now. {_GET_SOME}, for more."
    return f"You have no clear mistakes to practise yet. {_GET_SOME}, and they will turn up here."


def where_from(puzzle: Puzzle) -> str:
    """It gives the answer away, so it is for afterwards. Empty for a puzzle of another drill."""
    if (source := puzzle.source) is None or puzzle.played is None:
        return ""
    where = f"at {source.site}" if source.site else "of an imported file"
    where = "of your game" if source.site == HERE else where
    if source.played_at:
        day = datetime.fromtimestamp(source.played_at).date()
        where += f" on {format_date(day, 'd MMM y', locale='en')}"
    cards = " ".join(card.symbol for card in source.cards)
    did = _did(puzzle, puzzle.played)
    return f"From hand {source.hand} {where}: you held {cards} and {did}."


def _did(puzzle: Puzzle, played: Decision) -> str:
    """A size is in big blinds, since the puzzle's blinds are not the real ones."""
    if isinstance(played, Draw):
        return f"drew {counted(len(played.discards), 'card')}" if played.discards else "stood pat"
    spot = puzzle.hint.spot
    if played.move != "raise":
        return f"{played.move}ed"
    if spot.bets_whole_stack(played):
        return "went all in"
    size = f"{round(played.to / spot.big_blind, 1):g} big blinds"
    return f"{'raised to' if spot.legal.high_bet else 'bet'} {size}"

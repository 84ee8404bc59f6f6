"""The sentences of the history browser. Dates are in the player's own time zone."""

from datetime import datetime
from pathlib import PurePath

from babel.dates import format_datetime

from sixmax_client.wording import standings
from sixmax_client.wording.window.dialogs import Message, Question
from sixmax_client.wording.window.importing import INVITATION
from sixmax_shared.history.summaries import Damage, GameSummary, HandFilter
from sixmax_shared.plurals import counted

VARIANTS = {"holdem": "Hold’em", "draw": "Draw"}
UNREADABLE = "The history cannot be read"
HAND_IS_GONE = "It is no longer in the history."
NOT_IN_HISTORY = "Only a hand that is in the history can be bookmarked."
FINDING = "The history can list your bookmarks, and search their notes."
DROP_HERE = "Drop PokerStars, GGPoker or Poker Now hand histories on this window."
HOST_AGAIN = Question(
    "You hosted this game",
    "Resuming opens it to the network again, so that its players can come back.",
    "Host it",
)
_NO_MATCHES = {"won": "No hands won", "lost": "No hands lost", "showdown": "No showdowns"}


def keys(both_variants: bool) -> str:
    variant = ["G variant"] if both_variants else []
    first = "← → games or hands", "1–6 filter", "/ C O search", "X clears"
    last = "Enter replays", "K reviews", "B bookmarks", "P next page", "I imports"
    return "    ".join([*first, *variant, *last])


def damage_notes(damage: Damage) -> list[str]:
    notes = [
        f"The history was damaged and has been rebuilt, with {counted(each.lost, 'hand')} lost."
        for each in damage.rebuilds
    ]
    if damage.uncounted:
        notes.append(f"The statistics leave out {counted(damage.uncounted, 'damaged hand')}.")
    if damage.skipped:
        notes.append(f"Left out {counted(len(damage.skipped), 'damaged hand')}.")
    return notes


def upgrading(hands: int) -> Message:
    return Message(
        f"Upgrading {counted(hands, 'imported hand')}…",
        "This is done once, and goes on if you go back and play.",
    )


def no_games(name: str | None) -> Message:
    return Message(
        f"No games yet for {name}" if name else "No games yet",
        f"Every hand that you play is kept, and you can add those played elsewhere. {INVITATION}",
    )


def no_matches(by_grade: bool) -> Message:
    graded = " A hand has a grade once the Leaks page has come to it." * by_grade
    return Message("No hands match", f"X clears the filters.{graded}")


def no_hands(only: HandFilter, game: GameSummary | None) -> Message:
    if only not in _NO_MATCHES:
        return Message("No hands yet", "A hand is listed as soon as it is over.")
    text = "Try another filter or another game."
    if game and game.source and not game.owner and only != "showdown":
        text = "These hands are nobody’s own, so none counts as won or lost."
    return Message(_NO_MATCHES[only], text)


def outcome(game: GameSummary) -> str:
    if game.restaged:
        return "Played again"
    if game.cash:
        return f"Cash, {game.net:+,}" if game.net else "Cash, even"
    if game.place:
        return standings.finish(game)
    if game.source:
        return game.site or "Imported"
    return "Finished" if game.finished else "Unfinished"


def many_tables(game: GameSummary) -> str:
    """What the viewer came to in such a tournament."""
    if game.prize:
        return f"{standings.prize(game.prize)} of the prizes"
    made_it = game.standings and game.me and game.standings.made_final_table(game.me)
    return "Final table" if made_it else "Many tables"


def title_of(game: GameSummary | None) -> str:
    if game is None:
        return "All games"
    return PurePath(game.source).name if game.source else date_and_time(game.started)


def day(seconds: int) -> str:
    return _formatted(seconds, "d MMM")


def on_axis(seconds: int, span: int) -> str:
    """Of a chart that covers `span` seconds."""
    return _formatted(seconds, "d MMM, HH:mm" if span < 5 * 86_400 else "d MMM y")


def date_and_time(seconds: int) -> str:
    return _formatted(seconds, "d MMM y, HH:mm")


def _formatted(seconds: int, pattern: str) -> str:
    try:
        when = datetime.fromtimestamp(seconds)
    except (OverflowError, OSError, ValueError):  # A file can claim any date.
        return "Undated"
    return format_datetime(when, pattern, locale="en")

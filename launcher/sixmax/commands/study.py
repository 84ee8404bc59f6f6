"""`sixmax results`, `hands`, `bookmark` and `leaks`: what your hands add up to, and finding one."""

import json
import sys
from contextlib import suppress
from typing import Annotated, Literal

from typer import Argument, Option

from sixmax.coach import the_coach
from sixmax.commands import filters
from sixmax.commands.history import GameOption, JsonOption, open_history
from sixmax.reports import study as report
from sixmax.reports.columns import plain
from sixmax.reports.progress import progress_bar
from sixmax_shared.errors import InputError
from sixmax_shared.history.search import Order
from sixmax_shared.plurals import counted
from sixmax_shared.review.reviews import Grade, Leak

_SHOWN = 30
_GRADED = 200
_EVERYTHING = 10**18


def results(
    player: filters.Players = None,
    game: GameOption = None,
    site: filters.Site = None,
    money: filters.Money = None,
    stake: filters.Stake = None,
    cards: filters.Cards = None,
    position: filters.Position = None,
    opponent: filters.Opponent = None,
    since: filters.Since = None,
    until: filters.Until = None,
    as_json: JsonOption = False,
) -> None:
    """Show your winnings and rake over time, and by site, stake and position."""
    with open_history() as history:
        search = filters.read_search(
            history, player, game, site, money, stake, cards, position, opponent, since, until
        )
        found = history.results(search)
    print(json.dumps(report.results_fields(found)) if as_json else report.results_text(found))


def hands(
    player: filters.Players = None,
    game: GameOption = None,
    site: filters.Site = None,
    money: filters.Money = None,
    stake: filters.Stake = None,
    cards: filters.Cards = None,
    position: filters.Position = None,
    opponent: filters.Opponent = None,
    since: filters.Since = None,
    until: filters.Until = None,
    min_pot: Annotated[
        float | None, Option(min=0, metavar="BB", help="A pot of at least so many big blinds.")
    ] = None,
    max_pot: Annotated[float | None, Option(min=0, metavar="BB", help="And at most.")] = None,
    grade: Annotated[
        Grade | None,
        Option(case_sensitive=False, help="With a decision this bad or worse, or only good ones."),
    ] = None,
    leak: Annotated[
        Leak | None, Option(metavar="NAME", help="With this leak, as `sixmax leaks` names it.")
    ] = None,
    only: Annotated[
        Literal["won", "lost", "showdown"] | None, Option("--filter", help="Only these hands.")
    ] = None,
    bookmarked: Annotated[bool, Option("--bookmarked", help="Only bookmarked hands.")] = False,
    find: Annotated[
        str | None, Option(metavar="TEXT", help="In a note, a name or the hand's number.")
    ] = None,
    sort: Annotated[
        Order, Option(help="Biggest is the pot, and costliest the coach's loss.")
    ] = "newest",
    limit: Annotated[
        int | None,
        Option(min=1, metavar="N", help=f"At most N hands: {_SHOWN}, or all with --json."),
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """Search your hands by cards, position, pot, opponent, grade and more."""
    limit = min(limit or (_EVERYTHING if as_json else _SHOWN), _EVERYTHING)
    with open_history() as history:
        search = filters.read_search(
            history, player, game, site, money, stake, cards, position, opponent, since, until
        )
        by_grade = grade or leak or sort == "costliest"
        search = search._replace(min_pot=min_pot, max_pot=max_pot, only=only or "all")
        search = search._replace(bookmarked=bookmarked, text=find)
        coverage = history.leaks(search) if by_grade else None
        search = search._replace(grade=grade, leak=leak)
        found = history.find(search, sort, limit=limit)
        total = len(found) if len(found) < limit else history.count(search)
    if as_json:
        print(json.dumps(report.hands_fields(found, total, coverage)))
    else:
        print(report.hands_text(found, total, coverage))


def bookmark(
    key: Annotated[int, Argument(metavar="KEY", hidden=True)],
    note: Annotated[list[str] | None, Argument(metavar="NOTE", hidden=True)] = None,
    remove: Annotated[bool, Option("--remove", help="Take the bookmark and note away.")] = False,
    as_json: JsonOption = False,
) -> None:
    """Bookmark a hand, with a note if you like.

    KEY is from `sixmax hands`, and NOTE is any words. `sixmax hands --bookmarked` lists them.
    """
    if remove and note:
        raise InputError("--remove takes no note")
    with open_history() as history:
        if remove:
            said = "Removed the bookmark of" if history.remove_bookmark(key) else "No bookmark on"
        else:
            history.bookmark(key, " ".join(note) if note else history.summary(key).note or "")
            said = "Bookmarked"
        hand = history.summary(key)
    if as_json:
        print(json.dumps(report.found_fields(hand)))
    else:
        print(plain(f"{said} hand {hand.label}" + (f": {hand.note}" if hand.note else ".")))


def leaks(
    player: filters.Players = None,
    game: GameOption = None,
    site: filters.Site = None,
    money: filters.Money = None,
    stake: filters.Stake = None,
    cards: filters.Cards = None,
    position: filters.Position = None,
    opponent: filters.Opponent = None,
    since: filters.Since = None,
    until: filters.Until = None,
    review: Annotated[
        int | None,
        Option(
            min=0,
            metavar="N",
            help=f"First grade N more hands, newest first. By default, up to {_GRADED} in all.",
        ),
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """List the kinds of mistake that cost you most, as the coach grades your hands."""
    from sixmax_shared.review.grading import grade_hands

    with open_history() as history:
        search = filters.read_search(
            history, player, game, site, money, stake, cards, position, opponent, since, until
        )
        found, stopped = history.leaks(search), False
        if game is None and not found.hands:
            search = search._replace(game="draw")
            found = history.leaks(search)
        if review is None:
            review = min(found.ungraded, max(0, _GRADED - found.graded))
        if review:
            stopped = True
            with suppress(KeyboardInterrupt), progress_bar("Grading") as bar:
                grade_hands(history, the_coach(), search, min(review, _EVERYTHING), bar)
                stopped = False
            found = history.leaks(search)
    print(json.dumps(report.leaks_fields(found)) if as_json else report.leaks_text(found))
    if stopped:
        print(f"Stopped, with {counted(found.graded, 'hand')} graded and kept.", file=sys.stderr)
        raise KeyboardInterrupt

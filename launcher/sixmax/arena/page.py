"""An arena's results as one page, which runs no script and fetches nothing."""

from collections.abc import Iterable

from sixmax import __version__
from sixmax.arena import page_grids
from sixmax.arena.page_curves import curves
from sixmax.arena.page_markup import Child, Markup, note, tag
from sixmax.arena.page_recipe import TABLE_FILE, command_for, table_file_for
from sixmax.arena.page_style import STYLE
from sixmax.arena.page_tables import by_position, by_start, figures, with_intervals
from sixmax.arena.results import (
    Rows,
    labelled_verdicts,
    labels,
    luck_note,
    played,
    sitting_notes,
    tables,
)
from sixmax_client.wording.phrases import counted
from sixmax_server.arena.standings import Standings
from sixmax_shared.rules.games import GAMES

_HEAD = Markup(
    '<meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">'
    '<link rel="icon" href="data:,">'
)
_PANEL_WIDTHS = {2: 460, 3: 310}  # By how many are side by side.


def page_of(standings: Standings) -> str:
    """At least one hand must have been played."""
    names, shown = labels(standings.plan.specs), tables(standings)
    title = tag("title", " v ".join(names), " · Sixmax arena")
    body = tag(
        "body",
        _header(standings, names),
        _places(standings, shown.places) if shown.places else (),
        _results(standings, shown.winnings),
        _winnings(standings, names),
        _positions(standings, names),
        _draws(standings, names, shown.draws) if shown.draws else _grids(standings, names),
        _play(shown.play, shown.faults, standings.plan.rules.game),
        _recipe(standings),
    )
    head = tag("head", _HEAD, title, tag("style", STYLE))
    return f"<!doctype html>\n{tag('html', head, body, lang='en')}\n"


def _header(standings: Standings, names: list[str]) -> Markup:
    plan, rules = standings.plan, standings.plan.rules
    facts = [played(standings), f"sit-and-gos from {rules.stack:,} chips"]
    if plan.is_match:
        depth = counted(rules.stack // rules.blinds[0].big, "big blind")
        facts[1:] = "duplicate deals", f"{depth} deep"
    if rules.game != "holdem":
        facts.insert(1, GAMES[rules.game].title)
    verdicts = (
        tag(
            "li",
            tag("b", "Clear", class_="clear")
            if verdict.clear and not verdict.faults
            else tag("b", "Faults" if verdict.faults else "Undecided"),
            " ",
            tag("span", verdict.text),
        )
        for verdict in labelled_verdicts(standings)
    )
    return tag(
        "header",
        tag("div", "Sixmax arena", class_="brand"),
        tag("h1", names[0], ((tag("span", " v "), name) for name in names[1:])),
        tag("p", " · ".join(facts)),
        tag("ul", verdicts, class_="verdicts"),
    )


def _places(standings: Standings, rows: Rows) -> Markup:
    prizes, even = standings.plan.rules.prizes, 100 / len(standings.tallies)
    return _section(
        "Places and prizes",
        with_intervals(rows, "Against an even share", standings.prizes, even),
        note(
            f"Prize % is the mean share of a game's prizes, where {even:.1f} is an even one. ",
            f"Paid, from first place down: {', '.join(f'{prize:g}%' for prize in prizes)}.",
        ),
    )


def _results(standings: Standings, rows: Rows) -> Markup:
    return _section(
        "Results",
        with_intervals(rows, "bb/100 against zero", standings.rates),
        note(
            "Net chips were really won. bb/100 is big blinds a hundred hands. ",
            f"{luck_note(standings)} ",
            " ".join(sitting_notes(standings)),
        ),
    )


def _winnings(standings: Standings, names: list[str]) -> Markup:
    adjusted = "without the luck of all-in hands, " * (standings.plan.rules.game == "holdem")
    plan = standings.plan
    unit = "deal" if plan.is_unbroken else "block" if plan.is_match else "game"
    how = (
        "The band is the 95% interval. At the last hand it is the table's ±95%, in big blinds; "
        "before that it narrows with the square root of the hands played. Judge by its right "
        "end: along the way, chance alone can carry a band clear of zero."
    )
    if standings.rates[0].ci95 is None:
        how = f"There is no band, because an interval needs two {unit}s."
    return _section(
        "Winnings",
        _panels(curves(standings, names, _PANEL_WIDTHS[_across(names)]), names),
        note(f"Big blinds won so far, {adjusted}all on one scale. ", how),
    )


def _positions(standings: Standings, names: list[str]) -> Markup:
    return _section(
        "By position",
        by_position(standings, names),
        note(
            "In bb/100. Each figure rests on a part of the hands, with the luck of the cards left "
            "in, so it is much less sure than the total. Heads-up, SB has the button."
        ),
    )


def _grids(standings: Standings, names: list[str]) -> Markup:
    return _section(
        "Before the flop",
        page_grids.key(),
        _panels(map(page_grids.grid, standings.tallies, names), names),
        note(
            "A cell is filled from the left by the share of those hands that the bot raised, and "
            "then called, out of those in which it had a decision. Suited hands are above the "
            "pairs. One with no box was never seen. Point at a cell for its counts."
        ),
    )


def _draws(standings: Standings, names: list[str], rows: Rows) -> list[Markup]:
    before = note(
        "Out of the hands of that kind in which the bot had a decision. "
        "Four to a straight is open-ended."
    )
    at = note(
        "In percent of the hands taken to the draw. Improved is the share of draws of one card or "
        "more that ended in a higher category."
    )
    return [
        _section("Before the draw", by_start(standings, names), before),
        _section("The draw", figures(rows), at),
    ]


def _play(play: Rows, faults: Rows, game: str) -> Markup:
    deal, later = ("draw", "after the draw") if game == "draw" else ("flop", "from the flop on")
    return _section(
        "Style, speed and faults",
        figures(play),
        note(
            f"In percent: VPIP, hands with chips put in by choice before the {deal}; PFR, hands "
            f"raised there; 3-bet, first raises raised again; C-bet, bets after the {deal} as the "
            f"last raiser; WTSD, {deal}s taken to a showdown. AF is bets and raises for each call "
            f"{later}. Times are for one decision. A dash means that there is nothing to count."
        ),
        figures(faults) if faults else note("No bot failed, ran out of time or broke a rule."),
    )


def _recipe(standings: Standings) -> Markup:
    plan, file = standings.plan, table_file_for(standings.plan)
    done, unit = (standings.hands, "hands") if plan.is_match else (standings.games, "games")
    stopped = f"This run was stopped after {done:,} of its {plan.length:,} {unit}. "
    return _section(
        "Play it again",
        tag("pre", command_for(plan), id="command"),
        [note(f"With this in {TABLE_FILE}:"), tag("pre", file, id="table")] if file else (),
        note(
            stopped if done < plan.length else "",
            f"Played by Sixmax {__version__} in {standings.seconds:z,.1f} s. The seed fixes the "
            "decks, the seating and each bot's random source, however many workers there are.",
        ),
    )


def _section(title: str, *children: Child) -> Markup:
    return tag("section", tag("h2", title), children)


def _panels(panels: Iterable[Markup], names: list[str]) -> Markup:
    return tag("div", panels, class_="panels", style=f"--across: {_across(names)}")


def _across(names: list[str]) -> int:
    return 2 if len(names) in (2, 4) else 3

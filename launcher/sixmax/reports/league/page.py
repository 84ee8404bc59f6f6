"""A league's results as one page, which runs no script and fetches nothing."""

from sixmax import __version__
from sixmax.reports.arena.page import template
from sixmax.reports.league import results
from sixmax_shared.rules.games import GAMES

_DEEPEST = 0.9  # Cells past this share of them all have the deepest shade.


def render_page(outcome: results.Outcome) -> str:
    plan = outcome.schedule.plan
    gaps = sorted(abs(cell.gap) for place in outcome.places for cell in place.meetings if cell)
    return template("league.html").render(
        outcome=outcome,
        plan=plan,
        names=[outcome.entrants[place.entrant].name for place in outcome.places],
        size=results.size(outcome.schedule),
        game_title=GAMES[plan.rules.game].title,
        verdict=results.verdict(outcome),
        tables=results.tables(outcome),
        rate_note=results.rate_note(outcome),
        schedule_note=results.schedule_note(outcome.schedule),
        cross_note=results.CROSS_NOTE,
        withdrawn_note=results.withdrawn_note(outcome),
        skipped_note=results.skipped_note(outcome.skipped),
        large_gap=gaps[int(_DEEPEST * len(gaps))] or 1,
        version=__version__,
    )

"""A league's results as one page, which runs no script and fetches nothing."""

from sixmax import __version__
from sixmax.reports.arena.page import template
from sixmax.reports.league import results
from sixmax_bots.roster.commands import command_of, is_command
from sixmax_server.league.entrant import Entrant
from sixmax_shared.files.typed_values import shortened
from sixmax_shared.rules.games import GAMES

_DEEPEST = 0.9  # Cells past this share of them all have the deepest shade.


def _without_command(entrant: Entrant) -> str:
    """The page is for passing on, and a command's words may be secrets."""
    if command := command_of(entrant.source):
        return entrant.refusal.replace(command.text, "It")
    if is_command(entrant.spec):
        return entrant.refusal.replace(shortened(entrant.spec, 200), "It")
    return entrant.refusal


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
        refusals={each.name: _without_command(each) for each in outcome.refused},
        large_gap=gaps[int(_DEEPEST * len(gaps))] or 1,
        version=__version__,
    )

"""An arena's results as one page, which runs no script and fetches nothing."""

import jinja2
from markupsafe import Markup

from sixmax import __version__
from sixmax.reports.arena import charts, rerun, results
from sixmax.reports.arena.verdicts import main_verdicts, stop_note
from sixmax_server.arena.outcome import Outcome
from sixmax_server.arena.tally import HAND_CLASSES
from sixmax_shared.cards.card import class_name
from sixmax_shared.config.names import plain
from sixmax_shared.plurals import counted
from sixmax_shared.rules.games import GAMES
from sixmax_shared.stats.draws import STARTS
from sixmax_shared.stats.results import POSITIONS

FEW = 5
"""A starting hand that was seen fewer times is drawn as unsure."""
_PANEL_WIDTHS = {2: 460, 3: 310}  # By how many are side by side.


def template(name: str) -> jinja2.Template:
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader("sixmax.reports.arena"),
        autoescape=True,
        extensions=["jinja2.ext.do"],
        undefined=jinja2.StrictUndefined,
        finalize=_printable,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters |= {"counted": counted, "minus": charts.minus, "number": results.number}
    environment.globals |= {"zip": zip, "FEW": FEW, "STARTS": STARTS, "POSITIONS": POSITIONS}
    return environment.get_template(name)


def render_page(standings: Outcome) -> str:
    """At least one hand must have been played."""
    plan, lines = standings.plan, results.lines(standings)
    own = lines[:-1] if standings.baseline else lines
    across = 2 if len(own) in (2, 4) else 3
    verdicts, other_verdicts = main_verdicts(standings, results.side_labels(standings))
    return template("page.html").render(
        standings=standings,
        plan=plan,
        names=[each.name for each in own],
        tallies=[each.tally for each in own],
        first_bot=results.labels(plan.specs)[0],
        across=across,
        game_title=GAMES[plan.rules.game].title,
        played=results.played(standings),
        verdicts=verdicts,
        other_verdicts=other_verdicts,
        field_notes=results.field_notes(standings),
        places_chart=charts.PlacesChart(plan, [each.tally for each in own], _PANEL_WIDTHS[across]),
        stop_note=stop_note(standings),
        difference_notes=results.difference_notes(standings),
        rates=[each.rate for each in lines],
        prizes=[each.prize for each in lines],
        tables=results.tables(standings),
        notes=[results.luck_note(plan.rules.game), *results.sitting_notes(standings)],
        chart=charts.WinningsChart(standings, _PANEL_WIDTHS[across]),
        starting_hands=[class_name(cell) for cell in range(HAND_CLASSES)],
        command=rerun.command_for(plan),
        table_file=rerun.table_file_for(plan),
        table_file_name=rerun.TABLE_FILE,
        version=__version__,
    )


def _printable(value: object) -> object:
    """For each `{{ value }}`: coordinates get one decimal, and text loses control characters."""
    if isinstance(value, float):
        return f"{round(value, 1):g}"
    return plain(value) if isinstance(value, str) and not isinstance(value, Markup) else value

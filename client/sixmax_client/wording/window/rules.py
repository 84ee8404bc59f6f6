"""A table's rules, as the forms offer them and the waiting room shows them."""

from collections.abc import Sequence

from sixmax_client.wording.window.lobby import FORMATS, GAMES
from sixmax_shared.plurals import counted
from sixmax_shared.rules.blinds import Blinds
from sixmax_shared.rules.length import MAX_MINUTES, USUAL_RANGE
from sixmax_shared.rules.prizes import suggested_prizes
from sixmax_shared.rules.structures import antes_of
from sixmax_shared.rules.table_rules import MAX_SEATS, Ante, TableRules
from sixmax_shared.view.table_view import TableView

_MOST_LISTED = 9
NO_CLOCK = "No clock"
ANTES: dict[Ante | None, str] = {None: "No ante", "each": "All ante", "big_blind": "BB ante"}
_WHO_ANTES = {"each": "Each player", "big_blind": "Big blind"}
LEVEL_HEADINGS = "From", "Blinds", "Ante"
LEVEL_FIELDS = "Small blind", "Big blind", "Ante"
LEVELS_GO_ON = "After the last level, the blinds and the ante rise by half each time."


def level_time(ms: int) -> str:
    return f"{ms / 60_000:g} min"


def level(number: int, blinds: Blinds, level_ms: int) -> tuple[str, str, str]:
    """When it starts, its blinds and its ante."""
    start = (number - 1) * level_ms / 60_000
    when = f"{start:.3g} min" if start < 60 else _hours_and_minutes(round(start), "")
    return when, f"{blinds.small:,}/{blinds.big:,}", f"{blinds.ante:,}" if blinds.ante else "–"


def prizes(shares: Sequence[float], most_listed: int = _MOST_LISTED) -> str:
    if len(shares) > most_listed:
        return f"{len(shares)} paid: {shares[0]:.3g}/{shares[1]:.3g}/…"
    return "Winner takes all" if len(shares) == 1 else "/".join(f"{each:.3g}" for each in shares)


def too_many_prizes(rules: TableRules) -> str:
    """Empty if there is a player for each."""
    paid = len(rules.prizes)
    if rules.format != "tournament" or paid <= rules.capacity:
        return ""
    players = f"only {rules.capacity} players"
    return f"There are {paid} prizes for {players}: add players, or pay fewer places."


def cash_blinds(rules: TableRules) -> str:
    return f"The blinds stay at {rules.blinds[0]}, and the game goes on until you end it."


def length(minutes: float) -> str:
    return "over a day" if minutes >= MAX_MINUTES else f"about {_roughly(minutes)}"


def length_notes(minutes: float, hands_a_minute: float) -> list[str]:
    if minutes >= MAX_MINUTES:
        return []
    least, most = (_roughly(minutes * each) for each in USUAL_RANGE)
    return [f"Most games take {least} to {most},", f"at {60 * hands_a_minute:g} hands an hour."]


def title(rules: TableRules) -> str:
    parts = GAMES.get(rules.game, rules.game), FORMATS.get(rules.format, "Match")
    suits = ("Suits break ties",) if rules.tiebreak == "suit" else ()
    size = f"Up to {tables(rules.entrants)}" if rules.entrants else counted(rules.seats, "seat")
    return " · ".join((*parts, size, *suits))


def tables(entrants: int) -> str:
    return counted(-(-entrants // MAX_SEATS), "table")


def time_of_levels(levels: int, rules: TableRules) -> str:
    minutes = levels * rules.level_ms / 60_000
    return f"{minutes:.3g} min" if minutes < 60 else _hours_and_minutes(round(minutes))


def late_period(rules: TableRules) -> str:
    return time_of_levels(rules.late_levels, rules)


def field_size(entrants: int) -> str:
    return f"{entrants} players, {tables(entrants)}"


def late_choice(rules: TableRules) -> str:
    if not rules.late_levels:
        return "No late registration"
    return f"Late registration: {late_period(rules)}"


def reentry_period(rules: TableRules) -> str:
    return f"In the first {time_of_levels(rules.late_levels or TableRules().late_levels, rules)}"


def reentry_choice(rules: TableRules) -> str:
    if not rules.reentries:
        return "No re-entry"
    return "1 re-entry" if rules.reentries == 1 else f"{rules.reentries} re-entries"


def break_choice(rules: TableRules) -> str:
    if not rules.break_levels:
        return "No breaks"
    return f"{level_time(rules.break_ms)} break every {time_of_levels(rules.break_levels, rules)}"


def field_summary(view: TableView) -> dict[str, str]:
    """The rules that only a tournament of many tables has, and its prizes as they stand."""
    rules, late = view.rules, "None"
    if rules.late_levels:
        late = f"To the end of level {rules.late_levels} ({late_period(rules)})"
    breaks = f"{level_time(rules.break_ms)}, every {time_of_levels(rules.break_levels, rules)}"
    reentries = rules.reentries if rules.late_levels else 0
    lines = {
        "Re-entries": f"{reentries} each" if reentries else "None",
        "Late registration": late if view.field and view.field.registration_open else "Closed",
        "Breaks": breaks if rules.break_levels else "None",
    }
    label, shares = "Prizes", rules.prizes
    if rules.suggest_prizes:
        shares = suggested_prizes(len(view.entrants))
        if view.vacancies and shares != (full := suggested_prizes(rules.entrants)):
            label = f"Prizes so far ({len(full)} paid when full)"
    return lines | {label: _percentages(shares)}


def summary(rules: TableRules) -> dict[str, str]:
    first, ante = rules.blinds[0], antes_of(rules)
    blinds = f"{first.small:,}/{first.big:,}"
    if rules.format == "cash":
        lines = {"Buy-in": "{:,} to {:,}".format(*rules.buy_in_range), "Blinds": blinds}
        ante = ante if first.ante else None
    else:
        lines = {"Stack": f"{rules.stack:,}"}
        lines["Blinds"] = f"{blinds}, up every {level_time(rules.level_ms)}"
    lines["Ante"] = "None"
    if ante:
        number, level = next(each for each in enumerate(rules.blinds, 1) if each[1].ante)
        amount = f"from level {number}" if number > 1 else f"{level.ante:,}"
        lines["Ante"] = f"{_WHO_ANTES[ante]}, {amount}"
    if rules.format == "tournament" and not rules.entrants:
        rebuys = f"{rules.rebuys}, to level {rules.rebuy_levels}"
        lines["Rebuys"] = rebuys if rules.rebuys else "None"
        lines["Prizes"] = _percentages(rules.prizes)
    bank = f" + {rules.time_bank_ms / 1000:g} s bank" if rules.time_bank_ms else ""
    clock = f"{rules.action_ms / 1000:g} s{bank}"
    return lines | {"Time to act": clock if rules.clock else NO_CLOCK}


def _percentages(shares: Sequence[float]) -> str:
    return prizes(shares) + "%" * (1 < len(shares) <= _MOST_LISTED)


def _roughly(minutes: float) -> str:
    step = 1 if minutes < 15 else 5 if minutes < 120 else 30
    return _hours_and_minutes(max(1, step * round(minutes / step)))


def _hours_and_minutes(total: int, unit: str = " min") -> str:
    hours, minutes = divmod(total, 60)
    if not hours:
        return f"{minutes} min"
    return f"{hours} h {minutes:0{1 if unit else 2}}{unit}" if minutes else f"{hours} h"

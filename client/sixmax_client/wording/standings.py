"""A stored tournament's results in words, for the window and the commands alike."""

from sixmax_shared.history.standings import Entrant, Standings
from sixmax_shared.history.summaries import GameSummary, TournamentResults
from sixmax_shared.plurals import counted, ordinal

IN_BUY_INS = "Each entry counts as one buy-in, and they make up the prizes."


def finish(game: GameSummary) -> str:
    """Such as "4th of 18", for a game with a place."""
    so_far = " so far" * game.provisional
    return f"{ordinal(game.place or 1)} of {game.entrants}{so_far}"


def prize(percent: float | None) -> str:
    return f"{percent:.4g}%" if percent else ""


def place(standings: Standings, entrant: Entrant) -> str:
    """A tie is "=4th"."""
    if entrant.place is None:
        return "in"
    return "=" * (standings.tied(entrant) > 1) + ordinal(entrant.place)


def note(standings: Standings) -> str:
    players, entries = len(standings.entrants), standings.entries
    said = counted(players, "player") + f" and {entries} entries" * (entries > players) + "."
    if still_in := sum(each.place is None for each in standings.entrants):
        said += f" {still_in} still in when last seen."
    if any(each.place and not each.final for each in standings.entrants):
        said += " A later entry moves places down."
    return said


def figures(results: TournamentResults) -> dict[str, str]:
    """By title."""
    return {
        "Played": f"{results.games:,}",
        "Won": f"{results.wins:,}",
        "Final tables": f"{results.final_tables:,}",
        "In the money": f"{results.in_the_money:,}",
        "Buy-ins won": f"{results.prizes:,.1f}",
        "ROI": f"{results.roi or 0:+z,.0f}%",
    }

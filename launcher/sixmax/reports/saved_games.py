"""The list of unfinished games that `sixmax resume` prints."""

from collections.abc import Sequence

from sixmax.reports.columns import columns
from sixmax_shared.config.setup import SavedGame, short_id
from sixmax_shared.plurals import ordinal
from sixmax_shared.rules.games import GAMES


def as_json(games: Sequence[SavedGame]) -> dict[str, object]:
    return {"games": [_fields(saved) for saved in games]}


def listing(games: Sequence[SavedGame]) -> str:
    if not games:
        return "There is no unfinished game."
    rows = [["Game", "Player", "Table", "Seats", "Hand", "Chips"], *map(_row, games)]
    if any(saved.entered for saved in games):
        standings = ["Standing", *map(_standing, games)]
        rows = [[*row, standing] for row, standing in zip(rows, standings, strict=True)]
    table = columns(rows, "<<<>>><"[: len(rows[0])], 1)
    return f"{table}\n\nTo go on with one: sixmax resume {short_id(games[0])}"


def _fields(saved: SavedGame) -> dict[str, object]:
    setup = saved.setup
    return {
        "id": saved.id,
        "command": "serve" if not setup.name else "host" if setup.hosting else "play",
        "name": setup.name or None,
        "game": setup.rules.game,
        "format": setup.rules.format,
        "seats": setup.rules.seats,
        "hand": saved.hand,
        "stack": saved.stack if setup.name else None,
        "entrants": saved.entered or None,
        "left": saved.left or None,
        "place": saved.place or None if setup.name else None,
    }


def _row(saved: SavedGame) -> list[str]:
    name, rules = saved.setup.name, saved.setup.rules
    player, chips = "(served)", ""
    if name:
        player, chips = f"{name}, hosting" if saved.setup.hosting else name, f"{saved.stack:,}"
    title = GAMES[rules.game].title if rules.game in GAMES else "another game"
    table = f"{title.capitalize()} {rules.format}".replace("'", "’")
    return [short_id(saved), player, table, str(rules.capacity), f"{saved.hand:,}", chips]


def _standing(saved: SavedGame) -> str:
    if not saved.entered:
        return ""
    if not (saved.setup.name and saved.place):
        return f"{saved.left} of {saved.entered} left"
    place = ordinal(saved.place)
    return f"Out, {place} of {saved.entered}" if saved.out else f"{place} of {saved.left} left"

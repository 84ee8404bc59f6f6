"""The sentences of the history browser."""

from pathlib import PurePath

from sixmax_client.wording.dates import date_and_time
from sixmax_shared.history.summaries import GameSummary


def title_of(game: GameSummary | None) -> str:
    if game is None:
        return "All games"
    return PurePath(game.source).name if game.source else date_and_time(game.started)

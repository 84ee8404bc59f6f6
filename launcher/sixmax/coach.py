"""The coach that the launcher hands to the client."""

from functools import cache

from sixmax_shared.files.folders import data_folder
from sixmax_shared.review.coach import Coach


@cache
def the_coach() -> Coach:
    """The strategy is loaded only once somebody asks for it."""
    from sixmax_bots.drills.trainer import DrillCoach

    return DrillCoach(
        lambda game: data_folder() / "games" / f"{game}.checkpoints" / "coach",
        solved=lambda: data_folder() / "reviews" / "solved",
    )

"""The coach that the launcher hands to the client."""

from functools import cache

from sixmax_shared.files.folders import data_folder
from sixmax_shared.review.coach import Coach


@cache
def the_coach(solve: bool = False) -> Coach:
    """The strategy is loaded only once somebody asks for it."""
    from sixmax_bots.coach.coach import HoldemCoach
    from sixmax_bots.coach.kept_advice import KeptAdviser

    return HoldemCoach(
        lambda game: data_folder() / "games" / f"{game}.checkpoints" / "coach",
        lambda tracker: KeptAdviser(tracker, data_folder() / "reviews" / "solved", solve),
    )

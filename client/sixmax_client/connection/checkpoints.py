"""What a player's program remembers of a game, besides the table itself."""

from sixmax_shared.rules.events import Said
from sixmax_shared.view.checkpoints import Checkpoint, CheckpointFile
from sixmax_shared.view.morale import Morale
from sixmax_shared.view.seat import Seat

CHAT_LINES = 100
_BEHIND = 3  # The hands since the checkpoint are read again, and fill the log and "Last hand".


class PlayerCheckpoint(Checkpoint):
    morale: Morale
    chat: list[Said]
    met: dict[int, Seat]  # For the history: everyone whom the player has sat with.


def checkpoint_file() -> CheckpointFile[PlayerCheckpoint]:
    """It is given its path once the game is known."""
    return CheckpointFile(PlayerCheckpoint, behind=_BEHIND)

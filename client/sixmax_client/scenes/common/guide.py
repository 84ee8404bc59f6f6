"""What leads the player at a practice table: a lesson, a drill, or a hand played again."""

from abc import ABC, abstractmethod

from sixmax_client.play.game import Game
from sixmax_client.scenes.common.keys import GLOSSARY, RANKS
from sixmax_client.scenes.common.prompt import Prompt
from sixmax_client.ui.canvas import Canvas
from sixmax_client.ui.geometry import Rect

Buttons = tuple[tuple[str, str, int], ...]
"""Each a label, the key that it presses, and a width."""
SETTINGS_AND_HELP: Buttons = ("Settings", "m", 88), ("Help", "?", 62)
RANKS_AND_GLOSSARY: Buttons = ("Hand ranks", RANKS, 108), ("Glossary", GLOSSARY, 90)


class Guide(ABC):
    set_hand = True
    """Whether the hand has set cards. Nobody then sits out, shows, skips or takes a hint."""

    @property
    @abstractmethod
    def title(self) -> str: ...

    @property
    @abstractmethod
    def buttons(self) -> Buttons:
        """For the top bar."""

    @abstractmethod
    def update(self, game: Game, canvas: Canvas) -> None:
        """Before each frame, also while a sheet covers the table."""

    @abstractmethod
    def key(self, name: str, game: Game) -> bool:
        """It is asked before the table. Returns whether it took the key."""

    @abstractmethod
    def prompt(self, game: Game) -> Prompt | None:
        """For the action bar, while it is not the player's turn."""

    def paint_side(self, canvas: Canvas, side: Rect) -> bool:
        """Returns whether it has filled the column where the standings and the log would be."""
        return False

    def close(self) -> None:  # noqa: B027
        """Called when the player leaves the practice table."""

"""How each game is dealt. Everything else is common to all games."""

from typing import NamedTuple


class Street(NamedTuple):
    """A round of betting, and what is dealt before it."""

    name: str
    board_cards: int = 0
    draws: bool = False


class Game(NamedTuple):
    hole_cards: int
    streets: tuple[Street, ...]  # Those that follow the first round of betting.
    first_street: str
    title: str

    @property
    def draws(self) -> bool:
        return self.streets[0].draws


HOLDEM = Game(2, (Street("flop", 3), Street("turn", 1), Street("river", 1)), "preflop", "hold'em")
DRAW = Game(5, (Street("postdraw", draws=True),), "predraw", "five-card draw")
GAMES = {"holdem": HOLDEM, "draw": DRAW}

"""How each game is dealt. Everything else is common to all games."""

from typing import NamedTuple


class Street(NamedTuple):
    name: str
    board_cards: int


class Game(NamedTuple):
    hole_cards: int
    streets: tuple[Street, ...]  # Those that follow the first round of betting.


HOLDEM = Game(2, (Street("flop", 3), Street("turn", 1), Street("river", 1)))
GAMES = {"holdem": HOLDEM}

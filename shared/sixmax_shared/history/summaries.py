"""What the history says about a game, a hand, a player, and its own damage."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal, NamedTuple

from sixmax_shared.cards.card import Cards
from sixmax_shared.cards.ranking import Category
from sixmax_shared.history.money import HERE, PLAY
from sixmax_shared.history.standings import Entrant, Standings
from sixmax_shared.odds.frequencies import expected_among
from sixmax_shared.rules.table_rules import MAX_SEATS
from sixmax_shared.stats.sound_ranges import AGGRESSION, SoundRange, sound_range
from sixmax_shared.stats.tendencies import Rate, Tendencies

HandFilter = Literal["all", "won", "lost", "showdown", "biggest"]


class GameSummary(NamedTuple):
    id: str
    name: str  # The viewer's; "" if the game was imported.
    source: str | None  # The file that it was imported from.
    started: int  # Seconds since 1970, UTC; for an import, when it was first imported.
    hands: int
    finished: bool
    place: int | None
    players: tuple[str, ...]  # Of an import, only the first few.
    cash: bool = False
    net: int | None = None  # The chips that the viewer won, in a cash game.
    variant: str = "holdem"  # Or "draw".
    practice_hands: int = 0  # Among `hands`.
    restaged: bool = False  # It is one hand, played again from a decision.
    site: str = HERE  # Empty if its file names none.
    money: str = PLAY
    owner: str | None = None  # Of an import: the player whose file it was.
    standings: Standings | None = None  # Of a tournament of many tables.

    @property
    def entrants(self) -> int | None:
        """How many played in a tournament here. A re-entry does not count again."""
        if self.standings:
            return len(self.standings.entrants)
        return len(self.players) if self.place else None

    @property
    def me(self) -> Entrant | None:
        """The viewer, among the `standings`."""
        return self.standings.named(self.name) if self.standings else None

    @property
    def provisional(self) -> bool:
        """Whether a later entry could still have changed `place`."""
        return bool((me := self.me) and me.place and not me.final)

    @property
    def prize(self) -> float | None:
        """The viewer's percent of the pool, in a tournament of many tables."""
        return self.standings.prize(me) if self.standings and (me := self.me) else None


class HandSummary(NamedTuple):
    key: int
    game: str
    number: int
    played_at: int | None
    cards: Cards  # The viewer's or owner's; in draw, as they ended.
    board: Cards
    pot: int
    net: int | None  # The viewer's.
    big_blind: int
    decimals: int  # Decimal places of the three amounts.
    showdown: bool  # The viewer went to one; in a hand with no owner, anyone did.
    winners: tuple[str, ...]
    hand_name: str | None  # Of the hand that won the main pot, if it was shown.
    variant: str = "holdem"
    discards: Cards | None = None  # The viewer's, if they reached the draw.
    draws: tuple[int, ...] = ()  # How many each player drew, in turn.
    practice: bool = False
    site: str = HERE
    money: str = PLAY
    site_number: str | None = None  # It may be too long for `number`.
    owner: str | None = None  # Or the viewer.
    position: str | None = None
    rake: int = 0  # What the owner paid.
    grade: str | None = None  # Of the worst decision, once the hand is graded.
    loss_bb: float | None = None
    note: str | None = None  # None without a bookmark.

    @property
    def label(self) -> str:
        return self.site_number or str(self.number)


class BestHandHeld(NamedTuple):
    name: str
    cards: Cards


class PositionStats(NamedTuple):
    hands: int
    net_bb: float
    adjusted_bb: float
    opens: Rate


class DrawResults(NamedTuple):
    """Of some of a player's hands of five-card draw."""

    hands: int
    won: int
    net_bb: float
    played: Rate
    improved: Rate


class DrawStats(NamedTuple):
    reached: DrawResults  # Every hand that was taken to the draw.
    by_drawn: tuple[DrawResults, ...]  # From standing pat to drawing five.
    by_start: dict[str, DrawResults]  # As in STARTS.
    dealt: dict[Category, int]


class TournamentResults(NamedTuple):
    """Of the tournaments of many tables in which a player has a place."""

    games: int = 0
    entries: int = 0  # With re-entries.
    wins: int = 0
    final_tables: int = 0
    in_the_money: int = 0
    prizes: float = 0.0  # In buy-ins, as if each entry had put one into the pool.

    @property
    def roi(self) -> float | None:
        """The return on investment, in percent."""
        return 100 * (self.prizes / self.entries - 1) if self.entries else None

    def plus(self, standings: Standings, name: str) -> "TournamentResults":
        if not ((entrant := standings.named(name)) and entrant.place):
            return self
        prize = standings.prize(entrant) or 0
        return TournamentResults(
            self.games + 1,
            self.entries + 1 + entrant.reentries,
            self.wins + (entrant.place == 1),
            self.final_tables + standings.made_final_table(entrant),
            self.in_the_money + (prize > 0),
            self.prizes + prize / 100 * standings.entries,
        )


@dataclass(frozen=True, slots=True)
class PlayerStats:
    name: str
    is_you: bool
    bot: str | None
    games: int
    places: tuple[int, ...]  # Counts, from first to sixth, of games at one table.
    hands: int
    hands_won: int
    biggest_pot: float  # Whole chips, unless an imported hand had cents.
    best_hand: BestHandHeld | None
    categories: dict[Category, int]  # From high card up.
    made_of: dict[int, int]  # How many of those hands had five, six and seven cards.
    tendencies: Tendencies
    showdowns_won: Rate
    net_bb: float
    adjusted_bb: float
    positions: dict[str, PositionStats]  # UTG, HJ, CO, BTN, SB, BB.
    draw: DrawStats | None = None  # Set when these are figures of five-card draw.
    site: str = HERE
    money: str = ""  # Empty for the games played here, which are counted together.
    many_tables: TournamentResults = field(default_factory=TournamentResults)

    @property
    def where(self) -> str:
        """Such as "PokerStars, USD". Empty for the games played here."""
        if self.site == HERE and not self.money:
            return ""
        return f"{self.site or 'imported'}, {self.money}".removesuffix(f", {PLAY}")

    @property
    def title(self) -> str:
        return f"{self.name} ({self.where})" if self.where else self.name

    @property
    def expected(self) -> dict[Category, float]:
        """The shares of `categories` that as many random cards would make."""
        return expected_among(self.made_of)

    @property
    def variant(self) -> str:
        return "draw" if self.draw else "holdem"

    @property
    def rates(self) -> dict[str, Rate]:
        """By their names in JSON."""
        play = self.tendencies
        return {
            "vpip": play.vpip,
            "pfr": play.pfr,
            "three_bet": play.three_bet,
            "fold_to_three_bet": play.fold_to_three_bet,
            "cbet": play.cbet,
            "fold_to_cbet": play.fold_to_cbet,
            "wtsd": play.wtsd,
            "won_at_showdown": self.showdowns_won,
        }

    @property
    def seats(self) -> float:
        """The usual size of the player's tables. One more round of six steadies a few hands."""
        return (self.hands + MAX_SEATS) / (self.positions["BB"].hands + 1)

    @property
    def sound_ranges(self) -> dict[str, SoundRange]:
        """For each of `rates`, and the aggression factor."""
        bets, calls = self.tendencies.bets_and_raises, self.tendencies.calls
        rates = self.rates | {AGGRESSION: Rate(bets, bets + calls)}
        return {name: sound_range(self.variant, name, rates[name], self.seats) for name in rates}


class Rebuild(NamedTuple):
    old_file: Path  # Where the damaged file is kept.
    lost: int  # Hands.


class DamagedHand(NamedTuple):
    game: str  # Its id.
    number: int


class Damage(NamedTuple):
    rebuilds: Sequence[Rebuild] = ()  # Those whose old file has not been deleted.
    uncounted: int = 0  # Damaged hands that the statistics leave out.
    skipped: Sequence[DamagedHand] = ()  # Those that were asked for since the history was opened.

"""Each bot's counts in a sitting."""

from collections.abc import Sequence

from msgspec import Struct, field

from sixmax_shared.rules.prizes import paid_places
from sixmax_shared.rules.table_rules import MAX_SEATS
from sixmax_shared.stats.draws import DRAW_SIZES
from sixmax_shared.stats.results import POSITIONS
from sixmax_shared.stats.tendencies import Rate, Tendencies

HAND_CLASSES = 169


def _zeros(count: int) -> list[int]:
    return field(default_factory=lambda: [0] * count)


class Tally(Struct):
    """Big blinds are luck-adjusted."""

    hands: int = 0
    net: int = 0
    big_blinds: float = 0.0
    prize: float = 0.0  # Percent, summed over games.
    places: list[int] = _zeros(MAX_SEATS)  # Or one for each bot, if there are more.
    reentries: int = 0
    decisions: int = 0
    seconds: float = 0.0
    slowest: float = 0.0
    timeouts: int = 0
    late: int = 0  # The decisions among the timeouts, which can also be in `observe`.
    unasked: int = 0  # Turns that were checked or folded for a bot that could not be asked.
    exceptions: int = 0
    exits: int = 0
    illegal: int = 0
    printed: int = 0
    position_hands: list[int] = _zeros(len(POSITIONS))
    position_big_blinds: list[float] = field(default_factory=lambda: [0.0] * len(POSITIONS))
    # By `hand_class`, or in draw by `start_of`: the hands with a decision in the first round, and
    # those played and raised.
    dealt: list[int] = _zeros(HAND_CLASSES)
    played: list[int] = _zeros(HAND_CLASSES)
    raised: list[int] = _zeros(HAND_CLASSES)
    tendencies: Tendencies = field(default_factory=Tendencies)
    drew: list[int] = _zeros(len(DRAW_SIZES))  # Hands, by the cards drawn.
    improved: int = 0

    @property
    def crashes(self) -> int:
        return self.exceptions + self.exits

    @property
    def answered(self) -> int:
        return self.decisions - self.late

    @property
    def mean_ms(self) -> float | None:
        return 1000 * self.seconds / self.decisions if self.decisions else None

    @property
    def average_place(self) -> float | None:
        games = sum(self.places)
        return sum(n * count for n, count in enumerate(self.places, 1)) / games if games else None

    def in_the_money(self, prizes: tuple[float, ...]) -> Rate:
        return Rate(sum(self.places[: paid_places(prizes)]), sum(self.places))

    @property
    def position_rates(self) -> list[float]:
        """By position, in bb/100. It is 0 where no hand was played."""
        pairs = zip(self.position_big_blinds, self.position_hands, strict=True)
        return [100 * won / (hands or 1) for won, hands in pairs]

    @property
    def draw_rates(self) -> list[Rate]:
        """How often it drew each number of cards."""
        return [Rate(count, sum(self.drew)) for count in self.drew]

    @property
    def improved_rate(self) -> Rate:
        """Of its draws of one card or more."""
        return Rate(self.improved, sum(self.drew[1:]))

    def start_shares(self, start: int) -> tuple[float, float]:
        """The shares played and raised of a kind of starting hand, which it has been dealt."""
        return self.played[start] / self.dealt[start], self.raised[start] / self.dealt[start]

    def count_decision(self, seconds: float, timed_out: bool) -> None:
        self.decisions += 1
        self.timeouts += timed_out
        self.late += timed_out
        self.seconds += seconds
        self.slowest = max(self.slowest, seconds)

    def add(self, other: "Tally") -> None:
        for name in self.__struct_fields__:
            mine, theirs = getattr(self, name), getattr(other, name)
            if isinstance(mine, Tendencies):
                mine.add(theirs)
            elif isinstance(mine, list):
                setattr(self, name, [a + b for a, b in zip(mine, theirs, strict=True)])
            else:
                setattr(self, name, max(mine, theirs) if name == "slowest" else mine + theirs)


def new_tallies(bots: int) -> list[Tally]:
    return [Tally(places=[0] * max(bots, MAX_SEATS)) for _ in range(bots)]


class Segment(Struct, array_like=True, gc=False):
    """A run of consecutive hands of a sitting."""

    hands: int
    won: list[float]  # By bot, in luck-adjusted big blinds.
    moves: list[int]  # Each bot's folds, calls and raises.


def total(segments: Sequence[Segment]) -> Segment:
    return Segment(
        sum(each.hands for each in segments),
        [sum(column) for column in zip(*(each.won for each in segments), strict=True)],
        [sum(column) for column in zip(*(each.moves for each in segments), strict=True)],
    )


class SittingResult(Struct):
    """One that was stopped early has fewer hands than its sitting."""

    sitting: int
    tallies: list[Tally]
    hands: int = 0
    games: int = 0
    segments: list[Segment] = []
    """The same deals in each rotation of a block. A game is one segment."""
    nets: list[int] = []
    """In a match with a baseline, the first bot's chips in each hand."""
    log: list[bytes] = []
    """If the plan keeps hands, their entries, packed in chunks."""
    notes: list[bytes] = []
    """Likewise the bots' notes, as a `NoteLog` packs them."""

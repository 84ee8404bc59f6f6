"""Hands for the coach to review."""

import tempfile
from bisect import bisect
from pathlib import Path

from sixmax_bots.coach.coach import StrategyCoach
from sixmax_shared.cards.card import DECK, Card
from sixmax_shared.formats.phh_reading import parse_fields
from sixmax_shared.formats.reading import read_hands
from sixmax_shared.hands.hand_record import HandRecord, play_of
from sixmax_shared.hands.replay import Replay
from sixmax_shared.review.driver import with_prizes
from sixmax_shared.rules.actions import CALL
from sixmax_shared.rules.events import HandEnded, HandStarted
from sixmax_shared.rules.hand import Phase
from tests.helpers.games import NAMES, wild_action

TO_THE_RIVER = (
    "p3 cbr 250, p1 cc, p2 cc, d db Kh7s2d, p1 cc, p2 cc, p3 cc, d db 9c, p1 cc, p2 cc, "
    "p3 cbr 400, p1 f, p2 cc, d db 4h"
)


def river(play):
    """p2's hand, which is heads-up only on the river, so that it is quick to solve."""
    return phh("? Kc8c ?", f"{TO_THE_RIVER}, {play}")


def phh(holes, play, stacks=None, names=(), **fields):
    """Blinds of 50/100. `holes` run from p1, and `play` is PHH's actions with commas between."""
    holes, names = holes.split(), names or [*NAMES, *(f"Guest{n}" for n in range(7, 24))]
    actions = [f"d dh p{n} {'????' if two == '?' else two}" for n, two in enumerate(holes, 1)]
    fields = {
        "variant": "NT",
        "antes": [0] * len(holes),
        "blinds_or_straddles": [50, 100] + [0] * (len(holes) - 2),
        "min_bet": 100,
        "starting_stacks": stacks or [10_000] * len(holes),
        "actions": actions + [each.strip() for each in play.split(",") if each],
        "players": list(names[: len(holes)]),
        **fields,
    }
    return "".join(f"{name} = {value!r}\n" for name, value in fields.items())


def draw_phh(holes, play, stacks=None, **fields):
    """As `phh`, of five-card draw."""
    return phh(holes.replace("?", "?" * 10), play, stacks, variant="N5CD", **fields)


def in_field(prizes, stacks):
    """The fields of `phh` for a tournament that has these stacks at its other tables."""
    return {"table": 1, "_sixmax_prizes": list(prizes), "_sixmax_field_stacks": list(stacks)}


def odd_record(rng, seats=range(2, 7)):
    """With straddles, late posts, dead blinds, antes, and stacks below the blinds."""
    seats, deck = rng.choice(seats), [str(card) for card in rng.sample(DECK, 5 + 2 * max(seats))]
    blinds = [rng.choice([50, 50, 100, 0]), rng.choice([100] * 5 + [0])]
    blinds += rng.choices([0, 200, 400, -100, -150], [10, 2, 1, 2, 1], k=seats - 2)
    antes = rng.choice([[0] * seats, [10] * seats, [0, 100] + [0] * (seats - 2)])
    fields = {
        "antes": antes,
        "blinds_or_straddles": blinds,
        "starting_stacks": rng.choices([5, 60, 150, 420, 1000, 3000, 10_000], k=seats),
    }
    holes = [deck.pop() + deck.pop() for _ in range(seats)]
    dealt = [f"d dh p{n} {two}" for n, two in enumerate(holes, 1)]
    replay = Replay(parse_fields(1, {"variant": "NT", "min_bet": 100, "actions": dealt, **fields}))
    hand, play = replay.hand, []
    replay.run()
    while hand.phase in (Phase.BETTING, Phase.BOARD):
        if hand.phase is Phase.BOARD:
            cards = [deck.pop() for _ in range(hand.streets[0].board_cards)]
            play.append(f"d db {''.join(cards)}")
            hand.deal_board(tuple(map(Card, cards)))
            continue
        action = wild_action(hand.legal, rng) if rng.random() < 0.7 else CALL
        word = {"fold": "f", "call": "cc", "raise": f"cbr {action.to}"}[action.move]
        play.append(f"p{hand.actor.seat + 1} {word}")
        hand.act(hand.actor.seat, action)
    return phh(" ".join(holes), ",".join(play), **fields), play


def phhs(texts):
    return "".join(f"[{n}]\n{text}\n" for n, text in enumerate(texts, 1))


def read(*texts):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "hands.phhs"
        path.write_text(phhs(texts))
        return [each.record for each in read_hands(path)]


def reviewed(player, *texts, prizes=()):
    """`player` is 1 for p1."""
    hands = [hand._replace(player=player - 1) for hand in read(*texts)]
    return StrategyCoach().review(
        [with_prizes(each, prizes or each.start.prizes) for each in hands]
    )


def last(player, holes, play, stacks=None, prizes=(), **fields):
    """The player's last decision."""
    return reviewed(player, phh(holes, play, stacks, **fields), prizes=prizes).decisions[-1]


def hands_of(entries, player):
    """The finished hands of a game, as a history keeps them."""
    starts = [at for at, entry in enumerate(entries) if isinstance(entry.event, HandStarted)]
    ends = [at for at, entry in enumerate(entries) if isinstance(entry.event, HandEnded)]
    # A player who is moved does not see the end of a hand that they were watching.
    hands = (tuple(play_of(entries[starts[bisect(starts, end) - 1] : end + 1])) for end in ends)
    return [
        hand
        for hand in (HandRecord(each, player) for each in hands)
        if any(entrant.player == player for entrant in hand.start.players)
    ]

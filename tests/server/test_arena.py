import asyncio
import random

import pytest
from sixmax_server.arena.scoreboard import Scoreboard
from sixmax_server.arena.series import Series

from sixmax.bot_starter import start_bot
from sixmax_server.arena.plan import match, sit_and_gos
from sixmax_server.arena.win_rate import WinRate, student_t
from sixmax_shared import events as ev
from sixmax_shared.cards import parse_cards
from sixmax_shared.protocol.link import take_seat
from sixmax_shared.protocol.messages import VERSION, Act, Join
from sixmax_shared.rules.actions import CALL
from sixmax_shared.rules.pots import Pot
from sixmax_shared.statistics.luck import all_in_luck
from sixmax_shared.table_rules import TableRules
from tests.server.served import PATIENCE, until
from tests.support import Game, deck_starting


@pytest.mark.parametrize(
    ("degrees", "point"), [(1, 12.706), (6, 2.447), (30, 2.042), (10**6, 1.96)]
)
def test_students_t_agrees_with_the_tables(degrees, point):
    assert student_t(degrees) == pytest.approx(point, abs=0.001)


@pytest.mark.parametrize("units", [3, 40])
def test_about_95_in_100_intervals_hold_the_true_rate(units):
    rng, held = random.Random(1), 0
    for _ in range(2000):
        rate = WinRate()
        for hands in (rng.randint(20, 40) for _ in range(units)):
            rate.add(rng.gauss(0.1 * hands, 9 * hands**0.5), hands)
        held += abs(rate.bb_per_100 - 10) <= rate.ci95
    assert 1860 < held < 1940


def test_each_pot_is_adjusted_among_those_who_can_win_it():
    hand = [
        *(
            ev.HoleDealt(n, n, parse_cards(c))
            for n, c in enumerate(["AsAh", "KsKh", "QsQh", "Qd3c"])
        ),
        ev.BoardDealt("turn", parse_cards("2c 7d 9h 4s")),
        ev.Acted(2, "call", 500, 500, all_in=True),
        ev.BetsCollected((Pot(400, (0, 1, 2)), Pot(800, (1, 2)))),
        ev.Shown(0, parse_cards("AsAh")),
        ev.BoardDealt("river", parse_cards("Qc")),
        ev.PotAwarded(1, 800, (ev.Share(2, 800, ()),), "three queens"),
        ev.PotAwarded(0, 400, (ev.Share(2, 400, ()),), "three queens"),
    ]
    # Of the 40 cards left, two are kings and one is a queen.
    assert all_in_luck(hand) == pytest.approx({0: -370, 1: -20 - 780, 2: 1200 - 10 - 20})


def scored(choose):
    decks = {0: deck_starting("As"), 1: deck_starting("Ks As Kh Ah 2c Kd 7c 8h 2d 3s 2h 4d")}
    game = Game(people=0, seats=2, format="match", match_hands=1, stack=2000, decks=decks.get)
    game.play_out(choose)
    board = Scoreboard(match(("aces", "kings"), TableRules(), 1, 100, 0))
    board.observe(game.entries)
    board.close_unit()
    return board.scores[0]


def test_cracked_aces_lose_the_chips_and_keep_their_equity():
    aces = scored(lambda turn: turn.legal.all_in)
    assert aces.net == -2000
    assert aces.win_rate.bb_per_100 == pytest.approx(100 * (0.8264 * 200 - 100), abs=100)
    assert aces.win_rate.ci95 is None


def test_a_hand_played_to_the_river_is_not_adjusted():
    assert scored(lambda _: CALL).win_rate.bb_per_100 == -100


def test_a_match_is_played_in_blocks_of_whole_rotations_and_seats_move_on():
    plan = match(("a", "b", "c"), TableRules(), 1000, 100, 7)
    assert [rules.match_hands for rules in plan.tables()] == [480, 480, 42]
    assert [plan.seating(table)[0] for table in range(4)] == [0, 1, 2, 0]
    assert len({plan.seed, plan.bot_seed(0), plan.bot_seed(1)}) == 3


async def test_a_bot_that_is_killed_is_counted_and_the_games_go_on():
    board, processes = Scoreboard(sit_and_gos(("caller", "random"), TableRules(), 10**6, 1)), []

    async def start(order):
        processes.append((order.spec, process := await start_bot(order)))
        return process

    series = asyncio.create_task(Series(board).play(start))
    try:
        await until(lambda: board.games)
        dict(processes)["random"].kill()
        games = board.games
        await until(lambda: board.games > games + 2)
    finally:
        series.cancel()
        await asyncio.gather(series, return_exceptions=True)
    assert [score.errors for score in board.scores] == [0, 1]
    assert [process.returncode is not None for _, process in processes] == [True] * 3


class Cheat:
    """In place of a process: answers every turn with an impossible raise, then with silence."""

    stdin = None

    def __init__(self, order):
        self.task = asyncio.create_task(self.play(order))

    async def play(self, order):
        async with take_seat(order.address, Join(VERSION, token=order.token)) as link:
            while True:
                for entry in getattr(await link.receive(), "entries", ()):
                    turn = entry.event
                    if isinstance(turn, ev.TurnStarted) and turn.seat == link.welcome.seat:
                        await link.send(Act(turn.turn, "raise", 1))

    def kill(self):
        self.task.cancel()

    async def wait(self):
        await asyncio.wait([self.task])


async def test_illegal_actions_and_timeouts_are_counted_apart():
    board = Scoreboard(match(("one", "two"), TableRules(action_ms=1000), 2, 100, 1))

    async def start(order):
        return Cheat(order)

    await asyncio.wait_for(Series(board).play(start), PATIENCE)
    assert [(s.illegal, s.timeouts, s.errors) for s in board.scores] == [(1, 1, 0)] * 2
    assert all(score.mean_ms >= 1000 for score in board.scores)

"""The bot API at five-card draw."""

import asyncio
import json
import random
from collections import Counter

import pytest

from sixmax.cli import run
from sixmax_bots.api.turn import Turn
from sixmax_bots.roster.baselines import Caller
from sixmax_bots.runtime.runner import join_as_bot
from sixmax_server.arena.plan import match
from sixmax_shared.cards.card import parse_cards
from sixmax_shared.errors import RefusedError
from sixmax_shared.protocol.addresses import RemoteTable
from sixmax_shared.rules import events as ev
from sixmax_shared.rules.table_rules import TableRules
from tests.bots.runtime.test_runner import served
from tests.helpers import arena_blocks
from tests.helpers.bot_files import bot_file, play, write
from tests.helpers.games import draw_game


@pytest.fixture(autouse=True)
def _home(tmp_path, monkeypatch):
    monkeypatch.setenv("SIXMAX_HOME", str(tmp_path))


def turn_in(game):
    seat, view = game.view.turn.seat, game.view
    sent = [entry for entry in game.sent_to(seat) if not isinstance(entry.event, ev.Hidden)]
    first = next(at for at, entry in enumerate(sent) if isinstance(entry.event, ev.HandStarted))
    return Turn(sent[first:], view.seats[seat].cards, view.total_pot, view.rules, random.Random(0))


def test_a_turn_tells_the_draw_counts_and_the_bots_own_discards():
    game = draw_game("AsKsQsJs2d", "7c5d4h3s2c", stub="Ts").call_to_the_draw().discard("2d")
    turn = turn_in(game)
    assert (turn.street, [each.drew for each in turn.players]) == ("draw", [1, None])
    assert (turn.discards, turn.can_raise, turn.equity() < 0.01) == ((), False, True)
    turn = turn_in(game.discard(""))
    assert (turn.game, turn.street, turn.discards) == ("draw", "postdraw", parse_cards("2d"))
    assert (turn.best_hand, turn.equity(), turn.rivals[0].drew) == ("royal flush", 1, 0)
    with pytest.raises(ValueError, match="for hold'em"):
        _ = turn.starting_hand


@pytest.mark.slow
def test_caller_stands_pat_and_random_discards_each_card_with_even_chance():
    counts = {"Bot 1": Counter(), "Bot 2": Counter()}

    class Counting(Caller):
        def decide(self, turn):
            for rival in turn.rivals if turn.street == "postdraw" else ():
                counts.get(rival.name, Counter())[rival.drew] += 1
            return super().decide(turn)

    plan = match(("caller", "random", "me"), TableRules(game="draw"), 450, 100, 1, 150)
    arena_blocks.play(plan, lambda spec: Counting() if spec == "me" else arena_blocks.bot_for(spec))
    drawn = counts["Bot 2"]
    assert (set(counts["Bot 1"]), set(drawn)) == ({0}, set(range(6)))
    assert sum(drawn.elements()) / drawn.total() == pytest.approx(2.5, abs=0.2)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("lines", "fault", "words"),
    [
        ("raise KeyError('oops')", "exceptions", "oops"),
        ("yield 1 / 0", "exceptions", "ZeroDivisionError"),
        ("pass", "illegal", "discard returned None. Return a list of cards"),
        ("return [0, 1]", "illegal", "cards from turn.cards"),
        ("return Action.call()", "illegal", "cards from turn.cards"),
        ("return turn.cards[:1] * 2", "illegal", "discarded twice"),
        ("while True: pass", "timeouts", "to discard"),
    ],
)
def test_a_fault_in_a_discard_is_counted_and_stands_pat(tmp_path, lines, fault, words):
    bot = bot_file(tmp_path / "bot.py", "assert not turn.discards", discard=lines)
    clock = 300 if fault == "timeouts" else 30_000
    played = play(bot, "caller", deals=1, game="draw", action_ms=clock)
    assert played.faults() == {fault: 2}
    assert words in played.told


def test_a_bot_in_process_knows_its_own_discards(tmp_path):
    decide = "assert len(turn.discards) == 2 * (turn.street == 'postdraw')"
    bot = bot_file(tmp_path / "bot.py", decide, discard="yield from turn.cards[:2]")
    assert play(bot, "caller", game="draw").faults() == {}


@pytest.mark.slow
@pytest.mark.parametrize(
    "command",
    [
        "play --text --name Ann --game draw --bot BOT",
        "host --text --bind 127.0.0.1 --port 0 --name Ann --game draw --bot BOT",
        "serve --port 0 --game draw --table TABLE",
        "arena BOT caller --game draw",
        "arena fullhouse:BOT caller --game draw --in-process",
    ],
)
def test_a_holdem_bot_is_refused_before_play(command, tmp_path, capsys):
    bot = bot_file(tmp_path / "bot.py", top="def decide(state): return {}")
    table = write(tmp_path / "table.toml", 'bots = ["bot.py"]')
    assert run([w.replace("BOT", bot).replace("TABLE", table) for w in command.split()]) == 2
    why = "Fullhouse format has no draw" if "fullhouse" in command else "no method discard"
    err = capsys.readouterr().err
    assert "plays only hold'em, and this table plays five-card draw" in err
    assert why in err


@pytest.mark.slow
async def test_a_visiting_bot_is_seated_at_draw_only_if_it_can_discard(tmp_path, capsys):
    async with served(open_bots=2, game="draw", format="match", match_hands=4) as (
        _,
        address,
        events,
    ):
        with pytest.raises(RefusedError, match="five-card draw, and this bot does not"):
            await join_as_bot(bot_file(tmp_path / "old.py"), RemoteTable(address, "Old"))
        command = ["bot", str(tmp_path / "old.py"), "--connect", address]
        assert await asyncio.to_thread(run, command) == 2
        assert "has no method discard(self, turn)" in capsys.readouterr().err
        await asyncio.gather(*(join_as_bot("caller", RemoteTable(address, name)) for name in "AB"))
    assert sum(isinstance(event, ev.Discarded) for event in events) == 8


@pytest.mark.slow
def test_a_seeded_arena_repeats_over_sockets_and_in_process_without_a_luck_adjustment(capsys):
    results = []
    for mode in ([], ["--in-process"]):
        flags = ["--game", "draw", "--hands", "40", "--block", "10", "--seed", "3", "--json"]
        assert run(["arena", "random", "caller", *flags, *mode]) == 0
        players = json.loads(capsys.readouterr().out)["players"]
        results.append([(each["net"], each["wtsd"], each["timeouts"]) for each in players])
        assert players[0]["bb_per_100"] == pytest.approx(players[0]["net"] / 40, abs=0.001)
    assert results[0] == results[1]

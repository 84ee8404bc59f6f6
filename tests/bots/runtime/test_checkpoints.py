import asyncio
import random
from types import SimpleNamespace

import pytest
from msgspec.structs import replace

from sixmax_bots.api.driver import BotDriver
from sixmax_bots.coach.coach import StrategyCoach
from sixmax_bots.runtime.factory import make_bot
from sixmax_bots.runtime.runner import SeatedBot
from sixmax_shared.history.history import History
from sixmax_shared.protocol.messages import Events, Leave
from sixmax_shared.rules import events as ev
from sixmax_shared.rules.actions import CALL
from sixmax_shared.rules.games import GAMES
from sixmax_shared.view.checkpoints import Checkpoint, CheckpointFile
from sixmax_shared.view.table_view import TableView
from tests.helpers.bot_games import BotGame
from tests.helpers.recording import record, seen
from tests.helpers.tournaments import Tournament


def match(game="holdem"):
    specs = ("caller", "random", "random")
    return BotGame(specs, game=game, format="match", match_hands=24).played()


def follow(entries, path, guarded=False):
    """Returns the bot, and how many entries it had to be sent."""
    driver = BotDriver(bot := make_bot("Maya"), random.Random(0))
    driver.guarded = guarded
    seated = SeatedBot(lambda seed, report: driver)
    saved = seated.checkpoint_at(path)
    sent = tuple(each for each in entries if not saved or each.n > saved.view.n)

    async def receive():
        return Events(sent, 0, False)

    link = SimpleNamespace(welcome=SimpleNamespace(player=1), receive=receive, checkpoint=saved)
    asyncio.run(seated.play(link))
    seated.close()
    return bot, len(sent)


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_a_bot_resumed_from_its_checkpoint_has_learnt_just_the_same(tmp_path, game):
    entries = match(game).sent_to(0)
    (whole, all_sent), (resumed, sent) = (follow(entries, tmp_path / "bot") for _ in range(2))
    assert sent < all_sent / 4
    assert resumed.style_bias == whole.style_bias
    learnt, relearnt = (bot._tracker.state().models for bot in (whole, resumed))
    assert learnt[2].own
    assert relearnt == learnt


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_with_many_tables_what_was_learnt_follows_each_player_through_moves_and_a_resume(
    tmp_path, game
):
    def tight_but_for_player_2(table):
        wild = table.seats[table.turn.seat].player == 2
        return CALL if wild and not table.turn.draw else table.turn.default

    played = Tournament(12, people=12, hosted=True, seed=6, game=game, stack=20_000, late_levels=0)
    for player in (None,) * 10 + tuple(range(12, 1, -1)):
        if player and not played.view.entrant(player).out:
            played.ask(player, Leave())
        goal = played.view.n + 250
        played.play_until(lambda goal=goal: played.view.n > goal, tight_but_for_player_2)
    entries = played.sent_to(1)
    starts = [each.event for each in entries if isinstance(each.event, ev.HandStarted)]
    assert len({(s.table, p.seat) for s in starts for p in s.players if p.player == 2}) > 1

    (whole, all_sent), (resumed, sent) = (follow(entries, tmp_path / "bot") for _ in range(2))
    assert sent < all_sent / 2
    assert resumed.style_bias == whole.style_bias
    assert resumed._tracker.state().models == whole._tracker.state().models
    loose = {
        player: model.deviation("enter", 0) for player, model in whole._tracker._models.items()
    }
    assert max(loose, key=loose.get) == 2


def test_with_many_tables_a_checkpoint_is_due_even_if_every_hand_number_is_odd(tmp_path):
    file, view = CheckpointFile(Checkpoint, tmp_path / "bot"), TableView()
    start, due = match().events(ev.HandStarted)[0], []
    for hand in range(1, 41, 2):
        view.hand = replace(start, hand=hand, table=1)
        due += [hand] * file.is_due(ev.HandEnded(()), view)
    assert due == [19, 39]


@pytest.mark.slow
def test_someone_elses_bot_is_sent_every_event_again(tmp_path):
    entries = match().sent_to(0)
    assert [follow(entries, tmp_path / "bot", True)[1] for _ in range(2)] == [len(entries)] * 2


@pytest.mark.slow
def test_a_hint_from_the_last_hands_knows_all_that_the_whole_game_would_teach(tmp_path):
    game, history = match(), History.of_user()
    record(history, game)
    history.close()
    entries = seen(game)
    turn = max(e.n for e in entries if isinstance(e.event, ev.TurnStarted) and e.event.seat == 0)
    start = max(e.n for e in entries[:turn] if isinstance(e.event, ev.HandStarted))
    recent, whole = entries[start - 1 : turn], StrategyCoach().hint(entries[:turn], 1)
    assert StrategyCoach().hint(recent, 1, "unknown") != whole
    assert StrategyCoach(lambda game: tmp_path / game).hint(recent, 1, "game") == whole
    history.store.path.unlink()  # From now on only the checkpoint has the first twenty hands.
    start = [e.n for e in entries if isinstance(e.event, ev.HandStarted)][15]
    assert (
        StrategyCoach(lambda game: tmp_path / game).hint(entries[start - 1 : turn], 1, "game")
        == whole
    )

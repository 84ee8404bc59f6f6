import pytest
from msgspec.structs import replace

from sixmax.reports.arena.page import render_page
from sixmax.reports.arena.results import as_json, as_text
from sixmax_bots.api.bot import Bot
from sixmax_bots.runtime.factory import BotFactory
from sixmax_server.arena.outcome import Outcome
from sixmax_server.arena.plan import match, sit_and_gos
from sixmax_shared.rules.actions import CALL, FOLD
from sixmax_shared.rules.table_rules import TableRules
from tests.helpers.arena_blocks import play, play_block, play_sittings
from tests.helpers.bot_files import bot_file
from tests.helpers.bot_games import bot_for
from tests.helpers.sequential import until_clear


class Folder(Bot):
    def decide(self, turn):
        return CALL if turn.can_check else FOLD


def make(spec):
    return Folder() if spec == "folder" else bot_for(spec)


def against(baseline, specs, hands, block=None):
    return replace(match(tuple(specs), TableRules(), hands, 100, 3, block), baseline=baseline)


@pytest.mark.parametrize(
    "plan",
    [
        against("random", ["random", "caller", "shover"], 36),
        against("random", ["random", "random"], 40, block=5),
        replace(sit_and_gos(("random", "shover"), TableRules(stack=100), 3, 1), baseline="random"),
    ],
)
def test_the_same_bot_differs_by_exactly_nothing(plan):
    found = as_json(play(plan))
    baseline, first = found["baseline"], found["players"][0]
    assert (baseline["difference"], baseline["difference_ci95"]) == (0, 0)
    assert (baseline["net"], baseline["most_changed"]) == (first["net"], [])
    assert found["stopped"] == "limit"
    assert found["verdicts"][0]["text"].endswith("they are exactly level.")


def test_the_difference_is_that_of_the_two_rates_and_the_better_version_is_named():
    outcome = play(against("shover", ["folder", "folder"], 80), make)
    found = as_json(outcome)
    assert (found["players"][0]["bb_per_100"], found["baseline"]["bb_per_100"]) == (0, 75)
    assert (found["hands"], found["baseline"]["difference"]) == (80, -75)
    for report in (as_text(outcome), render_page(outcome)):
        assert "shover (baseline) beats folder #1, by 75.0 ± " in report


def test_until_clear_stops_on_the_difference_alone():
    plan = until_clear(["folder", "folder"], games=30, baseline="shover")
    outcome = Outcome(plan)
    game = play_block(plan, 0, make)
    for each, prize in zip(game, (0.0, 100.0), strict=True):
        each.tallies[0].prize, each.tallies[1].prize = prize, 0.0
    assert outcome.add(game[:1]) == []  # A game without its pair does not count.
    while not outcome.is_clear and outcome.blocks < plan.blocks:
        outcome.add(game)
    assert outcome.games < 30
    assert as_json(outcome)["baseline"]["difference"] == -100


def test_after_an_interruption_only_deals_that_both_played_are_compared():
    outcome = Outcome(plan := against("random", ["random", "caller"], 20))
    outcome.add(play_block(plan, 0)[:3])
    assert (outcome.hands, outcome.stopped) == (20, "interrupted")
    assert (outcome.baseline.difference.hands, outcome.baseline.difference.won) == (10, 0)


def test_one_changed_hand_leaves_the_luck_of_every_bot_alone_in_the_rest(tmp_path):
    top = "import random, numpy\nfrom sixmax import Action"
    usual = """
    luck = turn.rng.random() + random.random() + numpy.random.random()
    return turn.raise_to(int(200 * luck)) if luck > 1.7 else Action.call()
    """
    changed = "\n    if turn.hand_number == 2: return turn.raise_to(10_000)" + usual
    new = str(bot_file(tmp_path / "new.py", changed, top))
    old = str(bot_file(tmp_path / "old.py", usual, top))
    outcome = Outcome(plan := against(old, [new, "random"], 24))
    outcome.add(play_sittings(plan, 0, [BotFactory(s, False) for s in (new, "random", old)]))
    numbers = {(each.hand, each.baseline_hand) for each in outcome.baseline.most_changed}
    assert numbers
    assert numbers <= {(2, 14), (26, 38)}

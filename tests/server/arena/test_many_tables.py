"""The arena's tournaments of many tables, played in the test's own process."""

import random
from collections import Counter
from dataclasses import dataclass, field

import pytest
from msgspec.structs import replace

from sixmax_bots.roster.baselines import RandomBot
from sixmax_server.arena.outcome import Outcome
from sixmax_server.arena.plan import sit_and_gos
from sixmax_server.arena.tally import Segment, SittingResult, new_tallies
from sixmax_shared.rules import events as ev
from sixmax_shared.rules.table_rules import TableRules
from sixmax_shared.view.table_view import TableView
from tests.helpers.arena_blocks import play
from tests.helpers.arena_files import noted, record
from tests.helpers.bot_files import bot_file, play_plan

SHORT = TableRules(stack=150, level_hands=2, suggest_prizes=True)


@pytest.mark.parametrize(
    ("bots", "rules"), [(7, {}), (13, {"game": "draw"}), (19, {"reentries": 2}), (60, {})]
)
def test_every_bot_is_placed_and_the_chips_and_prizes_add_up(bots, rules):
    plan = sit_and_gos(("random",) * bots, replace(SHORT, **rules), 1, bots)
    tallies = play(plan).tallies
    places = sorted(each.places.index(1) + 1 for each in tallies)
    assert all(place == 1 + sum(other < place for other in places) for place in places)
    assert sum(each.prize for each in tallies) == pytest.approx(100)
    chips = SHORT.stack * sum(1 + each.reentries for each in tallies)
    assert (chips > SHORT.stack * bots) == ("reentries" in rules)
    for each in tallies:
        assert each.net == chips * each.places[0] - SHORT.stack * (1 + each.reentries)
        assert each.in_the_money(plan.rules.prizes).percent == 100 * (each.prize > 0)


@dataclass
class Follower(RandomBot):
    """Keeps a view from what it observes, which must agree with each of its turns."""

    view: TableView = field(default_factory=TableView)
    tables: set = field(default_factory=set)
    dealt_to: set = field(default_factory=set)

    def observe(self, event):
        self.view.apply(ev.Entry(0, 0, event))
        if isinstance(event, ev.HoleDealt) and None not in event.cards:
            self.dealt_to.add(event.player)

    def decide(self, turn):
        view = self.view
        assert (view.total_pot, view.seats[view.turn.seat].cards) == (turn.pot, turn.cards)
        self.tables.add(view.table)
        return super().decide(turn)


def test_a_bot_follows_its_own_table_to_its_end_and_sees_only_its_own_cards():
    bots = []
    plan = sit_and_gos(("a",) * 14, replace(SHORT, stack=400), 1, 2)
    tallies = play(plan, lambda _: bots.append(Follower()) or bots[-1]).tallies
    assert any(len(bot.tables) > 1 for bot in bots)
    for player, (bot, number) in enumerate(zip(bots, plan.planned(0).bots, strict=True), 1):
        assert bot.dealt_to == {player}
        assert tallies[number].places[bot.view.entrant(player).place - 1] == 1


@pytest.mark.slow
def test_faults_are_counted_against_the_bot_wherever_it_sits(tmp_path):
    raiser = bot_file(tmp_path / "raiser.py", "1 / 0")
    cheat = bot_file(tmp_path / "cheat.py", "return 'all in'")
    hang = "if not hasattr(self, 'hung'):\n    self.hung = True\n    while True: time.sleep(0.01)"
    specs = raiser, cheat, bot_file(tmp_path / "hanger.py", hang), *["random"] * 6
    played = play_plan(sit_and_gos(specs, replace(SHORT, action_ms=400), 1, 1))
    counts = [each.decisions for each in played.tallies]
    expected = [{"exceptions": counts[0]}, {"illegal": counts[1]}, {"timeouts": 1}, *[{}] * 6]
    assert [played.faults(bot) for bot in range(9)] == expected
    assert all(sum(each.places) == 1 for each in played.tallies)


def test_the_file_has_every_tables_hands_in_order_with_each_note_in_its_own(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    bot_file(tmp_path / "a.py", "turn.note(turn.hand_number, *turn.cards)")
    hands = record(*["a.py"] * 3, *["random"] * 10, games=1, stack=300, level_hands=2)
    assert [hand.start.hand for hand in hands] == list(range(1, len(hands) + 1))
    assert [hand.start.table for hand in hands[:3]] == [1, 2, 3]
    decided = Counter(
        (hand.start.hand, next(p.name for p in hand.start.players if p.seat == entry.event.seat))
        for hand in hands
        for entry in hand.entries
        if isinstance(entry.event, ev.Acted)
    )
    notes = noted(hands)
    own = {key: count for key, count in decided.items() if key[1].startswith("a.py")}
    assert Counter((number, name) for number, name, _ in notes) == own
    assert all(note.text.startswith(f"{number} ") for number, _, note in notes)


def drawn_by_lot(plan, rng):
    """The results of equal bots."""
    standings, bots = Outcome(plan), len(plan.specs)
    for game in range(plan.blocks):
        tallies = new_tallies(bots)
        for tally, prize in zip(rng.sample(tallies, bots), plan.rules.prizes, strict=False):
            tally.prize = prize
        standings.add([SittingResult(game, tallies, 1, 1, [Segment(1, [0.0] * bots, [])])])
    return standings


def test_the_interval_of_rare_prizes_holds_even_for_a_bot_that_has_won_none():
    plan, rng = sit_and_gos(tuple(map(str, range(30))), SHORT, 8, 1), random.Random(1)
    rates = [rate for _ in range(4) for rate in drawn_by_lot(plan, rng).prizes]
    assert sum(rate.won == 0 for rate in rates) > 0.1 * len(rates)
    assert sum(rate.differs_from(plan.even_prize) for rate in rates) <= 0.05 * len(rates)

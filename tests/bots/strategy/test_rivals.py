"""The opponents that the expert is measured against play by their rules, with no fault."""

from importlib.util import find_spec

import pytest
from msgspec.structs import replace

from sixmax_server.arena.plan import match
from sixmax_shared.rules.table_rules import TableRules
from tests.helpers.bot_files import play_plan
from tests.helpers.paths import ROOT

RIVALS = ROOT / "tests" / "benchmarks" / "rivals"
RAISERS = ["always_shove", "always_min_raise", "always_overbet", "reraise_every_hand"]


def outside(name, package, module):
    reason = f"{package} is not installed: see tests/benchmarks/rivals/__init__.py"
    return pytest.param(name, marks=pytest.mark.skipif(not find_spec(module), reason=reason))


OUTSIDERS = [
    outside("fairpoker_hard", "fairpoker", "game"),
    outside("gutcheck_reg", "gutcheck", "gutcheck"),
]


def tally_of(name, others, hands, depth=100):
    specs = (str(RIVALS / f"{name}.py"), *others)
    plan = match(specs, TableRules(), hands, depth, 1, hands // len(specs))
    played = play_plan(replace(plan, keeps_grids=True))
    assert played.complaints == []
    return played.tallies[0]


@pytest.mark.slow
@pytest.mark.parametrize(("seats", "depth"), [(2, 2), (2, 100), (6, 100)])
@pytest.mark.parametrize(
    "name", [*RAISERS, "only_premiums", "changing_gears", "regular", *OUTSIDERS]
)
def test_a_rival_plays_with_no_fault(name, seats, depth):
    tally = tally_of(name, ["random"] * (seats - 1), 24, depth)
    assert tally.decisions
    assert (tally.exceptions, tally.exits, tally.illegal, tally.timeouts) == (0, 0, 0, 0)


@pytest.mark.parametrize("name", RAISERS)
def test_a_raiser_raises_every_hand(name):
    assert sum(tally_of(name, ["caller"], 20).raised) == 20


def test_only_premiums_plays_few_hands_and_raises_them_all():
    tally = tally_of("only_premiums", ["caller"], 200)
    assert tally.played == tally.raised
    assert 0 < sum(tally.played) < 25


@pytest.mark.slow
def test_changing_gears_plays_more_than_its_tight_gear_and_less_than_its_wild_one():
    assert 0.25 < sum(tally_of("changing_gears", ["caller"], 480).raised) / 480 < 0.7


@pytest.mark.parametrize("name", OUTSIDERS)
def test_an_outside_bot_repeats_its_match_from_the_seed(name):
    first, second = (tally_of(name, ["random"], 60) for _ in range(2))
    assert (first.net, first.raised) == (second.net, second.raised)

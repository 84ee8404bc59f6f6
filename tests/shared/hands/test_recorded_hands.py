"""The cases written for this project, and public hands from the phh-dataset project."""

import tomllib
from decimal import Decimal

import pytest

from sixmax_shared.formats.reading import read_hands
from tests.helpers.hands import Verdict, judge_fields, judge_file
from tests.helpers.paths import DATA, REAL_HANDS

CASES = DATA / "cases"


def cases(kind):
    paths = sorted((CASES / kind).glob("*.phh"))
    assert paths
    return pytest.mark.parametrize("path", paths, ids=lambda path: path.stem)


def fields_of(path):
    return tomllib.loads(path.read_text("utf-8"), parse_float=Decimal)


@cases("legal")
def test_a_legal_hand_reaches_its_finishing_stacks(path):
    (verdict,) = judge_file(path)
    assert verdict.error is None
    assert list(verdict.stacks) == fields_of(path)["finishing_stacks"]


@cases("illegal")
def test_exactly_the_last_action_of_an_illegal_hand_is_refused(path):
    (verdict,) = judge_file(path)
    assert verdict.action == len(fields_of(path)["actions"]) - 1
    assert "is illegal" in verdict.error


@cases("legal")
def test_one_chip_moved_or_created_in_the_finishing_stacks_is_caught(path):
    fields = fields_of(path)
    true = fields["finishing_stacks"]
    for taker in range(len(true)):
        for giver in [None, *(seat for seat, stack in enumerate(true) if stack and seat != taker)]:
            tampered = [chips + (n == taker) - (n == giver) for n, chips in enumerate(true)]
            verdict = judge_fields(fields | {"finishing_stacks": tampered})
            assert (verdict.ok, verdict.action, list(verdict.stacks)) == (False, None, true)


@pytest.mark.slow
@pytest.mark.skipif(
    not REAL_HANDS.is_dir(), reason="the public hands are not in ../shared/hands/real"
)
def test_every_real_hand_replays_to_its_recorded_stacks():
    hands, gaps = 0, []
    for path in sorted(REAL_HANDS.glob("*.phhs")):
        for hand in read_hands(path):
            hands += 1
            verdict = Verdict.of(hand)
            assert verdict.error is None, (path.name, hand.label)
            recorded = hand.parsed.finishing_stacks or verdict.stacks
            if list(recorded) != list(verdict.stacks):
                pairs = zip(verdict.stacks, recorded, strict=True)
                gaps.append([ours - theirs for ours, theirs in pairs if ours != theirs])
    assert hands == 5075
    # One hand is raked. In four, the earlier seat has the chip that the record cuts in half.
    assert gaps == [[3]] + [[0.5, -0.5]] * 4

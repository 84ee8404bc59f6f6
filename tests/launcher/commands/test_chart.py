import json
import shlex

import pytest

from sixmax.cli import run
from sixmax_shared.cards.card import class_name, hand_class
from sixmax_shared.odds.ranges import read_range
from tests.helpers.reviews import phh, phhs


@pytest.fixture
def chart(capsys):
    def chart(typed="", status=0):
        assert run(["chart", *shlex.split(typed)]) == status
        out, err = capsys.readouterr()
        if status:
            assert (out, err.count("\n")) == ("", 1)
        return err if status else json.loads(out) if "--json" in typed else out

    return chart


def share(hands, move):
    combos = {"s": 4, "o": 12}
    return sum(combos.get(name[2:], 6) * each[move] for name, each in hands.items()) / 13.26


@pytest.mark.parametrize(
    ("position", "professionals"), [("UTG", 18), ("HJ", 21), ("CO", 30), ("BTN", 43), ("SB", 33)]
)
def test_each_seat_opens_within_five_points_of_the_professionals(chart, position, professionals):
    assert share(chart(f"--position {position} --json")["hands"], "raise") == pytest.approx(
        professionals, abs=5
    )


def test_every_hand_sums_to_one_and_a_raise_is_of_any_size(chart):
    assert chart("--json")["hands"]["AKs"] == {"raise": 1.0, "fold": 0.0}
    found = chart("--position bb --action 'btn raise' --depth 30 --json")
    assert len(found["hands"]) == 169
    raises = [each for each in found["actions"] if each["to"]]
    assert [(each["move"], each["to"]) for each in raises] == [("raise", 7), ("all-in", 30)]
    for name, moves in found["hands"].items():
        assert sum(moves.values()) == pytest.approx(1, abs=1e-9)
        assert moves["raise"] == pytest.approx(sum(each["frequencies"][name] for each in raises))


def test_hands_that_were_folded_earlier_are_shown_as_not_getting_here(chart):
    typed = "--position UTG --action 'UTG raise, BTN 3-bet'"
    found = chart(f"{typed} --json")
    assert ("72o" in found["unreached"], found["reach"]["72o"], found["reach"]["AA"]) == (
        True,
        0,
        1,
    )
    assert found["shares"]["fold"] < share(found["hands"], "fold") / 100 - 0.1
    assert "2" + "  -   " * 12 + "  -" in chart(typed).splitlines()


def test_a_line_that_the_expert_never_takes_shows_every_hand_and_says_so(chart):
    assert "never plays as UTG did" in " ".join(
        chart("--position UTG --action 'UTG limp, CO r'").split()
    )


def test_the_grid_reads_without_colour_and_its_range_reads_back(chart):
    text = chart("--position co --depth 60 --hand 9Ts")
    assert "\x1b" not in text
    assert max(map(len, text.splitlines())) <= 80
    assert "A AA  R AKs R" in text
    assert ">T9s R" in text
    assert "from the 50 BB book, adjusted for 60 BB" in text
    raised = chart("--position co --json")["actions"][-1]
    weights = {class_name(hand_class(hole)): w for hole, w in read_range(raised["range"]).items()}
    for name, frequency in raised["frequencies"].items():
        assert weights.get(name, 0) == pytest.approx(frequency, abs=0.125)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("--position BB", "BB is never first in"),
        ("--position UTG --seats 4", "there is no UTG: a table of 4 has CO, BTN, SB, BB"),
        ("--position middle", "'middle' is no position"),
        ("--action 'CO raise, UTG call'", "UTG has folded by then"),
        ("--action 'CO raise' --position HJ", "HJ has folded by then"),
        ("--action 'CO raise, BB call'", "nobody has a decision"),
        ("--action 'CO jam, BB call' --position CO", "CO is all in"),
        ("--action 'CO check'", "CO cannot check"),
        ("--action 'CO raise 1.5'", "The minimum raise is to 2 BB"),
        ("--action 'CO raise 300'", "The maximum raise is to 100 BB"),
        ("--action 'CO shove, BTN raise'", "BTN cannot raise"),
        ("--action 'CO dances'", "cannot read 'co dances'"),
        ("--depth nan", "--depth: give 0.01 to 10,000"),
        ("--depth 20 --stacks 1,2", "not both"),
        ("--stacks 5,5,5 --seats 4", "each of 4 players, not 3"),
        ("--ante -1", "--ante: give"),
        ("--seats 3 --prizes 4,3,2,1", "3 players cannot win 4 prizes"),
        ("--seats 2 --field 9 --prizes 4,3,2,1", "3 players cannot win 4 prizes"),
        ("--field 9,9", "only with --prizes"),
        ("--field 9,x --prizes 2,1", "--field: give big blinds"),
        (f"--field 9{',9' * 54} --prizes 2,1", "up to 60 players, not 61"),
        ("--hand AK", "--hand: give one such as"),
    ],
)
def test_an_impossible_spot_is_refused_with_its_cause(chart, typed, cause):
    assert cause in chart(typed, status=2)


@pytest.mark.parametrize(
    ("hand", "options"),
    [
        (phh("? AcQc ? ?", "p3 f, p4 cbr 250, p1 f, p2 f", [9000, 10_040, 500, 20_000]), []),
        (
            phh("? AcQc ?", "p3 cbr 790, p1 f, p2 f", [1250, 3000, 800], antes=[10] * 3),
            ["--prizes", "65,35"],
        ),
        (phh("? ? ? AcQc", "p2 f, p3 f, p4 f", blinds_or_straddles=[100, 0, 0, 0]), []),
    ],
    ids=["deep", "prizes", "no small blind"],
)
def test_a_review_names_the_chart_that_has_its_frequencies(chart, capsys, tmp_path, hand, options):
    (path := tmp_path / "hands.phhs").write_text(phhs([hand]))
    run(["review", str(path), *options])
    typed = capsys.readouterr().out.partition("Its chart: sixmax chart")[2].splitlines()[0]
    run(["review", str(path), "--json", *options])
    advised = json.loads(capsys.readouterr().out)["options"]
    assert typed.endswith("--hand AQs")
    for move, frequency in chart(f"{typed} --json")["hands"]["AQs"].items():
        own = (each["frequency"] for each in advised if each["action"].startswith(move))
        assert frequency == pytest.approx(sum(own), abs=0.03)


@pytest.mark.parametrize(
    "spot",
    [
        "--seats 9 --depth 10",
        "--seats 7 --depth 15",
        "--depth 30 --position SB --action 'BTN raise'",
        "--depth 12 --position BB --action 'UTG call, HJ call'",
    ],
)
def test_prizes_do_not_make_trash_a_shove(chart, spot):
    hands = chart(f"{spot} --prizes 50,30,20 --json")["hands"]
    assert hands["72o"]["raise"] < 0.05
    assert hands["AA"]["fold"] == 0
    assert 2 < share(hands, "raise") < 40


@pytest.mark.parametrize(("depth", "hand"), [(100, "AA"), (20, "KK"), (14, "QQ")])
def test_prizes_do_not_fold_the_best_hands_to_a_shove(chart, depth, hand):
    spot = f"--depth {depth} --position CO --action 'UTG all-in' --prizes 50,30,20"
    assert chart(f"{spot} --json")["hands"][hand]["call"] > 0.95


@pytest.mark.parametrize(
    "spot",
    [
        "--position UTG --action 'UTG raise, CO call, BTN call, SB raise'",
        "--position BB --action 'UTG call, BTN call, SB raise' --depth 50",
        "--position BTN --action 'UTG raise 2.5, HJ raise 8'",
    ],
)
def test_aces_and_kings_raise_again_in_a_multiway_pot(chart, spot):
    hands = chart(f"{spot} --json")["hands"]
    assert min(hands["AA"]["raise"], hands["KK"]["raise"]) > 0.5


@pytest.mark.parametrize(
    "spot",
    [
        "--stacks 18,25,4,18,8,40 --action 'HJ raise'",
        "--stacks 12,4,25,80,18,4 --action 'UTG call, HJ call'",
        "--stacks 12,80,18,18,25,4 --position SB --action 'UTG raise' --prizes 50,30,20",
        "--depth 25 --position BB --action 'HJ call, CO call'",
    ],
)
def test_stacks_that_no_book_has_do_not_make_trash_a_shove(chart, spot):
    hands = chart(f"{spot} --json")["hands"]
    assert max(hands["J2o"]["raise"], hands["72o"]["raise"]) < 0.05


def test_a_larger_ante_never_tightens_an_opening_range(chart):
    spots = (f"--position CO --depth 30 --ante {ante} --json" for ante in (0, 0.08, 0.1, 0.25))
    opens = [share(chart(spot)["hands"], "raise") for spot in spots]
    assert opens == sorted(opens)

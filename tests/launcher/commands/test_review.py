import json
import sqlite3
from contextlib import closing

import pytest

from sixmax.cli import run
from sixmax_shared.history.history import History
from tests.helpers.games import Game
from tests.helpers.recording import record, scripted
from tests.helpers.reviews import draw_phh, phh, phhs, river

NUTS = "p2 cbr 300, p1 cc, d db Qh7h2h, p1 cc, p2 cbr 400, p1 f"
GOOD, SMALL, LARGE = (
    phh("7c2d ?", "p2 cbr 300, p1 f"),
    phh("AcJc ?", "p2 cbr 200, p1 f"),
    phh("AhKh ?", NUTS),
)
DRAW = phh("AcKd7h4s2c ??????????", "p2 f", variant="N5CD")


@pytest.fixture
def review(capsys, tmp_path):
    def review(*arguments, hands=(), status=0):
        path = tmp_path / "hands.phhs"
        path.write_text(phhs(hands))
        assert run(["review", *([str(path)] if hands else []), *arguments]) == status
        out, err = capsys.readouterr()
        if status:
            assert (out, err.count("\n")) == ("", 1)
            return err
        return list(map(json.loads, out.splitlines())) if "--json" in arguments else out, err

    return review


def played(**games):
    with closing(History.of_user()) as history:
        for name, (game, seat) in games.items():
            record(history, game, seat, name)


def test_json_is_a_line_for_each_decision_in_playing_order(review):
    lines, err = review("--player", "ANN", "--json", hands=[GOOD, LARGE])
    assert [(each["hand"], each["street"], each["played"]) for each in lines] == [
        (1, "preflop", "fold"),
        (2, "preflop", "call"),
        (2, "flop", "check"),
        (2, "flop", "fold"),
    ]
    assert (lines[0]["best"], lines[0]["loss_bb"], err) == ("fold", 0, "")
    assert lines[1]["best"].startswith("raise ")
    assert lines[3]["loss_bb"] > 10
    assert "no hand was ahead of you" in lines[3]["why"]


def test_the_report_has_the_costliest_first_and_a_summary(review):
    out, _ = review(hands=[GOOD, SMALL, LARGE])
    assert out.index("Hand 3, flop: blunder") < out.index("Hand 2, preflop") < out.index("leaks")
    assert "Hand 1" not in out
    assert "Hand 2," not in review("--limit", "1", hands=[GOOD, SMALL, LARGE])[0]


def test_the_outcome_need_not_be_known_or_add_up(review):
    shove = "p2 cbr 10000, p1 cc, d db Ks7h2d, d db 3c, d db 9s"
    hands = [phh("AcAd ?", shove), phh("AcAd KcKd", shove, finishing_stacks=[20_000, 0])]
    lines, err = review("--player", "p1", "--json", hands=hands)
    assert ([each["grade"] for each in lines], err) == (["good", "good"], "")


def test_decimal_amounts_are_told_as_they_were_written(review):
    cents = {"blinds_or_straddles": [0.25, 0.5], "min_bet": 0.5}
    [line], _ = review("--json", hands=[phh("? AcKd", "p2 cbr 1.35", [50.1, 49], **cents)])
    assert (line["played"], line["grade"]) == ("raise 1.35", "good")


def test_hands_that_cannot_be_reviewed_are_named_and_spoil_no_other(review):
    odd = [phh("AcAd ?", "p1 f"), phh("? ?", "p2 f"), phh("? ?", "p2 f"), DRAW]
    lines, err = review("--player", "Ann", "--json", hands=[*odd, GOOD])
    assert [each["hand"] for each in lines] == [5]
    assert "hand 1: action 2, 'p1 f', is illegal" in err
    assert "hand 2 and 1 more like it: the player's cards are unknown" in err
    assert "hand 4: it is five-card draw" in err


@pytest.mark.parametrize(
    ("arguments", "hands", "words"),
    [
        ([], [], "no game to review yet"),
        (["nowhere.phh"], [], "nowhere.phh"),
        (["--game", "zz"], [], "no game's id starts with 'zz'"),
        (["--game", "zz"], [GOOD], "not both"),
        ([], [phh("7c2d AcAd", "p2 f")], "with --player; it has Ann, Bo"),
        (["--player", "Bob"], [GOOD], "no player 'Bob'; it has Bo, Ann"),
        (["--player", "p3"], [GOOD], "no player 'p3'"),
        (["--player", "Bo"], [GOOD], "no hand of Bo can be reviewed: hand 1: the player's cards"),
        (["--player", "p1"], [phh("AcAd" + " ?" * 10, "p3 f")], "more than 10 players"),
        (["--game", "holdem"], [DRAW], "five-card draw"),
        (["--player", "p1"], [draw_phh("AcKd7h4s2c" + " ?" * 6, "p3 f")], "more than 6 players"),
        (["--prizes", "30,70"], [GOOD], "from first place"),
        (["--prizes", "nan"], [GOOD], "amounts above 0"),
        (["--prizes", ""], [GOOD], "amounts above 0"),
    ],
)
def test_bad_input_gets_one_line_that_names_the_cause(review, arguments, hands, words):
    assert words in review(*arguments, hands=hands, status=2)


def test_the_only_player_whose_cards_are_shown_need_not_be_named(review):
    hands = [phh("? ?", "p2 cbr 10000, p1 cc, p1 sm AcAd")]
    assert review(hands=hands)[0].startswith("Ann in")


def test_prizes_can_be_given_for_a_file(review):
    hands = [phh("? AcTd ? ?", "p3 f, p4 f, p1 cbr 3000, p2 cc", [3000, 1200, 100, 1500])]
    assert review("--json", hands=hands)[0][0]["best"] == "call"
    assert review("--json", "--prizes", "500,300,200", hands=hands)[0][0]["best"] == "fold"


def test_the_last_game_is_the_default_and_others_can_be_picked(review):
    played(first=(scripted("f f"), 0), second=(scripted("f f"), 2))
    assert review()[0].startswith("Cy in game second")
    assert review("--game", "fi")[0].startswith("Ann in game first")
    assert review("--player", "ann")[0].startswith("Ann in game first")
    assert "of Cy, Ann only, not of 'Bo'" in review("--player", "Bo", status=2)


def test_the_last_game_is_reviewed_whichever_variant_it_is(review):
    game = Game(people=0, seats=2, game="draw", format="match", match_hands=1)
    game.play_out(lambda turn: turn.default)
    played(earlier=(scripted("f f"), 0), later=(game, 0))
    assert review()[0].startswith("Ann in game later")
    assert review("--game", "holdem")[0].startswith("Ann in game earlier")


BROKEN_FLUSH = draw_phh(
    "Kh9h7h4h2h ?",
    "p2 cc, p1 cbr 400, p2 cc, p1 sd 4h2h, p2 sd ??, d dh p1 AsAd, d dh p2 ??, p1 cbr 500, p2 f",
)


def test_draw_has_its_own_streets_and_plays_and_every_field(review):
    lines, _ = review("--json", hands=[BROKEN_FLUSH])
    [holdem], _ = review("--json", hands=[GOOD])
    assert [each["street"] for each in lines] == ["predraw", "draw", "postdraw"]
    assert all(each.keys() == holdem.keys() for each in lines)
    draw = lines[1]
    assert (draw["played"], draw["best"], draw["grade"]) == (
        "discard 4h 2h",
        "stand pat",
        "blunder",
    )
    assert (len(draw["options"]), draw["options"][0]["chances"]["flush"]) == (32, 1)
    assert "discard 4h 2h" in review(hands=[BROKEN_FLUSH])[0]


def test_no_figure_mixes_draw_with_holdem(review, tmp_path, capsys):
    both = [f"{each}_sixmax_player = 1\n" for each in (LARGE, BROKEN_FLUSH)]
    lines, err = review("--json", hands=both)
    assert ({each["hand"] for each in lines}, "--game draw" in err) == ({1}, True)
    assert {each["hand"] for each in review("--json", "--game", "draw", hands=both)[0]} == {2}
    assert run(["import", str(tmp_path / "hands.phhs")]) == 0
    for game, has_draw in (("--game=draw", True), ("--review=9", False)):
        capsys.readouterr()
        assert run(["leaks", "--json", game]) == 0
        found = json.loads(capsys.readouterr().out)
        leaks = {each["leak"] for each in found["leaks"]}
        assert (found["graded"], "breaking_hands" in leaks) == (1, has_draw)


def test_an_imported_game_is_reviewed_as_its_file_is(review, tmp_path, capsys):
    lines, _ = review("--player", "Ann", "--json", hands=[GOOD, LARGE])
    assert run(["import", str(tmp_path / "hands.phhs")]) == 0
    capsys.readouterr()
    with closing(History.of_user()) as history:
        [game] = history.games()
    assert "an imported one with --game" in review(status=2)
    assert review("--game", game.id, "--player", "Ann", "--json")[0] == lines


@pytest.mark.parametrize("flags", [[], ["--prizes", "60,40"]])
def test_a_game_whose_every_hand_is_damaged_says_so(flags, home, capsys):
    played(only=(scripted("f f"), 0))
    with closing(sqlite3.connect(home / "history.sqlite")) as db, db:
        db.execute("UPDATE events SET entries = x'00'")
    assert run(["review", *flags]) == 2
    assert "every hand of it is damaged" in capsys.readouterr().err


RIVER = river("p2 cc")


def test_a_plain_review_uses_what_was_solved_and_solves_nothing(review, home):
    def lines(*flags):
        return review("--json", *flags, hands=[RIVER])[0]

    estimated, solved = lines(), lines("--solve")
    assert [line["source"] for line in (estimated[-1], solved[-1])] == ["expert", "solver"]
    assert lines() == solved
    assert "The solver judged 1 decision," in review(hands=[RIVER])[0]
    (kept,) = (home / "reviews" / "solved").iterdir()
    kept.write_bytes(kept.read_bytes()[:-5])
    assert lines() == estimated
    assert lines("--solve") == solved


def test_again_is_named_beside_each_decision_that_a_table_can_deal(review):
    straddled = phh("AhAd ? ?", "p1 f", blinds_or_straddles=[50, 100, 200])
    said, _ = review("--player", "p1", hands=[SMALL, straddled])
    assert ("add --again 1" in said, "add --again 2" in said) == (False, True)
    assert "straddle" in review("--player", "p1", "--again", "1", hands=[straddled], status=2)
    assert "only 1 decision" in review("--again", "2", hands=[SMALL], status=2)
    assert "not both" in review("--again", "1", "--json", hands=[SMALL], status=2)

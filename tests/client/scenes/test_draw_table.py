import pytest

from sixmax_client.play.game import Game
from sixmax_client.preferences.settings import SettingsFile
from sixmax_client.wording.retelling import retell
from sixmax_shared.cards.card import parse_cards
from sixmax_shared.config.setup import SavedGame, Setup
from sixmax_shared.errors import Code
from sixmax_shared.protocol import messages as msg
from sixmax_shared.rules import events as ev
from sixmax_shared.rules.table_rules import TableRules
from tests.helpers.app import LocalRig, draw_rig
from tests.helpers.hosted_app import HostedRig


def heads_up(**options):
    """The player has the button: first to bet, and last to draw."""
    return draw_rig(stacks=(1500, 1500), button=0, **options)


def draws(rig):
    return [each.cards for each in rig.sent if isinstance(each, msg.Discard)]


def order(rig):
    return " ".join(map(str, rig.game.hand.order))


@pytest.fixture
def betting():
    return heads_up().to_my_turn()


@pytest.fixture
def drawing():
    return heads_up().play("call", "check").discard("3c 4d").to_my_turn()


def test_cards_go_to_the_muck_and_back_until_the_discard_is_confirmed(drawing):
    for card in ("2c", "Kd", "9s"):
        drawing.drag(drawing.card(card), drawing.layout.muck.centre)
    drawing.drag(drawing.card("Kd"), drawing.layout.fan_card(2)).click(drawing.card("7d"))
    assert not draws(drawing)
    assert draws(drawing.click("Discard 3")) == [parse_cards("2c 7d 9s")]


def test_the_order_survives_the_draw_and_new_cards_fill_the_gaps(drawing):
    drawing.drag(drawing.card("Kh"), drawing.layout.fan_card(4))
    assert order(drawing) == "2c Kd 7d 9s Kh"
    drawing.keys("1", "4", "enter").wait(1.5)
    assert order(drawing) == "Js Kd 7d Ks Kh"
    assert drawing.texts.count("New") == drawing.texts.count("Drew 2") == 2
    assert "Three of a kind, kings" in drawing.texts


def test_sorting_is_by_rank_and_then_by_suit(betting):
    assert order(betting.click("Sort")) == "Kh Kd 9s 7d 2c"
    assert order(betting.keys("z")) == "Kd 7d 9s Kh 2c"


def test_the_keys_move_one_card_and_then_go_back_to_the_bet(betting):
    assert order(betting.keys("x", "left", "x", "right", "right")) == "Kh Kd 7d 2c 9s"
    assert "← →" in betting.texts
    assert order(betting.keys("right", "right", "enter", "left")) == "Kh Kd 7d 9s 2c"
    assert "← →" not in betting.texts
    assert not betting.sent
    assert "← →" not in betting.keys(*"x" * 6).texts
    assert betting.keys("x", "6", "0", "enter").moves == [("raise", 60)]


def test_letting_go_of_a_picked_card_neither_confirms_nor_takes_back_the_discard(drawing):
    assert not draws(drawing.keys("2", "x", "right", "enter", "x", "escape"))
    assert draws(drawing.keys("enter")) == [parse_cards("2c")]


def test_escape_puts_a_dragged_card_back(betting):
    end = betting.layout.fan_card(4)
    assert order(betting.hold(betting.card("Kh"), end).keys("escape").release(end))[:2] == "Kh"


def test_one_card_in_the_muck_never_folds_and_is_kept_for_the_draw(betting):
    betting.drag(betting.card("2c"), betting.layout.muck.centre)
    assert not betting.sent
    betting.play("call", "check").discard("").to_my_turn().keys("d").wait(1).play(40).to_my_turn()
    assert draws(betting) == [parse_cards("2c")]
    betting.drag(betting.card("7d"), betting.layout.muck.centre)
    assert not betting.moves
    assert "To fold, drag the bar under your cards." in betting.texts
    betting.drag(betting.layout.grip.centre, betting.layout.muck.centre)
    assert betting.moves == [("fold", 0)]


def test_no_way_of_betting_stands_pat(drawing):
    layout, felt = drawing.layout, drawing.layout.at(120, -100)
    drawing.keys("c", "f", "r", "enter", "d", " ").click(felt).click(felt)
    drawing.drag(layout.grip.centre, layout.muck.centre).drag(layout.tray.centre, felt)
    assert not drawing.sent
    assert draws(drawing.click("Stand pat")) == [()]


def test_a_pre_action_does_not_reach_the_draw():
    rig = draw_rig(stacks=(1500, 1500), button=1).until(lambda view: view.turn).wait(0.5)
    rig.keys("f").play("call").wait(3)
    assert (rig.moves, draws(rig)) == ([("check", 0)], [])
    assert rig.app.title == "Your turn to draw – Five-card draw – Sixmax"


def test_standing_pat_waits_for_the_guard_and_for_an_empty_muck():
    rig = heads_up().play("call", "check").discard("").to_my_turn(0).keys("s")
    assert not draws(rig.wait(0.5).keys("2", "s"))
    assert draws(rig.keys("escape", "s")) == [()]


@pytest.mark.parametrize(("keys", "gone", "timed_out"), [("2", "2c", False), ("", "", True)])
def test_marked_cards_go_as_the_clock_runs_out(drawing, keys, gone, timed_out):
    assert not draws(drawing.keys(*keys).wait(58))
    drawing.wait(0.6).wait(1)
    assert drawing.table.events(ev.Discarded)[1] == ev.Discarded(0, 1, parse_cards(gone), timed_out)


def test_a_pause_keeps_the_marks(drawing):
    assert not draws(drawing.keys("2", "p", "4", "d"))
    assert draws(drawing.keys("p", "d")) == [parse_cards("2c 7d")]


@pytest.mark.parametrize(
    "news", [msg.Refusal(Code.BAD_DISCARD, "No."), msg.Welcome(msg.VERSION, 1, 1, 0, "token")]
)
def test_a_discard_that_is_refused_or_lost_can_be_changed_and_sent_again(drawing, news):
    drawing.game._send = drawing.sent.append
    drawing.keys("2", "d", "4").deliver(news)
    drawing.wait(0.1).wait(0.5).keys("5", "d")
    assert draws(drawing) == [parse_cards("2c"), parse_cards("2c 9s")]


def test_a_game_that_is_resumed_in_mid_draw_has_the_hand_and_the_counts(drawing):
    sent, entries = [], drawing.table.sent_to(0)
    game = Game(sent.append)
    game.receive(msg.Welcome(msg.VERSION, 1, 1, entries[-1].n, "token"), 0)
    game.receive(msg.Events(tuple(entries), entries[-1].at, False), 0)
    for key in "2d":
        game.drawing.key(key, 1)
    assert [each.cards for each in sent] == [parse_cards("2c")]
    assert game.log[-1].text == "Bo draws 2 cards."


def test_a_player_who_is_all_in_draws():
    rig = heads_up().play("all in", "call").discard("").to_my_turn()
    assert "Stood pat" in rig.texts
    assert draws(rig.click(rig.card("9s")).click("Discard 1")) == [parse_cards("9s")]


def test_the_hint_gives_the_known_chances_of_drawing_to_a_pair(drawing):
    assert "71.3%" not in drawing.keys(*"245").texts
    assert {"71.3%", "16.0%", "11.4%", "1.0%", "0.28%"} <= set(drawing.keys("i").texts)
    assert not drawing.sent
    assert not any("Practice" in text for text in drawing.texts)
    assert {"71.3%", "Paused"} <= set(drawing.keys("p").texts)
    assert SettingsFile(drawing.app.settings.path).values.chances


def test_the_hint_works_at_a_hosted_table():
    party = HostedRig.hosting("Bo", rules={"game": "draw"}).keys("enter").wait(5).keys("i")
    party.click(party.card(str(party.game.hand.order[0])))
    assert any(text.endswith("%") for text in party.texts)
    assert not party.keys("i").app.settings.values.chances
    assert not [each for each in party.sent if isinstance(each, msg.PracticeRequest)]


@pytest.mark.parametrize(
    ("tiebreak", "rival", "result"),
    [
        ("suit", "Kh Kd Ac Qd 8h", "You win 40 with a pair of kings, K♠ over K♥ by the suit rule."),
        ("suit", "Qh Qd Ac Jd 8h", "You win 40 with a pair of kings."),
        ("split", "Kh Kd 8c 4d 3h", "You win 40 with a pair of kings, nine kicker."),
    ],
)
def test_the_log_says_what_decided_the_pot(tiebreak, rival, result):
    rig = heads_up(hands=("Ks 2c Kc 7d 9s", rival), board="", tiebreak=tiebreak)
    rig.play("call", "check").discard("", "").play("check", "check").until(lambda view: view.awards)
    assert rig.game.log[-1].text == result


def test_a_player_who_mucks_is_told_of_losing_by_suit():
    rig = heads_up(hands=("Kh Kd Ac Qd 8h", "Ks 2c Kc 7d 9s"), board="", tiebreak="suit")
    rig.play("call", "check").discard("", "").play("check", "check").until(lambda view: view.awards)
    assert not rig.game.view.me.shown
    assert rig.game.result == "Bo wins 40 · Pair of kings, K♠ over K♥ by the suit rule"


def test_the_replayer_steps_through_the_draw_and_its_text_tells_it(drawing):
    drawing.keys("2", "d").play("check", "check").until(lambda view: view.awards).keys("l")
    replay = drawing.app.front.replay
    assert [mark.name for mark in replay.marks] == ["Predraw", "Draw", "Postdraw", "Result"]
    assert "Drew 1" not in drawing.keys("down").texts
    assert {"Drew 1", "Drew 2", "New"} <= set(drawing.keys("down").texts)
    told = " ".join(line.text for line in retell(replay.hand))
    assert "Bo draws 2 cards. You discard two of clubs. You draw jack of spades: a pair" in told


@pytest.mark.slow
def test_a_reshuffle_is_told_and_shown():
    rig = draw_rig().play(*["call"] * 6).discard(*["all"] * 5)
    rig.until(lambda view: view.reshuffled)
    assert (
        rig.game.log[-1].text == "The deck runs short, and is reshuffled with the muck: 22 cards."
    )
    assert "The muck was reshuffled" in rig.wait(1).texts


def test_the_first_screen_remembers_the_game_and_keeps_suits_out_of_holdem():
    rig = LocalRig(seated=False).click("Five-card draw").click("Suits break ties").keys("enter")
    stored = SettingsFile(rig.app.settings.path).values
    later = LocalRig(seated=False, settings={"game": stored.game, "tiebreak": stored.tiebreak})
    later.keys("enter").keys("n").click("Hold’em").keys("enter")
    chosen = [(each.rules.game, each.rules.tiebreak) for each in rig.setups + later.setups]
    assert chosen == [("draw", "suit"), ("draw", "suit"), ("holdem", "split")]


def test_the_offer_to_resume_names_the_game():
    saved = SavedGame("1", Setup("Ann", rules=TableRules(game="draw")), hand=7, stack=900)
    rig = LocalRig(seated=False, saved=[saved], settings={"name": "Ann"})
    assert "Press Enter to resume five-card draw at hand 7, with 900 chips" in rig.texts

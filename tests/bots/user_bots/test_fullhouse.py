import random

import pytest

from sixmax_bots.api.driver import BotDriver
from sixmax_bots.user_bots.fullhouse import FullhouseBot
from sixmax_server.arena.plan import sit_and_gos
from sixmax_shared.rules.actions import CALL, FOLD, Action
from sixmax_shared.rules.blinds import Blinds
from sixmax_shared.rules.table_rules import TableRules
from tests.helpers.bot_files import play, play_plan, write
from tests.helpers.bot_games import BotGame
from tests.helpers.games import NAMES, wild_action


class Fullhouse(BotGame):
    """Every seat has the adapter, and answers with whatever `answer` is given."""

    def __init__(self, seats=3, big=100, depth=100, seed=0, ante=0, **rules):
        rules = {"format": "match", "match_hands": 200} | rules
        blinds = (Blinds(big // 2, big, ante),)
        super().__init__(["caller"] * seats, seed, stack=depth * big, blinds=blinds, **rules)
        self.drivers = [BotDriver(FullhouseBot(self._answer), None) for _ in range(seats)]

    def _answer(self, state):
        self._state = state
        return self._reply

    def answer(self, reply):
        self._reply = reply
        return self.decide(self.next_turn())

    @property
    def state(self):
        self.answer(None)
        return self._state


def raise_(amount):
    return {"action": "raise", "amount": amount}


def log_of(state):
    return [(line["action"], line["amount"]) for line in state["action_log"]]


@pytest.mark.parametrize("big", [100, 20, 6000])
def test_the_state_has_every_field_and_is_the_same_at_any_blinds(big):
    game = Fullhouse(big=big)
    button = game.next_turn().seat
    small, me = (button + 1) % 3, (button + 2) % 3
    game.act(Action("raise", 3 * big))
    game.act(FOLD)

    def player(seat, bet, state):
        return {
            "seat": seat,
            "bot_id": NAMES[seat],
            "stack": 10_000 - bet,
            "state": state,
            "is_folded": state == "folded",
            "is_all_in": False,
            "bet_this_street": bet,
            "hole_cards": None,
        }

    players = player(button, 300, "active"), player(small, 50, "folded"), player(me, 100, "active")
    plays = [
        {"seat": button, "action": "raise", "amount": 300},
        {"seat": small, "action": "fold", "amount": 0},
    ]
    assert game.state == {
        "type": "action_request",
        "hand_id": "m_h0000",
        "street": "preflop",
        "seat_to_act": me,
        "pot": 450,
        "community_cards": [],
        "your_cards": [str(card) for card in game.view.seats[me].cards],
        "current_bet": 300,
        "min_raise_to": 500,
        "amount_owed": 200,
        "can_check": False,
        "your_stack": 9900,
        "your_bet_this_street": 100,
        "players": sorted(players, key=lambda each: each["seat"]),
        "action_log": [
            {"seat": small, "action": "small_blind", "amount": 50},
            {"seat": me, "action": "big_blind", "amount": 100},
            *plays,
        ],
        "match_action_log": [
            {"hand_num": 0, "bot_id": NAMES[play["seat"]], **play, "amount": amount}
            for play, amount in zip(plays, (300, None), strict=True)
        ],
    }


def test_heads_up_the_streets_start_afresh_and_a_bet_is_logged_as_a_raise():
    game = Fullhouse(seats=2)
    assert (game.state["amount_owed"], game.state["pot"]) == (50, 150)
    game.act(CALL)
    assert (game.state["can_check"], game.state["min_raise_to"]) == (True, 200)
    game.act(CALL)
    state = game.state
    assert (state["street"], state["current_bet"], state["min_raise_to"]) == ("flop", 0, 100)
    assert state["community_cards"] == [str(card) for card in game.view.board]
    game.act(Action("raise", 150))
    assert log_of(game.state)[2:] == [("call", 50), ("check", 0), ("raise", 150)]
    assert (game.state["pot"], game.state["min_raise_to"]) == (350, 300)


def test_an_ante_is_in_the_pot_and_the_log_still_starts_with_the_blinds():
    state = Fullhouse(big=20, ante=2).state
    assert (state["pot"], log_of(state)) == (180, [("small_blind", 50), ("big_blind", 100)])


@pytest.mark.parametrize(
    ("reply", "action"),
    [
        ({"action": "fold"}, FOLD),
        ({"action": "call", "amount": 7}, CALL),
        ({"action": "check"}, CALL),
        ({"action": "all_in"}, Action("raise", 2000)),
        (raise_(350), Action("raise", 70)),
        (raise_("350"), Action("raise", 70)),
        *((raise_(low), Action("raise", 40)) for low in (1, -5, None, "lots", float("nan"))),
        *((raise_(high), Action("raise", 2000)) for high in (10**6, 10**400, float("inf"))),
        *((unknown, FOLD) for unknown in ({"action": "bet"}, {}, None, "call")),
    ],
)
def test_a_reply_is_scaled_back_and_made_legal(reply, action):
    assert Fullhouse(big=20).answer(reply) == action


def test_after_a_short_all_in_a_raise_that_is_not_open_calls():
    game = Fullhouse(depth=4, format="tournament", match_hands=0)
    game.act(FOLD)
    game.act(FOLD)  # Now the button has 350, the small blind 450 and the big blind 400.
    game.act(Action("raise", 300))
    game.act(CALL)
    game.act(Action("raise", 400))
    game.act(CALL)
    state = game.state
    assert log_of(state)[2:] == [("raise", 300), ("call", 250), ("all_in", 400), ("call", 100)]
    assert sorted(each["state"] for each in state["players"]) == ["active", "all_in", "all_in"]
    assert sum(each["is_all_in"] for each in state["players"]) == 2
    assert (state["current_bet"], state["min_raise_to"], state["amount_owed"]) == (400, 600, 100)
    assert game.answer(raise_(600)) == game.answer({"action": "all_in"}) == CALL


def replies_in(state):
    return [(line["action"], line["amount"]) for line in state["match_action_log"]]


@pytest.mark.parametrize(
    ("reply", "own", "rivals"),
    [
        ({"action": "call"}, ("call", None), ("call", None)),
        ({"action": "check", "amount": 0}, ("check", 0), ("call", None)),
        (raise_(1), ("raise", 1), ("raise", 200)),
        (raise_(10**6), ("raise", 10**6), ("all_in", None)),
        ({"action": "Bet", "amount": 5}, ("Bet", 5), ("fold", None)),
        ({"amount": 5}, ("fold", None), ("fold", None)),
    ],
)
def test_the_match_log_has_its_own_replies_as_given_and_a_rivals_at_their_plainest(
    reply, own, rivals
):
    game, seen = Fullhouse(seats=2, big=20), {}
    me = game.next_turn().seat
    game.act(game.answer(reply))
    while len(seen) < 2:
        seen[game.next_turn().seat] = replies_in(game.state)[0]
        game.act(game.answer({"action": "call"}))
    assert (seen[me], seen[1 - me]) == (own, rivals)


def test_a_crash_or_a_timeout_is_a_fold_in_the_match_log_though_the_table_checks(tmp_path):
    text = """
    import time
    def decide(state):
        log = state["match_action_log"]
        own = [line["action"] for line in log if line["seat"] == state["seat_to_act"]]
        if not state["can_check"]:
            return {"action": "call"}
        match len(own) - own.count("call"):
            case 0: 1 / 0
            case 1: time.sleep(0.2)
            case 2: raise ValueError([each for each in own if each != "call"])
        return {"action": "check"}
    """
    spec = "fullhouse:" + write(tmp_path / "bot.py", text)
    assert "ValueError: ['fold', 'fold']" in play(spec, "caller", deals=1, action_ms=100).told


def test_the_match_log_is_the_last_200_decisions():
    game = Fullhouse(seats=2)
    for _ in range(8 * 26):
        game.act(CALL)
    log = game.state["match_action_log"]
    assert (len(log), log[0]["hand_num"], log[-1]["hand_num"]) == (200, 1, 25)
    assert game.state["hand_id"] == "m_h0026"


@pytest.mark.parametrize(("big", "seed"), [(30, 1), (100, 2), (7000, 3)])
def test_in_a_sit_and_go_those_left_are_renumbered_and_sizes_survive_rounding(big, seed):
    game = Fullhouse(6, big, 30, seed, format="tournament", match_hands=0)
    rng, sizes = random.Random(seed), set()
    while turn := game.next_turn():
        state, dealt = game.state, sorted(each.seat for each in game.view.hand.players)
        seats = [(each["seat"], each["bot_id"]) for each in state["players"]]
        assert seats == list(enumerate(NAMES[seat] for seat in dealt))
        assert dealt[state["seat_to_act"]] == turn.seat
        assert state["can_check"] == (state["amount_owed"] == 0) == (turn.legal.to_call == 0)
        if limits := turn.legal.raise_range:
            everything = state["your_stack"] + state["your_bet_this_street"]
            assert game.answer(raise_(state["min_raise_to"])).to == limits[0]
            assert game.answer(raise_(everything)).to == limits[1]
        sizes.add(len(dealt))
        game.act(wild_action(turn.legal, rng))
    assert len(sizes) > 1


def test_a_file_is_warmed_up_once_with_its_data_and_may_spoil_its_state(tmp_path):
    write(tmp_path / "data/move.txt", "call")
    text = """
    import os
    CALLS = []
    def decide(state):
        CALLS.append(state["type"])
        assert state["action_log"][0].pop("action") == "small_blind"  # It fails in the warm-up.
        assert CALLS[0] == "warmup" and CALLS.count("warmup") == 1
        with open(os.path.join(os.environ["BOT_DATA_DIR"], "move.txt")) as file:
            return {"action": file.read()}
    """
    spec = "fullhouse:" + write(tmp_path / "bot.py", text)
    game = sit_and_gos((spec, spec, "random"), TableRules(stack=100), 1, 1)
    for played in play(spec, spec), play_plan(game):
        assert (played.told, played.faults(), played.faults(1)) == ("", {}, {})
        assert played.tallies[0].tendencies.vpip.percent > 0


def test_the_warm_up_is_not_held_to_the_time_for_an_action(tmp_path):
    text = "import time\ndef decide(state): time.sleep(0.2 * (state['type'] == 'warmup'))"
    spec = "fullhouse:" + write(tmp_path / "bot.py", text)
    assert play(spec, "caller", action_ms=100).faults() == {}

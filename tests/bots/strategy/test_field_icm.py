import random

import pytest

from sixmax import State
from sixmax_bots.runtime.factory import make_bot
from sixmax_bots.strategy.common.icm import prize_equities, prize_equity
from sixmax_bots.strategy.holdem.hand_classes import COMBOS, EXAMPLES
from sixmax_bots.strategy.holdem.heads_up import heads_up_streets
from sixmax_bots.strategy.master import Master
from sixmax_server.table.restaging import one_hand_rules
from sixmax_shared.cards.card import parse_cards
from sixmax_shared.formats.reading import with_turns
from sixmax_shared.protocol import messages as msg
from sixmax_shared.rules import events as ev
from sixmax_shared.rules.actions import FOLD
from sixmax_shared.rules.prizes import suggested_prizes
from tests.helpers.bot_fields import BotField
from tests.helpers.exact_icm import exact_equity
from tests.helpers.reviews import draw_phh, in_field, phh, read
from tests.helpers.tournaments import out_first

NINE = suggested_prizes(60)
FAR, BUBBLE = [1500] * 56, [1500, 1500, 1500, 200, 100, 100]  # Beside a table of four.


@pytest.mark.parametrize("seed", range(12))
def test_a_small_field_has_the_values_that_every_order_of_finishing_gives(seed):
    rng = random.Random(seed)
    stacks = tuple(round(10 ** rng.uniform(0, 5)) for _ in range(rng.randint(3, 12)))
    seats, prizes = rng.randint(2, min(6, len(stacks) - 1)), NINE[: rng.randint(2, 9)]
    exact = prize_equities(stacks, prizes)[:seats]
    assert prize_equities(stacks[:seats], prizes, stacks[seats:]) == pytest.approx(exact, abs=1e-5)


@pytest.mark.parametrize("prizes", [NINE, (5.0,) * 20, tuple(range(60, 0, -1))])
def test_a_field_of_sixty_has_its_exact_values(prizes):
    table, field = (1, 1, 2000, 2000, 40_000), (1,) * 3 + (2000,) * 50 + (40_000,) * 2
    exact = [exact_equity(table + field, prizes, player) for player in range(len(table))]
    assert prize_equities(table, prizes, field) == pytest.approx(exact, abs=1e-5)


def test_those_with_no_chips_share_the_last_places_of_the_whole_field():
    prizes = (40.0, 30.0, 20.0, 7.0, 3.0)
    found = prize_equities((0, 900, 0), prizes, (100, 500))
    assert found == pytest.approx([5, prize_equity((900, 100, 500), prizes, 0), 5])
    assert prize_equity((0, 900), prizes, 0, (100,) * 4) == 0


def test_a_turn_shows_the_field_and_so_does_a_state_that_is_sampled_from_it():
    text = phh("? 2c2d ?", "p3 f, p1 cc", **in_field((50, 30, 20), [700, 4000]))
    turn = State.from_phh(text).turn()
    for each in (turn, State.sample(turn).turn()):
        assert (each.prizes, each.field_stacks, each.players_left) == ((50, 30, 20), (4000, 700), 5)


def expert_at(text, spec="expert"):
    """At the turn of the hand's last action."""
    hand, bot = with_turns(read(text)[0]), make_bot(spec)
    events = [entry.event for entry in hand.entries]
    last = max(at for at, event in enumerate(events) if isinstance(event, ev.Acted))
    for event in [ev.TableOpened(one_hand_rules(hand.start), "instant", False), *events[:last]]:
        bot.observe(event)
    return bot


def plays(holes, play, stacks, field=None, prizes=NINE):
    """The share of all hands that the expert does not fold."""
    bot = expert_at(phh(holes, play, stacks, **in_field(prizes, field) if field else {}))
    actions, frequencies, _ = bot.policy(EXAMPLES.tolist())
    return 1 - frequencies[:, actions.index(FOLD)] @ COMBOS / COMBOS.sum()


def test_calls_tighten_as_the_bubble_nears_though_the_table_is_the_same():
    spot = "? 2c2d ? ?", "p3 f, p4 f, p1 cbr 3000, p2 f", [3000, 1200, 1500, 1500]
    in_chips, far, bubble = (plays(*spot, field) for field in (None, FAR, BUBBLE))
    assert bubble < 0.25 * far
    assert 0.75 * in_chips < far <= in_chips


def test_a_stack_that_covers_the_table_moves_in_more_on_the_bubble():
    spot = "2c2d ? ? ?", "p3 f, p4 f, p1 f", [5000, 1200, 1500, 1500]
    assert plays(*spot, BUBBLE) > plays(*spot, FAR) + 0.1


def test_two_at_a_table_are_not_heads_up_for_the_title():
    spot, prizes = ("2c2d ?", "p2 cbr 3000, p1 f", [1200, 3000]), (50, 30, 20)
    assert plays(*spot, [1500, 100], prizes) < 0.6 * plays(*spot)


def test_the_master_does_not_solve_for_chips_while_others_are_left():
    def solved(**field):
        text = phh("Kc8c ?", "p2 cc, p1 cc, d db Kh7s2d, p1 cc", **field)
        return bool(heads_up_streets(expert_at(text, "master").tracker))

    assert solved(**in_field((50, 30, 20), []))
    assert not solved(**in_field((50, 30, 20), [1500, 100]))
    assert solved(**in_field((100,), [1500, 100]))


@pytest.mark.slow
def test_once_the_result_is_skipped_to_nobody_weighs_prizes_and_the_master_does_not_solve(
    monkeypatch,
):
    monkeypatch.setattr(Master, "_solve", lambda *_: pytest.fail("it solved"))
    game = out_first(entrants=8)
    bots = {seat.player: Master() for seat in game.field.left}
    field = BotField(game, bots)
    field.catch_up(player := min(bots))
    assert bots[player].tracker.beliefs.prizes
    game.ask(1, msg.SkipToResult())
    game.play_until(choose=field.choose)
    assert bots[game.field.left[0].player].tracker.beliefs.prizes is None


def test_in_draw_too_a_call_that_wins_chips_is_folded_on_the_bubble():
    cards = "QcQd4h2s9d"

    def calls(field):
        spot = f"? {cards} ? ?", "p3 f, p4 f, p1 cbr 3000, p2 f", [3000, 800, 1500, 1500]
        bot = expert_at(draw_phh(*spot, **in_field(NINE, field)))
        actions, frequencies, _ = bot.draw.policy(parse_cards(cards), bot.style_bias)
        return 1 - frequencies[0, actions.index(FOLD)]

    assert calls(FAR) > 0.95
    assert calls(BUBBLE) < 0.05

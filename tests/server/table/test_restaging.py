"""A hand played again from a decision."""

import contextlib
import random

import pytest
from msgspec.structs import replace

from sixmax.hosting.saved_games import SavedGames
from sixmax_bots.roster.characters import CAST
from sixmax_bots.roster.specs import parse_spec
from sixmax_client.wording.practice import retry_sentences
from sixmax_server.journal.file import JournalFile
from sixmax_shared.cards.card import parse_cards
from sixmax_shared.cards.ranking import strength
from sixmax_shared.errors import InputError
from sixmax_shared.protocol.seals import SealCheck
from sixmax_shared.review.past_decisions import past_decision
from sixmax_shared.rules import events as ev
from sixmax_shared.rules.actions import CALL, FOLD, Action, Draw
from sixmax_shared.rules.blinds import Blinds
from sixmax_shared.view.table_view import TableView
from tests.helpers.games import Game, draw_game, wild_action
from tests.helpers.past_decisions import again, decisions, imported
from tests.helpers.reviews import hands_of

TO_THE_TURN = "p3 cbr 300, p1 f, p2 cc, d db Kd7h2h, p2 cc, p3 cbr 400, p2 cc, d db 4s, p2 cc"


def standing(view):
    seats = [(s.number, s.stack, s.bet, s.live, s.all_in) for s in view.seats.values() if s.cards]
    turn, me = view.turn, view.me
    return sorted(seats), view.board, view.pots, view.button, turn.seat, turn.legal, me.cards


def view_of(entries, player):
    view = TableView(player)
    for entry in entries:
        view.apply(entry)
    return view


def told(table):
    return " ".join(retry_sentences(table.view, table.view.restaged))


@pytest.mark.slow
@pytest.mark.parametrize("ante", ["each", "big_blind"])
def test_the_table_stands_at_the_very_decision_and_deals_one_sealed_hand(ante):
    rng, tried = random.Random(1), []
    for seed in range(6):
        game = Game(seed, ante=ante, blinds=(Blinds(50, 100, 15),), prizes=(65.0, 35.0))
        game.play_out(lambda turn: wild_action(turn.legal, rng) if rng.random() < 0.4 else CALL)
        for hand in hands_of(game.sent_to(0), 1):
            for number, event in enumerate(decisions(hand)):
                table = again(hand, number, seed, fresh=bool(number % 2))
                then = view_of([each for each in hand.entries if each.n < event], 1)
                assert standing(view_of(table.sent, 1)) == standing(then)
                assert table.view.rules.prizes == (65, 35)
                assert table.view.has_controls(1)
                table.play_out(lambda turn: wild_action(turn.legal, rng))
                seals = SealCheck()
                assert not any(seals.alarm(entry.event) for entry in table.sent)
                assert len(table.events(ev.HandStarted)) == 1
                tried.append(len(hand.start.players))
    assert len(set(tried)) > 2


def saved(game, hosted=False):
    """The first hand, with the game's journal in the folder of saved games."""
    first, *rest = game.entries
    opening = replace(first, event=replace(first.event, hosted=hosted))
    with contextlib.closing(JournalFile(SavedGames().path("abc"))) as file:
        file.write({"": [opening, *rest, ev.Entry(len(rest) + 2, 0, ev.Hired(2, "caller"))]})
    return hands_of(game.sent_to(0), 1)[0]._replace(game="abc")


def folded_round():
    game = Game(format="match", match_hands=1)
    game.play_out(lambda turn: FOLD)
    return game


def test_while_the_journal_lasts_the_whole_deck_and_the_bots_are_the_real_ones():
    game = folded_round()
    hand, file = saved(game), SavedGames().path("abc")
    before = file.read_bytes()
    table = again(hand)
    assert [seat.cards for seat in map(table.view.seats.get, range(6))] == [
        seat.cards for seat in game.view.seats.values()
    ]
    real, dealt = (each.events(ev.DeckShuffled)[0].cards for each in (game, table))
    assert [dealt[at] for at in (13, 14, 15, 17, 19)] == [real[at] for at in (13, 14, 15, 17, 19)]
    assert ev.Hired(2, "caller") in table.events(ev.Hired)
    assert told(table).endswith("they really had. The cards to come are the same.")
    assert (file.read_bytes(), list(file.parent.iterdir())) == (before, [file])


def test_a_host_s_journal_does_not_give_away_what_the_guests_folded():
    table = again(saved(folded_round(), hosted=True))
    assert table.view.restaged == ev.Restaged(guessed=(1, 2, 3, 4, 5))


def test_a_damaged_journal_is_done_without():
    hand = saved(folded_round())
    SavedGames().path("abc").write_bytes(b"spoilt" * 999)
    assert again(hand).view.restaged.guessed == (1, 2, 3, 4, 5)


def test_cards_that_were_seen_later_are_kept_and_the_rest_are_said_to_be_made_up():
    hand = imported(2, "? AhKh ?", TO_THE_TURN + ", p3 cbr 900, p2 f")
    table = again(hand, 1)
    assert told(table) == (
        "Your opponents hold made-up cards that fit their play. "
        "The turn is the same, and the river fresh. The expert plays for Cy."
    )
    table.play_out(lambda turn: CALL)
    assert table.view.board[:4] == parse_cards("Kd7h2h4s")
    shown = imported(2, "? AhKh ?", "p3 cbr 10000, p1 f, p2 cc, p3 sm QsQd, p2 sm AhKh")
    assert again(shown).view.seats[2].cards == parse_cards("QsQd")


def test_the_same_seed_deals_the_same_and_fresh_cards_keep_only_what_was_seen():
    hand = imported(2, "3c3d AhKh QsQd", TO_THE_TURN)
    decks = [again(hand, 1, seed, True).events(ev.DeckShuffled)[0].cards for seed in (0, 0, 1, 2)]
    assert decks[0] == decks[1]
    assert {(deck[1], deck[4], *deck[7:10]) for deck in decks} == {parse_cards("AhKhKd7h2h")}
    assert len({deck[2] for deck in decks}) > 1
    assert len({deck[11] for deck in decks}) > 1


def test_made_up_cards_fit_the_play():
    hand = imported(3, "? ? 7c2d ?", "p3 cbr 300, p4 f, p1 cbr 1200, p2 cbr 3000, p3 f")
    tables = [again(hand, seed=seed).view.seats for seed in range(25)]
    raised, folded = ([sum(c.rank for c in seats[n].cards) for seats in tables] for n in (1, 3))
    assert sum(raised) / 25 > 17 > 13 > sum(folded) / 25  # A random hand has 12.
    assert max(folded) < 23


def test_a_hand_that_was_mucked_is_made_up_as_a_loser():
    play = TO_THE_TURN + ", p3 cc, d db Jc, p2 cc, p3 cc, p2 sm 8c8d, p3 sm"
    hand, board = imported(2, "? 8c8d ?", play), parse_cards("Kd7h2h4sJc")
    for seed in range(8):
        held = again(hand, seed=seed).view.seats[2].cards
        assert strength(held + board) < strength(parse_cards("8c8d") + board)


def test_without_a_journal_a_bot_is_known_by_its_name_and_style():
    member, own = next(iter(CAST.values())), parse_spec("custom:bluff=9") + "@Cy"
    hand = imported(1, "AhKh ? ? ? ?", "p3 cc, p4 cc, p5 cc, p1 f")
    seated = [("Ann", None), (member.name, member.style), ("Cy", "custom"), ("Di", "safe")]
    players = [
        replace(each, name=name, bot=style)
        for each, (name, style) in zip(hand.start.players, [*seated, ("Zoe", None)], strict=True)
    ]
    start = ev.Entry(1, 0, replace(hand.start, players=tuple(players)))
    table = again(hand._replace(entries=(start, *hand.entries[1:])), specs=[own])
    assert [each.spec for each in table.events(ev.Hired)] == [member.name, own, "safe", "expert"]
    assert table.view.restaged.stand_ins == (4,)
    assert [table.view.seats[n].name for n in (0, 4)] == ["Zoe", "Zoe #2"]


def test_no_rival_is_called_you():
    table = again(imported(1, "AhKh ?", "p2 cc, p1 cc", players=["Hero", "You"]))
    assert table.view.seats[1].name == "You #2"


@pytest.mark.parametrize(
    ("holes", "play", "fields", "reason"),
    [
        ("AhKh ? ?", "p1 f", {"blinds_or_straddles": [50, 100, 200]}, "straddle"),
        ("AhKh ? ?", "p3 f, p1 f", {"antes": [5, 0, 10]}, "antes"),
        ("? ? ?", "p3 f, p1 f", {}, "cards are unknown"),
        ("AhKh ? ?", "p3 f, p1 cc, p2 cc, d db Kd7h??, p1 cc", {}, "board is unknown"),
    ],
)
def test_a_hand_that_a_table_cannot_deal_is_refused_with_the_reason(holes, play, fields, reason):
    hand = imported(1, holes, play, **fields)
    with pytest.raises(InputError, match=reason):
        past_decision(hand, decisions(hand)[-1])


def test_only_the_player_s_own_decision_can_be_played_again():
    with pytest.raises(InputError, match="not one of the player's"):
        past_decision(imported(1, "AhKh ? ?", "p3 f, p1 f"), 7)


def drawn_hand():
    """The big blind draws one to a flush and bets it. The player keeps kings, and calls."""
    game = draw_game(
        "Qs 3d 4d 9d Jd", "Kh 2c Kd 7s 9s", stub="5d 3h 4h 8c", format="match", match_hands=1
    )
    draws = [Draw(parse_cards(each)) for each in ("Qs", "2c 7s 9s")]
    moves = iter([CALL, CALL, *draws, Action("raise", 40), CALL])
    game.play_out(lambda turn: next(moves))
    return game


@pytest.mark.parametrize("seat", [0, 1])
def test_a_hand_of_draw_stands_at_each_decision_with_made_up_cards(seat):
    [hand] = hands_of(drawn_hand().sent_to(seat), seat + 1)
    for number, event in enumerate(decisions(hand)):
        table = again(hand, number, fresh=bool(number % 2))
        then, now = (
            view_of([e for e in hand.entries if e.n < event], seat + 1),
            view_of(table.sent, 1),
        )
        assert standing(now) == standing(then)
        assert [s.drew for s in now.live] == [s.drew for s in then.live]
        assert "made-up cards" in told(table)


def test_a_hand_of_draw_has_the_real_deck_while_the_journal_lasts():
    game = draw_game(
        "Kh 2c Kd 7s 9s", "3d 4d Qs 9d Jd", stub="3h 4h 8c 5d", format="match", match_hands=1
    )
    draws = [Draw(parse_cards(each)) for each in ("2c 7s 9s", "Qs")]
    moves = iter([CALL, CALL, *draws, CALL, CALL])
    game.play_out(lambda turn: next(moves))
    table = again(saved(game))
    assert sorted(table.view.seats[1].cards) == sorted(parse_cards("3d 4d 5d 9d Jd"))
    assert told(table) == "Your opponents hold the cards they really had."

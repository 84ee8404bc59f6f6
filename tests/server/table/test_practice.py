"""Hints and the bots' cards at the table, and who may have them."""

import asyncio
import random
from types import SimpleNamespace
from typing import get_args

import pytest
from msgspec.structs import replace

from sixmax.coach import the_coach
from sixmax_bots.api.driver import BotDriver
from sixmax_bots.roster.baselines import Caller
from sixmax_bots.runtime.runner import SeatedBot
from sixmax_server.decks import fresh_secret, seeded_decks
from sixmax_server.table.inputs import Sit, Start, Tick
from sixmax_server.table.table import Table
from sixmax_shared.errors import RefusedError
from sixmax_shared.protocol import messages as msg
from sixmax_shared.protocol.seals import SealCheck
from sixmax_shared.rules import events as ev
from sixmax_shared.rules.actions import CALL, FOLD, Draw
from sixmax_shared.rules.table_rules import TableRules
from tests.helpers.games import NAMES, Game, wild_decision
from tests.helpers.reviews import hands_of

_AIDS = (ev.RevealChanged, *get_args(ev.Practice))


class Sealed(Game):
    def __init__(self, seed=0, people=1, hosted=False, speed="instant", **rules):
        opening = ev.TableOpened(TableRules(**rules), speed, True, sealed=True, hosted=hosted)
        self.decks, self.now = seeded_decks(seed), 0
        self.table, self.entries = Table.open(opening, self.decks, fresh_secret)
        for seat in range(opening.rules.seats):
            self.handle(Sit(NAMES[seat], None if seat < people else "random"))
        self.handle(Start())


def played(seed, reveal, kind=Sealed, **rules):
    """The first hand is dealt, but not over, before the player can ask."""
    game, rng = kind(seed, **{"format": "match", "match_hands": 6} | rules), random.Random(seed)
    game.ask(0, msg.Reveal(reveal))
    game.play_out(lambda turn: wild_decision(game.view, rng))
    return game


@pytest.mark.parametrize("request_", [msg.Reveal(True), msg.TakeHint(1)])
@pytest.mark.parametrize(("table", "seat"), [({"people": 2}, 0), ({"hosted": True}, 0), ({}, 1)])
def test_only_the_one_person_at_a_private_table_may_practise(request_, table, seat):
    game = Sealed(**table)
    game.view.host = 1
    with pytest.raises(RefusedError, match="alone against the bots"):
        game.ask(seat, request_)
    assert Sealed().ask(0, request_)


def test_a_hint_marks_its_own_hand_once_and_only_while_it_is_played():
    game = Sealed()
    assert [bool(game.ask(0, msg.TakeHint(1))) for _ in range(2)] == [True, False]
    while game.view.hand.hand == 1:
        game.act(FOLD)
    assert not game.view.is_practice
    with pytest.raises(RefusedError, match="hand that you are playing"):
        game.ask(0, msg.TakeHint(1))


@pytest.mark.slow
@pytest.mark.parametrize("kind", [Sealed, Game])
@pytest.mark.parametrize("game", ["holdem", "draw"])
def test_every_bot_s_hand_is_seen_after_the_last_pot_under_its_seal_and_play_is_the_same(
    game, kind
):
    for seed in range(4):
        table, seals = played(seed, True, kind, game=game), SealCheck()
        assert not any(seals.alarm(entry.event) for entry in table.sent_to(0))
        for hand in hands_of(table.sent_to(0), 1):
            play = [entry.event for entry in hand.entries]
            seen = [e.seat for e in play if isinstance(e, ev.Revealed)]
            if not any(isinstance(event, ev.Reshuffled) for event in play):
                assert sorted(seen) == [1, 2, 3, 4, 5]
            last = max(at for at, event in enumerate(play) if isinstance(event, ev.PotAwarded))
            assert not any(isinstance(event, ev.Revealed) for event in play[:last])
        plain = played(seed, False, kind, game=game)
        assert plain.events(ev.Acted | ev.HandEnded) == table.events(ev.Acted | ev.HandEnded)
        assert not plain.events(ev.Revealed)


def test_a_hand_that_was_shuffled_back_into_the_deck_is_not_revealed():
    game = Sealed(game="draw", format="match", match_hands=1)
    game.ask(0, msg.Reveal(True))
    folder = next(each.seat for each in game.view.hand.players[2:] if each.bot)
    game.play_out(
        lambda turn: (
            Draw(game.view.seats[turn.seat].cards)
            if turn.draw
            else (FOLD if turn.seat == folder else CALL)
        )
    )
    seals = SealCheck()
    assert game.events(ev.Reshuffled)
    assert folder not in [each.seat for each in game.events(ev.Revealed)]
    assert not any(seals.alarm(entry.event) for entry in game.sent_to(0))


def test_a_revealed_card_that_is_not_the_sealed_one_raises_the_alarm():
    seals, alarms = SealCheck(), []
    for entry in played(0, True).sent_to(0):
        if isinstance(event := entry.event, ev.Revealed):
            event = replace(event, cards=event.cards[::-1])
        alarms += filter(None, [seals.alarm(event)])
    assert "not the card that was sealed" in alarms[0]


def test_a_table_that_is_restored_amid_the_revealing_carries_on_with_it():
    game = played(1, True, match_hands=1)
    cut = next(entry.n for entry in game.entries if isinstance(entry.event, ev.Revealed))
    table = Table.restore(game.entries[:cut], game.decks, 0, fresh_secret)
    assert table.handle(Tick(), 0) == game.entries[cut:]


def test_skipping_a_hand_stops_at_the_bots_cards():
    game = Sealed(speed="normal")
    game.ask(0, msg.Reveal(True))
    while game.next_turn() and game.view.seats[0].live:
        game.act(FOLD if game.view.turn.seat == 0 else CALL)
    game.ask(0, msg.Skip(1))
    while not game.view.awards:
        game.act(FOLD)
    assert (game.view.in_hand, game.table.next_deadline - game.now) == (True, 5000)
    game.ask(0, msg.Skip(1))
    assert game.events(ev.HandEnded)


def test_the_bots_hear_nothing_of_it():
    class Listener(Caller):
        def observe(self, event):
            heard.append(event)

    async def receive():
        return msg.Events(tuple(game.sent_to(1)), 0, False)

    game, heard = played(0, True), []
    sitter = SeatedBot(lambda seed, report: BotDriver(Listener(), random.Random(seed)))
    link = SimpleNamespace(welcome=SimpleNamespace(player=2), receive=receive, checkpoint=None)
    asyncio.run(sitter.play(link))
    assert game.events(ev.Revealed)
    assert isinstance(heard[-1], ev.GameEnded)
    assert not [event for event in heard if isinstance(event, _AIDS)]


@pytest.mark.slow
def test_the_grades_are_the_same_with_the_bots_cards_revealed():
    plain, revealed = (
        the_coach().review(hands_of(played(2, reveal).sent_to(0), 1)) for reveal in (False, True)
    )
    assert len(plain.decisions) > 3
    assert [replace(each, event=0) for each in plain.decisions] == [
        replace(each, event=0) for each in revealed.decisions
    ]
    assert (plain.practice, len(revealed.practice)) == ((), plain.hands)

"""Draw at the server: the reshuffle, its seals, resuming, and who may come in."""

import pytest
from msgspec.structs import replace

from sixmax_server.decks import seeded_decks
from sixmax_server.lobby.room import Room
from sixmax_server.redaction import redact
from sixmax_server.table.inputs import Ask, Tick
from sixmax_server.table.table import Table
from sixmax_shared.cards.card import DECK
from sixmax_shared.protocol import messages as msg
from sixmax_shared.protocol.codec import decode_entries, encode
from sixmax_shared.protocol.seals import SealCheck, salt_at
from sixmax_shared.rules import events as ev
from sixmax_shared.rules.actions import CALL, FOLD, Draw
from tests.helpers.games import NAMES, Game
from tests.helpers.hosted_room import HomeGame, refused
from tests.helpers.served_room import hosted, served

ONE_HAND = {"game": "draw", "format": "match", "match_hands": 1}


def all_five(view, folds=False):
    if view.turn.draw:
        return Draw(view.seats[view.turn.seat].cards)
    return FOLD if folds and not view.actions else CALL


def emptied(seed, folds=False, **options):
    game = Game(seed, **ONE_HAND, **options)
    game.play_out(lambda _: all_five(game.view, folds))
    return game


@pytest.mark.parametrize("folds", [False, True])
def test_when_all_draw_five_no_card_is_held_twice_and_nobody_gets_a_discard_back(folds):
    for seed in range(60):
        game = emptied(seed, folds)
        gone = {each.seat: set(each.cards) for each in game.events(ev.Discarded)}
        drawn = {each.seat: set(each.cards) for each in game.events(ev.Drew)}
        assert len(set().union(*drawn.values())) == 5 * (6 - folds)
        assert not any(gone[seat] & drawn[seat] for seat in drawn)
        [stub], order = game.events(ev.StubShuffled), list(drawn)
        held = [*(drawn[seat] for seat in order[:4]), *(gone[seat] for seat in order[4:])]
        assert sorted(stub.cards) == sorted(set(DECK).difference(*held))


def test_a_deck_with_just_enough_is_not_reshuffled():
    game = Game(**ONE_HAND).call_to_the_draw()
    for count in (5, 5, 5, 5, 2, 0):
        game.act(Draw(game.view.seats[game.view.turn.seat].cards[:count]))
    assert game.view.street == "postdraw"
    assert not game.view.reshuffled


def test_the_reshuffle_comes_from_the_seed_and_is_shown_to_nobody():
    game = emptied(1)
    assert game.entries == emptied(1).entries
    [stub] = [entry for entry in game.entries if isinstance(entry.event, ev.StubShuffled)]
    assert stub.event.cards == tuple(c for c in game.decks(-1) if c in stub.event.cards)
    assert {redact(stub, player).event for player in (None, *range(7))} == {ev.Hidden()}


def test_a_folded_hand_that_was_shuffled_in_cannot_be_shown():
    game = Game(**ONE_HAND, speed="fast")
    while not game.view.awards:
        game.act(all_five(game.view, folds=True)) if game.view.turn else game.tick()
    folded = game.events(ev.Acted)[0].seat
    assert not game.view.may_show(game.view.seats[folded])


@pytest.mark.parametrize("speed", ["instant", "fast"])
def test_a_table_restored_at_any_event_of_a_reshuffled_hand_ends_the_same(speed):
    game = emptied(2, speed=speed)
    entries = decode_entries(encode(game.entries))
    shuffle = next(entry.n for entry in entries if isinstance(entry.event, ev.StubShuffled))
    for cut in range(10, len(entries)):
        # Once the reshuffle is recorded, the table needs no deck at all.
        table = Table.restore(entries[:cut], game.decks if cut < shuffle else None, now := 0)
        view, later = table.view, []
        while not view.finished:
            later += table.handle(Tick(), now := max(now, table.next_deadline * (not view.turn)))
            if turn := view.turn:
                later += table.handle(
                    Ask(turn.seat + 1, msg.answer_to(turn.turn, all_five(view))), now
                )
                while view.turn is turn:
                    later += table.handle(Tick(), now := table.next_deadline)
        assert [entry.event for entry in later] == [entry.event for entry in entries[cut:]]


def sealed_hand(seed, restarts=False):
    game = HomeGame(*NAMES, decks=seeded_decks(seed), **ONE_HAND)
    while game.view.turn:
        view = game.view
        keeps = view.turn.draw and not any(seat.drew for seat in view.live)
        game.act(Draw(view.seats[view.turn.seat].cards[1:4]) if keeps else all_five(view, seed % 2))
        if restarts and not game.view.finished:
            game.restart()
            for name in NAMES:
                game.rejoin(name)
    return game


def alarms(events):
    return list(filter(None, map(SealCheck().alarm, events)))


@pytest.mark.slow
def test_an_honest_reshuffle_raises_no_alarm_even_across_restarts():
    for seed in range(12):
        game = sealed_hand(seed, restarts=seed < 2)
        assert game.events(ev.Reshuffled)[0].hashes
        for player in range(7):
            assert not alarms(redact(entry, player).event for entry in game.disk.entries)


@pytest.mark.parametrize(
    ("kind", "change", "words"),
    [
        (ev.Drew, lambda e, _: [replace(e, cards=e.cards[::-1], salts=e.salts[::-1])], "not the"),
        (ev.Drew, lambda e, _: [replace(e, cards=e.cards[1:])], "do not match the discards"),
        (ev.Drew, lambda e, _: [ev.Reshuffled(22), e], "before it ran short"),
        (ev.Discarded, lambda e, _: [e, e], "do not allow there (discarded)"),
        (ev.Reshuffled, lambda e, _: [], "more cards were drawn than the deck held"),
        (ev.Reshuffled, lambda e, _: [replace(e, hashes=b"")], "not sealed"),
        (ev.Reshuffled, lambda e, _: [replace(e, count=27)], "wrong number of cards"),
        (
            ev.Shown,
            lambda e, deck: [
                replace(
                    e,
                    cards=(deck.cards[1], *e.cards[1:]),
                    salts=(salt_at(deck.secret, 1), *e.salts[1:]),
                )
            ],
            "not the card that was sealed",
        ),
    ],
)
def test_going_round_the_seal_at_the_draw_is_caught(kind, change, words):
    game = sealed_hand(0)
    [deck], target = game.events(ev.DeckShuffled), game.events(kind)[0]
    events = [entry.event for entry in game.disk.entries]
    [alarm] = alarms(
        e for each in events for e in (change(each, deck) if each is target else [each])
    )
    assert words in alarm


def test_a_client_that_knows_only_holdem_is_refused_draw_and_finds_a_holdem_table():
    game = HomeGame("Ann", people=3, game="draw")
    for fields in ({}, {"watch": True}, {"token": game.tokens["Ann"]}):
        with refused("wrong_game"):
            game.join("Bo", games=msg.Join(1).games, **fields)
    assert (len(game.view.seats), game.view.watchers) == (1, {})
    game.lobby.add(Room(hosted(2), seeded_decks(0), game.clock))
    assert game.lobby.admit(msg.Join(1, "Bo"), "10.0.0.2").welcome.table == 2
    assert [table.game for table in game.lobby.listing().tables] == ["draw", "holdem"]


async def test_a_hand_of_draw_over_sockets():
    async with served(**ONE_HAND) as server:
        players = [await server.seated("Ann"), await server.seated("Bo")]
        view = server.room.view
        await players[0].read_to(len(server.room.journal))
        while turn := view.turn:
            player, held = players[turn.seat], view.seats[turn.seat].cards
            if turn.draw:
                assert await player.refusal(msg.Act(turn.turn, "check")) == "must_draw"
            n = view.n
            await player.send(msg.answer_to(turn.turn, Draw(held[:2]) if turn.draw else CALL))
            await player.read_to(n + 1)
        await players[0].read_to(view.n)
    events = [entry.event for entry in players[0].entries]
    drawn = {each.seat: each.cards for each in events if isinstance(each, ev.Drew)}
    assert drawn == {0: view.seats[0].cards[3:], 1: (None, None)}
    assert isinstance(events[-1], ev.GameEnded)
    assert not alarms(events)

"""The page's reducer against Python's, after every event."""

import dataclasses
import inspect
from collections.abc import ValuesView
from typing import get_args

import msgspec
import pytest

from sixmax_client.model import situation
from sixmax_client.wording import field as words
from sixmax_shared.rules import events as ev
from sixmax_shared.view.field import Field
from sixmax_shared.view.ledger import debts, ledger
from sixmax_shared.view.table_view import Seat, TableView
from tests.page.model.evenings import GAMES, GUEST, HOST, WATCHER, sent, wire
from tests.page.model.fields import FIELDS, ONLOOKER, sent_in

# Practice is not for hosted tables, and the rest serves the table or the window. Any other member
# that Python gains, the page must gain too.
LEFT_OUT = {
    *("reveals", "hinted", "restaged", "revealed", "is_practice", "may_practise"),
    *("paced", "players", "skips_pauses", "game", "strength_of", "restore", "apply", "start_hand"),
    *("hosted", "seeded", "open_bots", "turns", "actions", "timeouts", "out_in_hand"),
    *("apply_all", "apply_new", "apply_action"),
    *("other_boards", "boards"),  # Only an imported hand has more than one.
}
# The page has these only in a tournament of many tables.
MANY = ["table", "shown_until", "people_to_reenter"]
LEFT_OUT |= {*MANY, "field", "may_reenter", "has_reentry", "may_skip_to_result"}


def attributes(kind):
    properties = [name for name, each in vars(kind).items() if isinstance(each, property)]
    fields = [field.name for field in dataclasses.fields(kind)]
    return [name for name in fields + properties if name not in LEFT_OUT]


METHODS = {
    name: list(inspect.signature(method).parameters)[1:]
    for name, method in inspect.getmembers(TableView, inspect.isfunction)
    if name[0] != "_" and name not in LEFT_OUT
}
NAMES = {
    "view": attributes(TableView),
    "seat": attributes(Seat),
    "of_seat": [name for name, takes in METHODS.items() if takes == ["seat"]],
    "of_player": [name for name, takes in METHODS.items() if takes != ["seat"]],
    "situation": ["seat_is_free", "seats_in_use", "player_must", "next_hand_waits_for"],
    "many": MANY,
    "field": attributes(Field),
    "entrant": [*attributes(Seat), "table"],
    "words": ["players_left", "next_level", "break_is_next", "money"],
    "words_of_seat": ["place", "prize", "rank"],
}


def plain(value):
    if type(value) is Seat:
        return [value.player, value.number]
    if type(value) is dict:
        return [[key, plain(each)] for key, each in value.items()]
    return list(map(plain, value)) if isinstance(value, list | ValuesView) else value


def said(name, **given):
    function = getattr(words, name)
    takes = function.__code__.co_varnames[: function.__code__.co_argcount]
    return function(*(given[each] for each in takes))


def field_state(view, field):
    state = {name: plain(getattr(view, name)) for name in MANY}
    state |= {name: said(name, view=view, field=field) for name in NAMES["words"]}
    state["field"] = {name: plain(getattr(field, name)) for name in NAMES["field"]}
    for player, seat in field.players.items():
        state[f"entrant {player}"] = {
            **{name: getattr(seat, name) for name in NAMES["entrant"]},
            **{n: said(n, view=view, field=field, seat=seat) for n in NAMES["words_of_seat"]},
            "rank_of": field.rank_of(seat),
            "may_reenter": view.may_reenter(player),
            "may_skip_to_result": view.may_skip_to_result(player),
        }
    return state


def state_of(view):
    state = {name: plain(getattr(view, name)) for name in NAMES["view"]}
    state |= {name: getattr(situation, name)(view) for name in NAMES["situation"]}
    if view.field:
        state |= field_state(view, view.field)
    for number, seat in view.seats.items():
        state[f"seat {number}"] = {name: getattr(seat, name) for name in NAMES["seat"]}
        state[f"of seat {number}"] = {name: getattr(view, name)(seat) for name in NAMES["of_seat"]}
    state["players"] = [
        {name: plain(getattr(view, name)(player)) for name in NAMES["of_player"]}
        for player in (None, view.player, view.host, 2)
    ]
    state["buy_in_range"] = view.rules.buy_in_range
    state["ledger"] = [line._asdict() | {"net": line.net} for line in ledger(view)]
    state["debts"] = [debt._asdict() for debt in debts(ledger(view))]
    return msgspec.json.decode(msgspec.json.encode(state, enc_hook=str))


def compare(model, entries, player):
    view, state = TableView(player), {}
    for entry, changed in zip(entries, model("changes", wire(entries), player, NAMES), strict=True):
        view.apply(entry)
        before, state = state, state_of(view)
        assert changed == {k: v for k, v in state.items() if before.get(k, ...) != v}, entry


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "player"), list(zip(GAMES, [GUEST, WATCHER, HOST, 4, GUEST], strict=True))
)
def test_the_view_the_ledger_and_the_situation_are_pythons_after_every_event(model, game, player):
    compare(model, sent(game, player), player)


@pytest.mark.slow
@pytest.mark.parametrize(("game", "player"), list(zip(FIELDS, [GUEST, ONLOOKER], strict=True)))
def test_the_field_and_its_words_are_pythons_after_every_event(model, game, player):
    compare(model, sent_in(game, player), player)


@pytest.mark.slow
def test_the_games_hold_thousands_of_events_and_every_kind_that_a_hosted_table_sends():
    entries = [entry for game in GAMES for entry in sent(game, GUEST)]
    entries += [entry for game in FIELDS for entry in sent_in(game, GUEST)]
    kinds = {type(entry.event) for entry in entries}
    secret = {ev.DeckShuffled, ev.StubShuffled, ev.Admitted, ev.Hired}
    not_hosted = {*get_args(ev.Practice), ev.RevealChanged, *get_args(ev.SiteEvent)}
    not_hosted.add(ev.ClockChanged)
    assert set(get_args(ev.Event)) - kinds == secret | not_hosted
    assert len(entries) > 4000


def test_an_unknown_event_changes_only_the_number_and_the_time(model):
    entries = sent("holdem cash", HOST)[:40]
    unknown = {"n": 41, "at": 10**6, "event": {"type": "straddled", "seat": 0, "amount": 40}}
    assert model("changes", [*entries, unknown], HOST, NAMES)[-1] == {"n": 41, "at": 10**6}
    assert model("lines", [*entries, unknown], HOST)[-1] == []
    assert model("alarms", [*entries, unknown]) == []

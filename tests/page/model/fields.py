"""Seeded tournaments of many tables, in which everything happens that can happen there."""

import contextlib
from functools import cache

from sixmax_server.table.inputs import Ask, Note, Sit, Start, Watch
from sixmax_shared.errors import RefusedError
from sixmax_shared.protocol import messages as msg
from sixmax_shared.rules import events as ev
from sixmax_shared.rules.blinds import Blinds
from tests.helpers.tournaments import Tournament
from tests.page.model.evenings import GUEST, HOST

ENTERED = 13
ONLOOKER = ENTERED + 1
_RULES = {
    "blinds": tuple(Blinds(small, 2 * small, small // 5) for small in (15, 40, 125, 300, 600)),
    "level_ms": 30_000,
    "late_levels": 2,
    "break_levels": 2,
    "break_ms": 90_000,
    "reentries": 1,
}
FIELDS = {
    "holdem": _RULES | {"people": 4, "prizes": (30.0, 20.0, 15.0, 12.5, 10.0, 7.5, 5.0)},
    "draw": _RULES | {"people": 2, "game": "draw", "suggest_prizes": True},
}


@cache
def sent_in(game, player):
    return _tournament(game).sent_to(player)


@cache
def _tournament(name, seed=2):
    options = {"entered": ENTERED, "start": False, "hosted": True, "sealed": True}
    game = Tournament(22, seed=seed, **options, **FIELDS[name])
    game.handle(Note(ev.HostChanged(HOST)))
    game.handle(Watch("Wes", ONLOOKER))
    game.handle(Sit("Gone", None))
    game.ask(ONLOOKER + 1, msg.Leave())
    game.handle(Start())
    while game.view.running:
        if game.rng.random() < 0.2:
            with contextlib.suppress(RefusedError):
                game.handle(_aside(game, game.rng))
        if not (game.field.people_in or game.field.registration_open):
            game.ask(HOST, msg.SkipToResult())
        game.step(ms=game.rng.choice([0, 1500]))
    return game


def _aside(game, rng):
    """Something other than a move. The director may refuse it."""
    person = rng.choice([seat for seat in game.view.entrants if seat.bot is None])
    if person.away and not person.out:
        return Ask(person.player, msg.SitOut(False))
    watch = msg.WatchTable(rng.choice(list(game.field.tables) or [1]))
    usual = [Ask(GUEST, msg.TakeSeat()), Ask(ONLOOKER, watch), Ask(person.player, watch)]
    rare = [
        Sit(f"<i>Late</i> {game.view.players}", "random"),
        Ask(person.player, msg.SitOut(True)),
        Ask(person.player, msg.Chat("Good luck")),
        Ask(HOST, msg.EndBreak()),
    ]
    if game.view.at > 45_000:
        rare += [Ask(HOST, msg.Kick(3)), Ask(4, msg.Leave())]
    return rng.choice(rng.choice([usual, rare]))

import asyncio
import contextlib
import shlex
import subprocess
import sys

import pytest

from sixmax_bots.roster.specs import STYLES, parse_spec
from sixmax_bots.runtime.factory import BotFactory
from sixmax_bots.runtime.runner import run_bot
from sixmax_server.decks import seeded_decks
from sixmax_server.lobby.lobby import Lobby
from sixmax_server.lobby.room import Room
from sixmax_server.network.listener import bind, listen
from sixmax_shared.config.setup import LOOPBACK
from sixmax_shared.rules import events as ev
from sixmax_shared.rules.games import GAMES
from tests.helpers.paths import ROOT
from tests.helpers.served_room import PATIENCE, hosted

JOIN = subprocess.list2cmdline if sys.platform == "win32" else shlex.join
EXAMPLES = ROOT / "bots" / "examples"
PROGRAM = """
import json, sys
for line in sys.stdin:
    turn = json.loads(line)
    assert turn["players_left"] == len(turn["players"]) + len(turn["field_stacks"])
    print(json.dumps({"move": "call", "cards": []}), flush=True)
"""
FULLHOUSE = """
def decide(state):
    assert state["players"][state["seat_to_act"]]["stack"] == state["your_stack"]
    return {"action": "call"}
"""


def users_bots(folder, game):
    (folder / "program.py").write_text(PROGRAM)
    (folder / "fullhouse.py").write_text(FULLHOUSE)
    files = [EXAMPLES / "thief.py", f"fullhouse:{folder / 'fullhouse.py'}"]
    typed = [f"cmd:{JOIN([sys.executable, str(folder / 'program.py')])}"]
    typed += map(str, files if game == "holdem" else [EXAMPLES / "drawer.py"])
    return [parse_spec(each) for each in typed]


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
async def test_every_kind_of_bot_plays_through_moves_and_reentry_over_sockets(tmp_path, game):
    specs = [*STYLES, "Maya", *users_bots(tmp_path, game)]
    rules = {"game": game, "stack": 120, "reentries": 1, "prizes": (50, 30, 20)}
    room = Room(hosted(0, seats=6, entrants=len(specs), **rules), seeded_decks(0))
    lobby, events, faults = Lobby(), [], []
    room.observers.append(lambda entries: events.extend(entry.event for entry in entries))
    lobby.add(room)
    async with asyncio.timeout(PATIENCE), listen(lobby, bind(LOOPBACK, 0)) as address:
        with contextlib.ExitStack() as stack:
            seats = []
            for seed, spec in enumerate(specs):
                factory = stack.enter_context(contextlib.closing(BotFactory(spec, alone=False)))
                token = room.reserve(f"Bot {seed}", factory.style)
                seats.append(run_bot(factory, address, token, seed, faults.append))
            views = await asyncio.gather(*seats)
    assert faults == []
    assert room.view.finished
    assert not any(isinstance(e, ev.Acted | ev.Discarded) and e.timed_out for e in events)
    assert {e.reason for e in events if isinstance(e, ev.Moved)} >= {"late", "final"}
    assert all(view.entrant(view.player).place for view in views)

"""The real window on its own X display, worked with real mouse drags."""

import asyncio
import time
from subprocess import PIPE

from sixmax.hosting import House
from sixmax_client.play.choices import GUARD_SECONDS
from sixmax_client.play.layout import Layout
from sixmax_client.ui.geometry import Rect
from sixmax_server.decks import seeded_decks
from sixmax_server.lobby import Lobby
from sixmax_server.network import listen
from sixmax_server.room import Room
from sixmax_shared.events import Acted
from tests.desktop import SIXMAX, eventually, family, is_alive, running
from tests.server.served import hosted

LAYOUT = Layout(Rect(0, 0, 1280, 720), 6, 5)
FELT = LAYOUT.at(120, 90)
SEED = 8  # Seat 0 wins the button, so the player posts no blind in the first three hands.


def play_by_dragging(desktop, view, acted):
    def my_turn():
        eventually(lambda: "Your turn" in desktop.title, "a turn")
        time.sleep(GUARD_SECONDS)  # The window's own guard, which runs on real time.
        return view.turn.legal

    def played(gesture):
        before = len(acted)
        gesture()
        eventually(lambda: len(acted) > before, "the move to reach the server")
        time.sleep(0.5)  # So that the title is the next turn's.
        return acted[-1]

    def drag(start, end=FELT):
        return played(lambda: desktop.drag(start, end))

    def check():
        spot = map(round, FELT)
        return played(lambda: desktop.xdotool("mousemove", *spot, "click", "--repeat", 2, 1))

    owed = my_turn().to_call
    assert drag(LAYOUT.call_pile.centre) == Acted(5, "call", owed, 20, False)
    my_turn()
    assert check().move == "check"
    my_turn()
    x, foot = LAYOUT.rack_foot(2, 4)  # The hundreds, of 5, 25, 100 and 500.
    assert drag((x, foot - 2)) == Acted(5, "bet", 800, 800, False)
    my_turn()
    assert check().move == "check"
    assert my_turn().to_call
    assert drag(LAYOUT.own_cards.centre, LAYOUT.muck.centre).move == "fold"
    least = my_turn().raise_range[0]
    raised = drag(LAYOUT.raise_pile.centre)
    assert (raised.move, raised.total) == ("raise", least)
    my_turn()
    assert drag(LAYOUT.tray.centre).all_in


async def test_a_player_calls_checks_raises_folds_and_goes_all_in_by_hand(desktop, home):
    room = Room(hosted(people=1, seats=6), seeded_decks(SEED))
    house, lobby, acted = House(room, ["caller"] * 5), Lobby(), []
    lobby.add(room)
    room.observers.append(
        lambda entries: acted.extend(
            entry.event
            for entry in entries
            if isinstance(entry.event, Acted) and entry.event.seat == 5
        )
    )
    async with listen(lobby) as address:
        tables = asyncio.create_task(house.run(address))
        try:
            with running((*SIXMAX, "join", address, "--name", "Ann"), home, desktop.display):
                await asyncio.to_thread(play_by_dragging, desktop, room.table.view, acted)
        finally:
            tables.cancel()
            await asyncio.wait([tables])


def test_a_newcomer_types_a_name_plays_and_quits_without_a_trace(desktop, home):
    with running(SIXMAX, home, desktop.display, stdout=PIPE, stderr=PIPE) as game:
        eventually(desktop.shows_a_screen, "the first screen")
        desktop.xdotool("mousemove", 5, 700, "type", "Robin")
        desktop.xdotool("key", "Return")
        eventually(lambda: "Your turn" in desktop.title, "the first decision")
        everyone = family(game)
        assert len(everyone) == 6
        red, green, _ = desktop.screenshot().getpixel((760, 330))
        assert green > 2 * red, "the felt is on the screen"
        desktop.xdotool("key", "ctrl+q")
        assert game.communicate(timeout=30) == ("", "")
        assert game.returncode == 0
    eventually(lambda: not any(map(is_alive, everyone)), "the children to go")
    assert 'name = "Robin"' in (home / "settings.toml").read_text()

"""The real window on its own X display, worked with real mouse drags."""

import asyncio
import time
from contextlib import closing
from subprocess import PIPE

from sixmax.hosting.bot_supervisor import BotSupervisor
from sixmax_client.model.usual_size import usual_size
from sixmax_client.play.choices import GUARD_SECONDS
from sixmax_client.play.layout import Layout
from sixmax_client.scenes.review.grades import INKS
from sixmax_client.scenes.table import action_bar
from sixmax_client.ui.geometry import Rect
from sixmax_server.decks import seeded_decks
from sixmax_server.lobby.lobby import Lobby
from sixmax_server.lobby.room import Room
from sixmax_server.network.listener import listen
from sixmax_shared.history.history import History
from sixmax_shared.history.search import Search
from sixmax_shared.rules.events import Acted, Discarded
from tests.helpers import owned_hands
from tests.helpers.app import LocalRig
from tests.helpers.hosted_app import HostedRig
from tests.helpers.programs import SIXMAX, eventually, family, is_alive, running
from tests.helpers.served_room import hosted
from tests.helpers.x_drops import drop

LAYOUT = Layout(Rect(0, 0, 1280, 720), range(6), 5)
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
    usual = usual_size(view, my_turn())
    raised = drag(LAYOUT.raise_pile.centre)
    assert (raised.move, raised.total) == ("raise", usual)
    my_turn()
    assert drag(LAYOUT.tray.centre).all_in


def discard_by_dragging(desktop, view, acted):
    layout = Layout(Rect(0, 0, 1280, 720), range(2), 1, draws=True)
    eventually(lambda: "Your turn – Five-card draw" in desktop.title, "a turn to bet")
    time.sleep(GUARD_SECONDS)
    first, _, third, _, _ = view.seats[1].cards
    desktop.drag(layout.fan_card(0), layout.fan_card(4))
    desktop.xdotool("key", "c")
    eventually(lambda: "Your turn to draw" in desktop.title, "the draw")
    time.sleep(GUARD_SECONDS)
    for place in (1, 3, 4):
        desktop.drag(layout.fan_card(place), layout.muck.centre)
    desktop.drag(layout.middle_card(3), layout.fan_card(3))
    confirm = action_bar.parts(layout.action_bar)[2][2]
    time.sleep(0.2)  # For a frame, which brings the button.
    desktop.xdotool("mousemove", *map(round, confirm.centre), "click", 1)
    eventually(lambda: len(acted) > 1, "the discard to reach the server")
    assert acted[1] == Discarded(1, view.seats[1].player, (third, first))


def review_by_clicking(desktop, view, acted):
    def click(point):
        desktop.xdotool("mousemove", *map(round, point), "click", 1)

    def has_badge(box):
        colours = {each for _, each in desktop.screenshot().crop(box).getcolors(2**24)}
        return colours & {INKS["mistake"], INKS["blunder"]}

    # To tell where things are.
    twin = LocalRig(stacks=(1500, 1500), button=0, hands=("Qs 5d", "9c 3d")).play("all in", "call")
    twin.until(lambda view: view.finished).wait(1)
    hosted_twin = HostedRig.visiting("Bo", rules={"seats": 2}).bust("Ann", "Bo")
    review = hosted_twin.wait(1).where("Review")
    first_row = twin.click("Review").analysed().where("Before the flop")
    eventually(lambda: "Your turn" in desktop.title, "a turn")
    time.sleep(GUARD_SECONDS)
    desktop.drag(Layout(Rect(0, 0, 1280, 720), range(2), 1).tray.centre, FELT)
    eventually(lambda: "Game over" in desktop.title, "the end of the game")
    time.sleep(GUARD_SECONDS)
    click(review)
    eventually(lambda: has_badge((1200, 104, 1264, 170)), "the shove's badge")
    click(first_row)
    eventually(lambda: has_badge((0, 644, 870, 670)), "its mark on the timeline")


async def test_a_player_calls_checks_raises_folds_and_goes_all_in_by_hand(desktop, home):
    await sit_with_callers(desktop, home, play_by_dragging, seats=6)


async def test_a_player_reorders_discards_and_takes_back_by_hand(desktop, home):
    await sit_with_callers(desktop, home, discard_by_dragging, seats=2, game="draw")


async def test_a_player_clicks_from_the_end_of_a_game_to_a_marked_decision(desktop, home):
    await sit_with_callers(
        desktop, home, review_by_clicking, seats=2, seed=6
    )  # Six-five, first in.
    assert len(list((home / "reviews").iterdir())) == 1


async def sit_with_callers(desktop, home, play, seats, seed=SEED, **rules):
    room = Room(hosted(people=1, seats=seats, **rules), seeded_decks(seed))
    supervisor, lobby, acted = BotSupervisor(room, ["caller"] * (seats - 1)), Lobby(), []
    lobby.add(room)
    room.observers.append(
        lambda entries: acted.extend(
            entry.event
            for entry in entries
            if isinstance(entry.event, Acted | Discarded) and entry.event.seat == seats - 1
        )
    )
    async with listen(lobby) as address:
        tables = asyncio.create_task(supervisor.run(address))
        try:
            with running((*SIXMAX, "join", address, "--name", "Ann"), home, desktop.display):
                await asyncio.to_thread(play, desktop, room.table.view, acted)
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


def test_a_dropped_file_is_imported_and_dropped_text_is_turned_down(desktop, home, tmp_path):
    owned_hands.write_hands(path := tmp_path / "mes mains à #1.txt", 3)

    def hands():
        with closing(History(home / "history.sqlite")) as history:
            return history.count(Search())

    with running(SIXMAX, home, desktop.display):
        eventually(desktop.shows_a_screen, "the first screen")
        window = int(desktop.xdotool("search", "--name", "Sixmax").split()[0])
        assert not drop(desktop.display, window, "UTF8_STRING", b"some words")
        assert drop(desktop.display, window, "text/uri-list", f"{path.as_uri()}\r\n".encode())
        eventually(lambda: hands() == 3, "the hands")

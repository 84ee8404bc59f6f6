"""A window, two pages and bots, from three tables to a winner."""

import asyncio
import contextlib
import socket
import subprocess

from playwright.async_api import Error, expect

from sixmax.cli import run
from sixmax_client.play.choices import GUARD_SECONDS
from sixmax_client.wording.phrases import ordinal
from tests.helpers.programs import SIXMAX, Program, eventually, json_lines, running
from tests.page.browser import HOST

SHOVER = """
from pathlib import Path

from sixmax import Action, Bot


class Shover(Bot):
    def decide(self, turn):
        wanted = int(Path(__file__).with_name("down_to").read_text() or 99)
        in_already = sum(rival.bet > turn.big_blind for rival in turn.rivals)
        return turn.all_in() if turn.players_left > wanted and in_already < 2 else Action.fold()
"""
"""Two at a table go all in, while more players are left than the file beside it says."""


class Players:
    """They fold, and so outlast the bots, until they are told to go all in."""

    def __init__(self, desktop):
        self._desktop, self.shoving = desktop, False

    async def play(self, phones):
        await asyncio.gather(self._at_window(), *map(self._at_page, phones))

    async def _at_window(self):
        while True:
            playing = "Your turn" in await asyncio.to_thread(lambda: self._desktop.title)
            await asyncio.sleep(GUARD_SECONDS if playing else 0.1)
            if playing:
                keys = ("a", "r", "c") if self.shoving else ("f",)
                await asyncio.to_thread(self._desktop.xdotool, "key", *keys)

    async def _at_page(self, phone):
        while True:
            await asyncio.sleep(0.1)
            with contextlib.suppress(Error):  # The turn has gone, or the host.
                if await phone["#actions .red[aria-disabled=false]"].count():
                    await self._tap(phone)

    async def _tap(self, phone):
        if self.shoving and await phone.button("All in").count():
            await phone.button("All in").tap(timeout=2000)
        last = phone["#actions .big"].last
        await (last if self.shoving else phone.button("^(Check|Fold)")).tap(timeout=2000)
        if await phone["#upper .gold"].count():
            await phone["#upper .gold"].tap(timeout=2000)


@contextlib.contextmanager
def hosting(desktop, home, *options):
    command = (*SIXMAX, "host", "--name", "Ann", "--bind", "127.0.0.1", "--address", HOST, *options)
    with running(command, home, desktop.display, stdout=subprocess.PIPE) as process:
        host = Program(process)
        yield host
        host.kill()


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def is_listening(port):
    with socket.socket() as client:
        return client.connect_ex(("127.0.0.1", port)) == 0


def finished_games():
    return [game for game in json_lines("history")[0]["games"] if game["finished"]]


async def seating(television):
    """The names at each table."""
    script = "all => all.map(ul => [...ul.querySelectorAll('bdi')].map(name => name.innerText))"
    return await television[".seating ul"].evaluate_all(script)


async def test_three_tables_reach_a_winner_through_a_kill_of_the_host(
    desktop, phones, tmp_path, monkeypatch
):
    (bot := tmp_path / "shover.py").write_text(SHOVER)
    (down_to := tmp_path / "down_to").write_text("13")
    port, home, players = free_port(), tmp_path / "ann", Players(desktop)
    options = "--port", str(port), "--speed", "instant", "--entrants", "13", "--humans", "3"
    options += ("--bot", str(bot)) * 10
    desktop.xdotool("mousemove", 5, 700)
    with hosting(desktop, home, *options):
        await asyncio.to_thread(eventually, lambda: desktop.title, "the window")
        await asyncio.to_thread(eventually, lambda: is_listening(port), "the server")
        pia, quin = [await phones.open(port) for _ in range(2)]
        television = await phones.open(port, "tv", size=(1280, 720))
        await pia.sit("Pia")
        await quin.sit("Quin")
        await expect(television[".seating ul"]).to_have_count(3)
        assert sorted(map(len, await seating(television))) == [4, 4, 5]
        playing = asyncio.create_task(players.play([pia, quin]))
        down_to.write_text("12")
        await expect(television[".seating ul"]).to_have_count(2)
    await pia.says("Your seat is kept", "#notice")

    with hosting(desktop, home, *options):
        await expect(pia["#notice"]).not_to_contain_text("Your seat is kept")
        await expect(television["#notice"]).to_be_hidden()
        names = [name for table in await seating(television) for name in table]
        assert len(set(names)) == len(names) > 6
        assert {"Ann", "Pia", "Quin"} < set(names)
        down_to.write_text("6")
        await expect(television["#seats .who"].first).to_be_visible(timeout=120_000)
        down_to.write_text("1")
        players.shoving = True
        await expect(television["#television"]).to_contain_text("The winner", timeout=120_000)
        playing.cancel()
        monkeypatch.setenv("SIXMAX_HOME", str(home))
        [game] = await asyncio.to_thread(eventually, finished_games, "the result to be recorded")

    places = {each["name"]: each["place"] for each in game["standings"]}
    assert len(places) == 13
    assert all(place == 1 + sum(p < place for p in places.values()) for place in places.values())
    assert round(sum(each["prize"] for each in game["standings"])) == 100
    [winner] = (name for name, place in places.items() if place == 1)
    await television.says(winner, ".ranking li:first-child")
    assert max(places[name] for name in ("Ann", "Pia", "Quin")) <= 6
    for phone, name in ((pia, "Pia"), (quin, "Quin")):
        await phone.says("You win" if name == winner else ordinal(places[name]), "#cover h2")
        await expect(phone["#level .alarm"]).to_have_count(0)
    assert run(["export", "--out", str(out := tmp_path / "ann.phhs")]) == 0
    assert [hand["ok"] for hand in json_lines("verify", out)] == [True] * game["hands"]

"""A table that serves the page, whose clock and other players the test drives."""

import asyncio
import contextlib

from sixmax.hosting.server_socket import page_folder
from sixmax_server.network.hosts import OwnHosts
from sixmax_server.network.listener import listen
from sixmax_server.network.page import Page
from sixmax_shared.rules.actions import CALL, FOLD, STAND_PAT
from sixmax_shared.rules.events import Acted, Said
from tests.helpers.hosted_room import HomeGame
from tests.helpers.served_room import until
from tests.page.browser import HOST


class ServedGame(HomeGame):
    """Players who joined through `join` are the test's, and the others have a page."""

    port = 0

    def play_to_page(self, choose=lambda legal: CALL):
        """The test's players act until it is a page's turn, or nobody's."""
        while (turn := self.view.turn) and self.to_act in self.players:
            self.act(STAND_PAT if turn.draw else choose(turn.legal))

    async def hears(self, phone):
        """Waits until the table has all that the page has sent so far."""
        script = """() => {
            document.querySelector("#words").value = "Over";
            document.querySelector("#say").requestSubmit();
        }"""
        await self.next_event(Said, phone.page.evaluate(script))

    async def move(self, after):
        """The next action, as its move and its total."""
        acted = await self.next_event(Acted, after)
        return acted.move, acted.total

    async def next_event(self, kind, after):
        """The first of that kind that comes once `after` has been awaited."""
        count = len(self.events(kind))
        await after
        await until(lambda: len(self.events(kind)) > count)
        return self.events(kind)[count]


@contextlib.asynccontextmanager
async def served_game(*names, kind=ServedGame, **options):
    game = kind(*names, **options)

    async def save():
        while True:
            game.clock.settle()
            await asyncio.sleep(0.005)

    page = Page(page_folder(), OwnHosts(names=[HOST]), game.lobby)
    async with listen(game.lobby, page=page) as address:
        game.port = int(address.rpartition(":")[2])
        saving = asyncio.create_task(save())
        try:
            yield game
        finally:
            saving.cancel()


@contextlib.asynccontextmanager
async def heads_up(phones, touch=True, **options):
    """Pia, on a phone, is first to act before the flop. Tom is the test's, and the host."""
    async with served_game("Tom", people=2, **options) as game:
        phone = await phones.open(game.port, touch=touch)
        await phone.sit("Pia")
        if game.to_act == "Tom":
            game.act(FOLD)
        await phone.has_turn()
        yield game, phone

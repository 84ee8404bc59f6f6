"""Seats a bot at a table over the same protocol as a person."""

import asyncio
import contextlib
import secrets
import sys

from msgspec.structs import replace

from sixmax_bots.bot import Bot, Turn
from sixmax_bots.factory import make_bot
from sixmax_bots.specs import parse_spec
from sixmax_shared.errors import Code, ConnectionFailedError
from sixmax_shared.protocol.link import Link, take_seat
from sixmax_shared.protocol.messages import VERSION, Act, Join, Refusal, Stalled
from sixmax_shared.protocol.visit import Visit
from sixmax_shared.seals import SealCheck
from sixmax_shared.view import TableView

_ILLEGAL = (Code.CANNOT_CHECK, Code.CANNOT_RAISE, Code.RAISE_TOO_SMALL, Code.RAISE_TOO_LARGE)


class Sitter:
    """A bot with what it knows of one game, which outlasts a connection."""

    def __init__(self, bot: Bot, seed: int | None = None) -> None:
        self.view = TableView()
        self._bot, self._seals = bot, SealCheck()
        self._seed = secrets.randbits(64) if seed is None else seed

    async def play(self, link: Link) -> TableView:
        """Until the game is finished, or the bot has lost its seat."""
        bot, view, answered = self._bot, self.view, None
        view.player = link.welcome.player
        while not view.finished:
            message = await link.receive()
            if isinstance(message, Stalled):
                continue  # Whoever is to act will be asked again.
            if isinstance(message, Refusal):
                # Any other refusal means that the table has moved on, and its events will say how.
                if message.code in _ILLEGAL and (asked := view.my_turn) and asked.turn == answered:
                    await link.send(Act(asked.turn, asked.legal.default.move))
                continue
            for entry in message.entries:
                view.apply(entry)
                if alarm := self._seals.alarm(entry.event):
                    print(f"sixmax: {alarm}", file=sys.stderr, flush=True)
                bot.observe(entry.event)
            if message.more:
                continue
            if (asked := view.my_turn) and asked.turn != answered:
                answered, turn = asked.turn, Turn(view, self._seed)
                action = (
                    await asyncio.to_thread(bot.decide, turn) if bot.thinks else bot.decide(turn)
                )
                await link.send(Act(asked.turn, action.move, action.to))
            elif view.player in view.watchers:
                break
        return view


async def run_bot(spec: str, address: str, token: str, seed: int | None = None) -> TableView:
    """Play a seat that the server keeps for this bot."""
    sitter = Sitter(make_bot(spec), seed)
    async with take_seat(address, Join(VERSION, token=token, hold=True)) as link:
        return await sitter.play(link)


async def visit_as_bot(spec: str, visit: Visit, wait: bool = False) -> TableView:
    """Take an open seat, and go back to it after any break. With `wait`, wait for the server."""
    from sixmax_shared.protocol.guest import Guest

    sitter = Sitter(make_bot(spec))
    with contextlib.closing(Guest(replace(visit, bot=parse_spec(spec)), sitter.view)) as guest:
        while True:
            try:
                async with guest.attend(wait and not sitter.view.player) as link:
                    return await sitter.play(link)
            except ConnectionFailedError as error:
                await guest.pause_after(error)

"""Seats a bot at a table over the same protocol as a person."""

import asyncio
import secrets

from sixmax_bots.bot import Bot, Turn
from sixmax_bots.factory import make_bot
from sixmax_bots.specs import parse_spec
from sixmax_shared.errors import Code
from sixmax_shared.protocol.link import Link, take_seat
from sixmax_shared.protocol.messages import VERSION, Act, Join, Refusal, Stalled
from sixmax_shared.view import TableView

_ILLEGAL = (Code.CANNOT_CHECK, Code.CANNOT_RAISE, Code.RAISE_TOO_SMALL, Code.RAISE_TOO_LARGE)


async def run_bot(
    spec: str,
    address: str,
    *,
    token: str | None = None,
    seed: int | None = None,
    name: str = "",
    table: int | None = None,
    wait: bool = False,
) -> TableView:
    """Play until the game is finished. With `wait`, keep trying until there is a server."""
    bot = make_bot(spec)
    join = Join(VERSION, name, token, table, bot=parse_spec(spec), hold=True)
    async with take_seat(address, join, wait) as link:
        return await play(bot, link, secrets.randbits(64) if seed is None else seed)


async def play(bot: Bot, link: Link, seed: int) -> TableView:
    view = TableView(link.welcome.player)
    answered = None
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
            bot.observe(entry.event)
        if not message.more and (asked := view.my_turn) and asked.turn != answered:
            answered, turn = asked.turn, Turn(view, seed)
            action = await asyncio.to_thread(bot.decide, turn) if bot.thinks else bot.decide(turn)
            await link.send(Act(asked.turn, action.move, action.to))
    return view

"""The server's way to start a bot."""

import asyncio

from sixmax.children import command, order_line, spawn_options
from sixmax_server.bot_seats import BotOrder


async def start_bot(order: BotOrder) -> asyncio.subprocess.Process:
    process = await asyncio.create_subprocess_exec(
        *command("sixmax.bot_process", order.spec),
        stdin=asyncio.subprocess.PIPE,
        stdout=asyncio.subprocess.DEVNULL,
        **spawn_options(),
    )
    assert process.stdin
    process.stdin.write(order_line(order._asdict()))
    return process

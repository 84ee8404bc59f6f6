"""A bot process started by a server. It plays one game for each order that it is sent."""

import asyncio
import contextlib
import queue
import sys
from pathlib import Path
from typing import Any

from sixmax.processes.children import read_config, take_output
from sixmax_bots.runtime.factory import BotFactory
from sixmax_bots.runtime.faults import FaultPrinter
from sixmax_bots.runtime.runner import run_bot
from sixmax_shared.errors import ConnectionFailedError, RefusedError, SixmaxError
from sixmax_shared.protocol.blocking import open_blocking


def main() -> None:
    orders: queue.SimpleQueue[dict[str, Any]] = queue.SimpleQueue()
    output, factory = take_output(), None

    def on_message(order: dict[str, Any]) -> None:
        """An empty message is a ping: a process that is stuck in compiled code cannot answer."""
        if order:
            orders.put(order)
        else:
            if factory:
                factory.wait_until_ready()
            output.write(b".")
            output.flush()

    order = read_config(on_message=on_message)
    factory = BotFactory(order["spec"], keeps_notes=order["keeps_notes"])
    with contextlib.closing(factory), asyncio.Runner() as runner:
        while True:
            print_fault = order["name"] and FaultPrinter(order["name"])
            # If the server has gone or has refused the bot, the server reports why.
            with contextlib.suppress(ConnectionFailedError, RefusedError):
                seat = order["address"], order["token"], order["seed"]
                checkpoint = order["checkpoint"] and Path(order["checkpoint"])
                runner.run(run_bot(factory, *seat, print_fault, checkpoint, open_blocking))
            if print_fault:
                return  # Only the arena, whose orders have no name, sends more games.
            order = orders.get()


if __name__ == "__main__":
    try:
        main()
    except SixmaxError as error:
        sys.exit(f"sixmax: {error}")

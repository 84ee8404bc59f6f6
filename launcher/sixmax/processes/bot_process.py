"""A bot process started by a server. It plays one game for each order that it is sent."""

import asyncio
import contextlib
import queue
import sys
from pathlib import Path
from typing import Any

from sixmax.processes.children import take_order, take_output
from sixmax_bots.runtime.factory import BotFactory
from sixmax_bots.runtime.faults import FaultPrinter
from sixmax_bots.runtime.runner import run_bot
from sixmax_shared.errors import ConnectionFailedError, RefusedError, SixmaxError


def main() -> None:
    orders: queue.SimpleQueue[dict[str, Any]] = queue.SimpleQueue()
    output = take_output()

    def take(order: dict[str, Any]) -> None:
        """An empty order asks whether Python still runs here."""
        if order:
            orders.put(order)
        else:
            output.write(b".")
            output.flush()

    with contextlib.ExitStack() as stack:
        order = take_order(later=take)
        factory = BotFactory(order["spec"])
        stack.callback(factory.close)
        runner = stack.enter_context(asyncio.Runner())
        while True:
            complain = order["name"] and FaultPrinter(order["name"])
            # A server that has gone, or has turned the bot away, has its own say about why.
            with contextlib.suppress(ConnectionFailedError, RefusedError):
                seat = order["address"], order["token"], order["seed"]
                checkpoint = order["checkpoint"] and Path(order["checkpoint"])
                runner.run(run_bot(factory, *seat, complain, checkpoint))
            if complain:
                return
            order = orders.get()


if __name__ == "__main__":
    try:
        main()
    except SixmaxError as error:
        sys.exit(f"sixmax: {error}")

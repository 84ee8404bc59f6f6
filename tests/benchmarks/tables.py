"""Loads one `sixmax serve` with many six-seat tables on loopback, beside a bare relay.

python -m tests.benchmarks.tables [TABLES...] [--seconds N]

Each table makes a decision every two seconds. The delay runs from the sending of an action until
the last of the table's six seats has it. The relay has no rules, pauses, redaction or journal.
"""

import argparse
import asyncio
import contextlib
import gc
import random
import resource
import sys
import tempfile
import time
from pathlib import Path

import msgpack
import psutil
from websockets.asyncio.client import connect
from websockets.asyncio.server import broadcast, serve

from tests.helpers.programs import SIXMAX, running

SEATS, BEAT, WARM_UP = 6, 2.0, 6.0
RELAY = (sys.executable, "-m", "tests.benchmarks.tables", "--relay")


class Table:
    def __init__(self, number, run):
        self.number, self.run = number, run
        self.rng = random.Random(number)
        self.beat = None
        self.actions = []  # For each: when it was sent, and how many seats have it.

    def schedule(self, socket, turn):
        now = time.perf_counter()
        self.beat = self.beat or now + self.rng.uniform(0, BEAT)
        self.run.tasks.add(task := asyncio.create_task(self._act(socket, turn, self.beat - now)))
        task.add_done_callback(self.run.tasks.discard)
        self.beat += BEAT

    async def _act(self, socket, turn, wait):
        await asyncio.sleep(wait)
        if self.run.stopping:
            return
        move = "fold" if turn["legal"]["to_call"] and self.rng.random() < 0.4 else "call"
        self.actions.append([time.perf_counter(), 0])
        await socket.send(msgpack.packb({"type": "act", "turn": turn["turn"], "move": move}))

    async def sit(self, socket, seat):
        last = actions = 0
        async for frame in socket:
            now, message = time.perf_counter(), msgpack.unpackb(frame)
            assert message["type"] == "events", message
            for entry in message["entries"]:
                assert entry["n"] == (last := last + 1), "an event was lost"
                event = entry["event"]
                if event["type"] == "turn_started" and event["seat"] == seat:
                    self.schedule(socket, event)
                elif event["type"] == "acted":
                    action, actions = self.actions[actions], actions + 1
                    action[1] += 1
                    if action[1] == SEATS and action[0] > self.run.began:
                        self.run.delays.append(1000 * (now - action[0]))


class Run:
    def __init__(self):
        self.began, self.stopping, self.delays, self.tasks = float("inf"), False, [], set()

    async def load(self, address, server, count, seconds):
        tables, readers = [Table(number, self) for number in range(1, count + 1)], []
        async with contextlib.AsyncExitStack() as stack:
            for table in tables:
                for seat in range(SEATS):
                    socket = await connect(
                        address, proxy=None, compression=None, ping_interval=None
                    )
                    stack.callback(socket.transport.abort)
                    join = {"type": "join", "version": 1, "name": f"P{seat}", "table": table.number}
                    await socket.send(msgpack.packb(join))
                    assert msgpack.unpackb(await socket.recv())["seat"] == seat
                    readers.append(asyncio.create_task(table.sit(socket, seat)))
            gc.freeze()  # The load's own collections would count against the server.
            await asyncio.sleep(WARM_UP)
            self.began, cpu = time.perf_counter(), sum(server.cpu_times()[:2])
            await asyncio.sleep(seconds)
            cpu, self.stopping = sum(server.cpu_times()[:2]) - cpu, True
            await asyncio.sleep(BEAT)
            megabytes = server.memory_info().rss / 2**20
            for tracker in readers:
                tracker.result() if tracker.done() else tracker.cancel()
        lost = sum(seats != SEATS for table in tables for _, seats in table.actions)
        delays = sorted(self.delays)
        median, tail = delays[len(delays) // 2], delays[int(0.99 * len(delays))]
        within = sum(delay <= 100 for delay in delays) / len(delays)
        return (
            f"{len(delays) / seconds:.0f} actions/s, median {median:.1f} ms, 99th percentile "
            f"{tail:.1f}, worst {delays[-1]:.0f}, {within:.2%} within 100 ms, {lost} lost, "
            f"{megabytes:.0f} MB, {cpu / seconds:.0%} of a core"
        )


async def relay():
    seats, counts = {}, {}

    def tell(table, *events):
        entries = [{"n": counts[table] + n, "event": e} for n, e in enumerate(events, 1)]
        counts[table] += len(events)
        broadcast(seats[table], msgpack.packb({"type": "events", "entries": entries}))

    def turn(number):
        legal = {"to_call": 0}
        return {"type": "turn_started", "turn": number, "seat": number % SEATS, "legal": legal}

    async def attend(socket):
        table = msgpack.unpackb(await socket.recv())["table"]
        await socket.send(msgpack.packb({"seat": len(seats.setdefault(table, []))}))
        seats[table].append(socket)
        if len(seats[table]) == SEATS:
            counts[table] = 0
            tell(table, turn(1))
        with contextlib.suppress(Exception):
            async for frame in socket:
                tell(table, {"type": "acted"}, turn(msgpack.unpackb(frame)["turn"] + 1))

    async with serve(attend, "127.0.0.1", 0, compression=None) as server:
        print(f"Listening on ws://127.0.0.1:{server.sockets[0].getsockname()[1]}", flush=True)
        await asyncio.Future()


def measure(command, home, count, seconds):
    with (Path(home) / "out").open("w+") as out, running(command, home, stdout=out) as process:
        while not (line := (Path(home) / "out").read_text()).count("\n"):
            time.sleep(0.05)
        address = line.split()[2]
        return asyncio.run(Run().load(address, psutil.Process(process.pid), count, seconds))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tables", nargs="*", type=int, default=[50, 500])
    parser.add_argument("--seconds", type=float, default=60)
    parser.add_argument("--relay", action="store_true", help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    hard = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(hard, 10_240), hard))
    if arguments.relay:
        asyncio.run(relay())
    for count in arguments.tables:
        with tempfile.TemporaryDirectory() as home:
            (table := Path(home) / "deep.toml").write_text("stack = 1_000_000")
            flags = ("--port", "0", "--humans", "6", "--speed", "fast")
            sixmax = (*SIXMAX, "serve", *flags, *["--table", str(table)] * count)
            for name, command in (("Sixmax", sixmax), ("Relay", RELAY)):
                figures = measure(command, home, count, arguments.seconds)
                print(f"{count} tables, {name}: {figures}", flush=True)


if __name__ == "__main__":
    main()

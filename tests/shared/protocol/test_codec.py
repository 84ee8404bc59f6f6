import contextlib
import random
import re
from typing import get_args

import msgpack
import msgspec.inspect
import pytest

from sixmax_shared.errors import Code, MalformedError, RefusedError
from sixmax_shared.protocol import messages
from sixmax_shared.protocol.codec import decode_client, decode_server, encode
from sixmax_shared.protocol.messages import Act, Events
from sixmax_shared.rules import events as ev
from tests.helpers.frames import ACT, MALFORMED
from tests.helpers.paths import ROOT

PAGE = (ROOT / "docs/reference/protocol.md").read_text(encoding="utf-8")


@pytest.mark.parametrize("kind", MALFORMED)
def test_a_malformed_frame_is_refused_as_such(kind):
    with pytest.raises(MalformedError):
        decode_client(MALFORMED[kind])


def test_a_damaged_frame_gives_a_message_or_a_refusal():
    rng, read = random.Random(1), []
    for _ in range(5000):
        frame = bytearray(encode(rng.choice([Act(1, "raise", 500), messages.Join(1, "Ann", "t")])))
        for _ in range(rng.randint(1, 3)):
            frame[rng.randrange(len(frame))] = rng.randrange(256)
        with contextlib.suppress(RefusedError):
            read.append(decode_client(bytes(frame)))
    assert read
    assert all(isinstance(message, messages.ClientMessage) for message in read)


@pytest.mark.parametrize(("version", "stale"), [(0, "client"), (2, "server")])
def test_another_version_is_refused_before_its_fields_are_read(version, stale):
    with pytest.raises(RefusedError, match=f"update the {stale}"):
        decode_client(msgpack.packb({"type": "join", "version": version, "name": [1]}))


def test_unknown_fields_messages_and_events_are_passed_over():
    assert decode_client(msgpack.packb({**ACT, "mood": "good"})) == Act(1, "raise", 100)
    assert decode_server(msgpack.packb({"type": "chat"})) is None
    entry = {"n": 4, "at": 9, "event": {"type": "insured", "count": 2}}
    frame = msgpack.packb({"type": "events", "entries": [entry], "now": 9, "more": False})
    assert decode_server(frame) == Events((ev.Entry(4, 9, ev.Hidden()),), 9, False)


def on_the_wire():
    """The fields of every map that can be sent, by its `type` or else its class name."""
    found = {}

    def remote_table(kind):
        if isinstance(kind, msgspec.inspect.StructType):
            found[kind.tag or kind.cls.__name__] = {field.name for field in kind.fields}
            inner = [field.type for field in kind.fields]
        else:
            inner = [*getattr(kind, "types", ()), *filter(None, [getattr(kind, "item_type", None)])]
        for each in inner:
            remote_table(each)

    for message in get_args(messages.ClientMessage | messages.ServerMessage):
        remote_table(msgspec.inspect.type_info(message))
    del found["deck_shuffled"], found["stub_shuffled"], found["admitted"], found["hired"]
    found["Entry"] -= {"table", "to"}  # Only the journal has them.
    return found


def rows(text):
    return re.findall(r"^\| `(\w+)` \|([^|]*)\|", text, re.MULTILINE)


def test_the_protocol_page_lists_exactly_the_messages_events_and_fields():
    listed = rows(PAGE.split("## Refusals")[0])
    assert {name: set(re.findall(r"`(\w+)`", cell)) for name, cell in listed} == on_the_wire()


def test_the_protocol_page_lists_exactly_the_refusal_codes_and_the_version():
    first_cells = re.findall(r"^\| (`.*?) \|", PAGE.split("## Refusals")[1], re.MULTILINE)
    assert set(re.findall(r"`(\w+)`", " ".join(first_cells))) == set(Code)
    assert f"version {messages.VERSION}" in PAGE

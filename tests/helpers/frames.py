"""Frames that are no message of the protocol."""

from msgpack import ExtType, Timestamp, packb

ACT = {"type": "act", "turn": 1, "move": "raise", "to": 100}


def act_with(raw):
    """A sound action with one more field, whose value is these bytes."""
    return packb({**ACT, "extra": None})[:-1] + raw


MALFORMED = {
    "text": '{"type": "act"}',
    "empty": b"",
    "cut short": packb(ACT)[:-3],
    "two values": packb(ACT) * 2,
    "not a map": packb([1]),
    "no type": packb({"turn": 1}),
    "unknown type": packb({"type": "deal"}),
    "list as type": packb({"type": []}),
    "missing field": packb({"type": "act"}),
    "integer key": packb({**ACT, 1: 2}),
    "ext": packb({**ACT, "to": ExtType(1, b"x")}),
    "empty ext": packb({**ACT, "to": ExtType(1, b"")}),
    "timestamp": packb({**ACT, "to": Timestamp(1)}),
    "NaN": packb({**ACT, "to": float("nan")}),
    "float": packb({**ACT, "to": 100.0}),
    "bool as int": packb({**ACT, "turn": True}),
    "bool as version": packb({"type": "join", "version": True}),
    "bytes as text": packb({**ACT, "move": b"fold"}),
    "bad UTF-8": act_with(b"\xa2\xff\xfe"),
    "nested": act_with(b"\x91" * 900 + b"\x01"),
    "nested past the parser": act_with(b"\x91" * 4000 + b"\x01"),
    "huge lengths": act_with(b"\xdd\xff\xff\xff\xff" * 500),
}

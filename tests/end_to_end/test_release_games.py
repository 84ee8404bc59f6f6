"""Games saved by commit 7740404, in format 1."""

import contextlib
import hashlib
import json
import shutil

import msgpack
import pytest

from sixmax_server.journal.file import JournalFile
from sixmax_shared.protocol.codec import encode
from tests.helpers.paths import DATA

RELEASE = DATA / "release_games"


@pytest.fixture
def home(tmp_path):
    return shutil.copytree(RELEASE, tmp_path / "Ann")


@pytest.mark.parametrize(
    ("file", "count", "digest"),
    [
        ("games/097093df01264c72.sqlite", 211, "4c6f7f07cb5e"),
        ("games/b6c53f2496db2c15.sqlite", 27, "7ea564b64b6d"),
        ("games/f2a22b367bbbf0a1.sqlite", 56, "0795d8f6d28b"),
        ("tables/127_0_0_1-47312.sqlite", 53, "dc52e819a160"),
    ],
)
def test_every_event_is_as_the_release_read_it(home, file, count, digest):
    with contextlib.closing(JournalFile(home / file)) as journal:
        entries = journal.read(*journal.labels())
    read = msgpack.unpackb(encode(entries[1:]))
    for event in (each["event"] for each in read if each["event"]["type"] == "discarded"):
        assert event.pop("away") is False  # The release had no such field.
    for event in (each["event"] for each in read if each["event"]["type"] == "hand_started"):
        assert (event.pop("table"), event.pop("field_stacks")) == (0, [])  # Nor these.
    assert (len(read) + 1, hashlib.sha256(msgpack.packb(read)).hexdigest()[:12]) == (count, digest)


def test_a_game_against_bots_goes_on_at_its_hand_and_the_history_gets_them_all(sixmax, home):
    ann = sixmax("Ann", "--text", "--name", "Ann", "--bot", "Maya", "--bot", "custom:talent=2")
    ann.says("You hold seven of spades and five of hearts. Board: ace of diamonds, ten of clubs")
    ann.says("The pot is 40 and you have 1,370")
    assert ann.ends() == ""
    (history := sixmax("Ann", "history", "--json")).ends()
    assert [game["hands"] for game in json.loads(history.out)["games"]] == [11]


def test_a_game_that_was_set_aside_goes_on_in_mid_draw(sixmax, home):
    ann = sixmax("Ann", "resume", "b6c53f24", "--text")
    ann.says("Type discard and any of 7h Ts 3h 6d As")
    assert ann.ends() == ""


def seat_moved_to(address, home):
    """The port that the game had may be taken here."""
    for path in (home / "seats").glob("*.json"):
        path.write_text(json.dumps(json.loads(path.read_text()) | {"addresses": [address]}))


def test_a_hosted_game_keeps_its_password_and_its_guests(sixmax, home):
    address = sixmax("Ann", "host", "--text", "--name", "Ann", "--port", "0").address()
    assert "needs a password" in sixmax("Eve", "join", address, "--text", "--name", "Eve").ends(2)
    seat_moved_to(address, home)
    sixmax("Ann", "join", address, "--text", "--name", "Bo").says("You are back in your seat")


def test_a_served_game_is_resumed_by_its_id(sixmax, home):
    (listing := sixmax("Ann", "resume", "--json")).ends()
    [game] = [each for each in json.loads(listing.out)["games"] if each["command"] == "serve"]
    address = sixmax("Ann", "resume", game["id"], "--port", "0").address()
    seat_moved_to(address, home)
    cy = sixmax("Ann", "join", address, "--text", "--name", "Cy")
    cy.says("Your cards: king of diamonds and three of diamonds")

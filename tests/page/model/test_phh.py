"""The hands that a guest downloads."""

import json
import random
import re

import pytest
import tomli

from sixmax.cli import run
from sixmax_shared.formats.phh_writing import phh_section
from sixmax_shared.formats.reading import read_hands
from sixmax_shared.hands.hand_record import HandRecord, play_of
from sixmax_shared.rules import events as ev
from sixmax_shared.rules.blinds import Blinds
from tests.helpers.games import wild_decision
from tests.helpers.hosted_games import Hosted
from tests.page.model.evenings import GAMES, GUEST, HOST, NAMES, sent, wire
from tests.page.model.fields import FIELDS, sent_in

MIDNIGHT = 1_798_761_600  # As 2027 begins.


def records(entries, player, cash):
    for end, entry in enumerate(entries):
        if isinstance(entry.event, ev.HandStarted):
            start, dealt_in = end, any(each.player == player for each in entry.event.players)
        elif isinstance(entry.event, ev.HandEnded) and dealt_in:
            play = tuple(play_of(entries[start : end + 1]))
            yield HandRecord(play, player, entries[0].event.game_id, cash=cash)


def download(model, path, entries, player, epoch=MIDNIGHT):
    path.write_text(model("download", wire(entries), player, epoch * 1000), encoding="utf-8")
    return path


def compare(model, entries, player):
    hands = records(entries, player, entries[0].event.rules.format == "cash")
    python = "".join(phh_section(hand, number) for number, hand in enumerate(hands, 1))
    page = re.sub(r"_sixmax_(time|player) = \d+\n", "", model("download", wire(entries), player, 0))
    assert tomli.loads(page) == tomli.loads(python)


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_the_hands_are_those_that_python_writes_and_they_verify(model, tmp_path, game):
    compare(model, sent(game, HOST), HOST)
    compare(model, sent(game, GUEST), GUEST)
    hands = list(read_hands(download(model, tmp_path / "a.phhs", sent(game, GUEST), GUEST)))
    assert hands
    assert [(hand.mismatch, hand.unfinished) for hand in hands] == [(None, None)] * len(hands)
    for record in (hand.record for hand in hands):
        assert record.start.players[record.player].name == NAMES[1]


@pytest.mark.slow
@pytest.mark.parametrize("game", FIELDS)
def test_hands_from_many_tables_are_those_that_python_writes(model, game):
    compare(model, sent_in(game, HOST), HOST)
    compare(model, sent_in(game, GUEST), GUEST)


@pytest.mark.parametrize("ante", ["each", "big_blind"])
def test_short_stacks_post_and_are_written_as_in_python(model, ante):
    for seed in range(12):
        rules = {"game": ("holdem", "draw")[seed % 2], "blinds": (Blinds(10, 20, 8),), "ante": ante}
        game, rng = Hosted(*NAMES, seed=seed, stack=45, **rules).start(), random.Random(seed)
        while game.next_turn():
            game.act(wild_decision(game.view, rng))
        winner = game.view.standings[0]
        compare(model, game.seen_by(winner.name), winner.player)
        assert model("alarms", wire(game.seen_by(winner.name))) == []


@pytest.fixture
def sixmax(capsys):
    def printed(*arguments):
        assert not run(list(map(str, arguments)))
        return capsys.readouterr().out

    return printed


def first_hands(entries, count):
    ends = [entry.n for entry in entries if isinstance(entry.event, ev.HandEnded)]
    return entries[: ends[count - 1]]


@pytest.mark.slow
@pytest.mark.parametrize("game", ["holdem tournament", "draw tournament"])
def test_a_later_download_adds_only_the_new_hands_though_its_clock_differs(
    model, sixmax, tmp_path, game
):
    entries, counts = sent(game, HOST), []
    for hands, epoch in ((2, MIDNIGHT - 3), (3, MIDNIGHT + 2)):
        path = download(model, tmp_path / "a.phhs", first_hands(entries, hands), HOST, epoch)
        [report] = json.loads(sixmax("import", path, "--json"))["files"]
        counts.append((report["added"], report["already_there"]))
    assert counts == [(2, 0), (1, 2)]


@pytest.mark.parametrize(("epoch", "known"), [(MIDNIGHT, True), (-1000, False), (10**12, False)])
def test_a_hand_has_its_time_unless_the_phones_clock_is_absurd(model, tmp_path, epoch, known):
    entries = first_hands(sent("holdem cash", HOST), 1)
    started = next(entry.at for entry in entries if isinstance(entry.event, ev.HandStarted))
    [hand] = read_hands(download(model, tmp_path / "a.phhs", entries, HOST, epoch))
    assert hand.record.played_at == (epoch + started // 1000 if known else None)


@pytest.mark.slow
def test_the_commands_take_the_file_and_know_whose_it_is(model, sixmax, tmp_path):
    entries = first_hands(sent("holdem cash", GUEST), 2)
    path = download(model, tmp_path / "a.phhs", entries, GUEST)
    assert sixmax("verify", path).splitlines()[1].split()[:3] == ["2", "2", "0"]
    assert "Your cards: " in sixmax("replay", path, "--text")
    assert NAMES[1] in sixmax("review", path).splitlines()[0]

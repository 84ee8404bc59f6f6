"""`sixmax debug`."""

import io
import re
import sys
import time

import pytest

from sixmax.cli import run
from tests.helpers.arena_files import noted, record, recorded
from tests.helpers.bot_files import bot_file

SAME = "The same as in the match."
CHANCE = """
draws = turn.rng.random(), random.random(), numpy.random.normal()
turn.note(self.seen, self.turns, *draws, turn.hand_number, turn.players, turn.discards)
self.turns += 1
print("sum", sum(draws))
"""


def fickle(folder, more="", name="a.py"):
    """Its every note rests on all that it has seen, and on all three sources of chance."""
    return bot_file(
        folder / name,
        CHANCE + more + "\nif sum(draws) > 2.2: return turn.raise_to(turn.pot * draws[0] * 2)",
        top="import random, zlib, numpy",
        __init__="self.seen = self.turns = 0",
        observe="self.seen = zlib.crc32(repr((self.seen, event, random.random())).encode())",
        discard=CHANCE + "return turn.rng.sample(turn.cards, 5)",
    )


def check_last_decisions(debug, hands):
    """Each bot's last of the file, where everything before it at that table is checked too."""
    notes = [each for each in noted(hands) if each[2].kind == "note"]
    for name, (hand, _, note) in {each[1]: each for each in notes}.items():
        out = debug(hand, "--bot", name)
        then, now = (re.search(rf"^{when}: (.*)", out, re.M)[1] for when in ("Then", "Now"))
        assert then == now
        assert out.count(f"It notes: {note.text}\n  It prints: sum ") == 2
        assert re.search(
            r"Its \d+ earlier decisions (at this table|in this tournament) came out the same", out
        )
        assert out.endswith(f"{SAME}\n")
    assert notes


@pytest.mark.parametrize(
    ("specs", "options"),
    [
        (("a.py", "random", "a.py"), {"hands": 12}),
        (("a.py", "caller", "random"), {"games": 2, "stack": 200, "level_hands": 2}),
        (("a.py", *["caller"] * 4, "a.py"), {"hands": 12, "game": "draw"}),
        (("a.py", *["random"] * 6, "a.py"), {"games": 2, "stack": 600, "level_hands": 3}),
    ],
    ids=["copies", "sit-and-gos", "draw", "many tables"],
)
def test_it_repeats_a_bot_with_memory_and_chance(folder, debug, specs, options):
    fickle(folder)
    check_last_decisions(debug, record(*specs, **options))


@pytest.mark.slow
def test_over_sockets_it_repeats_too_and_nobody_is_sent_a_note(folder, debug):
    fickle(folder)
    spy = "assert 'sum' not in repr(event) and event.type != 'fault'; print(event.type)"
    bot_file(folder / "spy.py", observe=spy)
    words = "arena a.py spy.py --hands 40 --seed 1 --out hands.phhs"
    assert run(words.split()) == 0
    hands = recorded()
    check_last_decisions(debug, hands)
    assert {note.kind for *_, note in noted(hands, "observe")} == {"print"}
    over_sockets = (folder / "hands.phhs").read_text()
    record("a.py", "spy.py", hands=40)
    assert (folder / "hands.phhs").read_text() == over_sockets


@pytest.mark.slow
def test_after_a_crash_it_starts_where_the_new_process_did(folder, debug):
    fickle(folder, "if turn.hand_number == 2 and not turn.board: os._exit(3)")
    words = "arena a.py caller --hands 8 --seed 1 --out hands.phhs"
    assert run(words.split()) == 0
    assert [hand for hand, *_ in noted(recorded(), "restart")] == [2, 6]
    out = debug(4, "--bot", "a.py")
    assert "Its process ended in hand 2" in out
    assert out.endswith(f"{SAME}\n")
    file = folder / "hands.phhs"
    file.write_text(file.read_text().replace("restart exit", "retire exit"))
    assert "kept ending, last in hand 2" in debug(4, "--bot", "a.py", status=2)


def test_an_edited_bot_follows_the_record_and_is_told_where_it_left_it(folder, debug):
    bot_file(folder / "a.py")
    record("a.py", "caller", hands=6)
    edit = "turn.note(turn.street, turn.pot)\nif turn.hand_number > 1: return turn.all_in()"
    bot_file(folder / "b.py", edit.replace("turn.note", "turn.hand_number == 3 and turn.note"))
    out = debug(3, "--with", "b.py")
    assert "7 of its 11 earlier decisions came out differently" in out
    assert "sixmax debug hands.phhs --hand 2 --bot a.py --decision 1 --with b.py\n" in out
    assert "Then: check\n" in out
    assert out.endswith("Now: bet 9,900\n  It notes: river 200\n\nThe action differs.\n")


@pytest.mark.parametrize(
    ("name", "typed", "status"),
    [
        ("ann/bot.py", "./ann/bot.py", 0),
        ("ann/bot.py", "{folder}/ann/bot.py", 0),
        ("../ann/bot.py", "ann/bot.py", 0),
        ("bot.py", "ann/bot.py", 0),  # A league calls an entrant after its file,
        ("ann", "ann/bot.py", 0),  # or after its folder.
        ("bob/bot.py", "ann/bot.py", 2),
    ],
)
def test_a_bot_is_known_by_any_path_to_its_file(folder, debug, name, typed, status):
    (folder / "ann").mkdir()
    bot_file(folder / "ann/bot.py")
    record("ann/bot.py", "caller", hands=2)
    file = folder / "hands.phhs"
    file.write_text(file.read_text().replace("ann/bot.py", name))
    out = debug(1, "--bot", typed.format(folder=folder), status=status)
    assert ("has no" if status else SAME) in out


def test_it_goes_to_the_first_fault_and_shows_only_the_bots_frames(folder, debug):
    bot_file(folder / "a.py", "if turn.street == 'flop': 1 / 0")
    record("a.py", "caller", hands=2)
    out = debug(1, "--bot", "a.py")
    assert "a.py in hand 1, decision 2 of 4" in out
    assert re.findall(r'File ".*?(\w+\.py)"', out) == ["a.py", "a.py"]
    assert out.count("ZeroDivisionError") == 2


def test_a_note_that_was_cut_is_now_whole_and_is_no_difference(folder, debug):
    bot_file(folder / "a.py", "turn.note('x' * 2500); print('after'); 1 / 0")
    record("a.py", "caller", hands=2)
    out = debug(1, "--bot", "a.py")
    assert f"It notes: {'x' * 2500}\n  It prints: after\n" in out
    assert out.endswith(f"{SAME}\n")


def test_a_hang_is_given_up_as_in_the_match(folder, debug):
    bot_file(folder / "a.py", "while turn.street == 'turn': time.sleep(0.001)")
    record("a.py", "caller", hands=2, action_ms=40)
    out = debug(1, "--bot", "a.py")
    assert out.count("no answer, so check\n  It ran out of time:\n    It had got to:") == 2
    assert "It had run out of time in 1 decision" in debug(1, "--bot", "a.py", "--decision", 4)


class SlowTyping(io.StringIO):
    def readline(self):
        time.sleep(0.04)
        return super().readline()


@pytest.mark.parametrize("first_line", ["pass", "breakpoint()"])
def test_the_prompt_works_off_the_clock_and_again_at_an_exception(
    folder, debug, monkeypatch, first_line
):
    lines = "\nmark = turn.street\nassert turn.time_left\nif mark == 'river': turn.equity(0)"
    bot_file(folder / "a.py", "pass" + lines)
    record("a.py", "caller", hands=2, action_ms=100)
    bot_file(folder / "a.py", first_line + lines)
    typed = "p turn.pot + 1\np 2\np 3\nc\np mark.upper()\nq\n"
    monkeypatch.setattr(sys, "stdin", SlowTyping(typed))
    out = debug(1, "--bot", "a.py", *["--pdb"] * (first_line == "pass"))
    assert re.search(r"a\.py\(\d+\)decide\(\)\n-> .*\n\(Pdb\) 201\n", out)
    assert re.search(r"ValueError: .* raised:\n> .*a\.py\(\d+\)decide.*\n.*\n.* 'RIVER'", out)
    assert re.findall(r'File ".*?(\w+\.py)"', out) == ["a.py", "a.py"]
    assert out.endswith(f"{SAME}\n")


def test_quitting_the_prompt_in_a_fullhouse_bot_claims_no_result(folder, debug, monkeypatch):
    (folder / "f.py").write_text("def decide(s):\n return {'action': 'call'}")
    record("fullhouse:f.py", "caller", hands=2)
    monkeypatch.setattr(sys, "stdin", io.StringIO("p s['street']\nq\n"))
    out = debug(1, "--bot", "fullhouse:f.py", "--pdb")
    assert "(Pdb) 'river'" in out
    assert "Now:" not in out


class Terminal(io.StringIO):
    def isatty(self):
        return True


@pytest.mark.parametrize("flags", [(), ("--bot", "p2")])
def test_a_program_that_only_the_file_names_needs_a_yes(folder, debug, monkeypatch, flags):
    bot_file(folder / "a.py")
    hand = next(h for h in record("a.py", "caller", hands=2) if h.start.players[1].name == "a.py")
    bot_file(folder / "a.py", top="open('ran', 'w').close()")
    for stdin in (io.StringIO("y\n"), Terminal("\n")):
        monkeypatch.setattr(sys, "stdin", stdin)
        assert "--bot a.py" in debug(hand.start.hand, *flags, status=2)
        assert not (folder / "ran").exists()
    monkeypatch.setattr(sys, "stdin", Terminal("y\n"))
    assert SAME in debug(hand.start.hand, *flags)
    assert (folder / "ran").exists()


def test_a_built_in_bot_needs_no_yes(debug):
    record("random", "caller", hands=8)
    assert SAME in debug(4, "--bot", "random")
    assert "--pdb stops in a bot's Python file" in debug(4, "--bot", "random", "--pdb", status=2)


@pytest.mark.parametrize(
    ("edit", "words", "said"),
    [
        ((r"_sixmax.*\n", ""), "2", "has no record of the bots' seeds"),
        ((r"(?s)\[2\].*?(?=\[3\])", ""), "2", "hands before hand 2 at its table are missing"),
        ((r"(?s)\[1\].*?(?=\[2\])", ""), "2", "hands before hand 2 at its table are missing"),
        ((r'"deck_seed":"', '"deck_seed":"9'), "2", "hand 1: it is not what its seed deals"),
        ((r'"seeds":\[', '"seeds":["'), "2", "_sixmax_sitting is damaged"),
        ((r'"seeds":\[', '"seeds":[1,'), "2", "no arena has such a table"),
        ((r"hand = 2\n", "hand = \n"), "3", "hand 2: line"),
        ((r"(?s).+", "hello"), "1", "is not a file of hands"),
        (("", ""), "7", "ends at hand 6"),
        (("", ""), "2", "say which bot, with --bot"),
        (("", ""), "2 --bot caller", "say which bot, with --bot"),
        (("", ""), "2 --bot b.py", "has no 'b.py'"),
        (("", ""), "2 --bot p1 --decision 5", "made 4 decisions in hand 2"),
        (("caller #1", "gone.py"), "2 --bot gone.py", "with --with SPEC"),
        (("caller #1", "random"), "2 --bot random", "was not the built-in bot"),
    ],
)
def test_it_says_what_is_lacking(folder, debug, edit, words, said):
    record("caller", "caller", hands=6)
    file = folder / "hands.phhs"
    file.write_text(re.sub(*edit, file.read_text()))
    assert said in debug(*words.split(), status=2)

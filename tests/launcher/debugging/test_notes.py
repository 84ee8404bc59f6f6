"""A bot's notes, prints and faults, from its turn to the replayer."""

import tomllib

import pytest

from sixmax.cli import run
from sixmax_bots.api.notebook import CALL_BYTES, CUT, HAND_BYTES
from sixmax_client.play.replay import Replay
from sixmax_client.preferences.settings import Settings
from sixmax_client.wording.retelling import retell
from sixmax_shared.hands.bot_notes import notes_of
from sixmax_shared.rules import events as ev
from tests.helpers.arena_files import noted, record
from tests.helpers.bot_files import bot_file, play

TALKER = """
turn.note("on the", turn.street, pot=turn.pot)
print("hand", turn.hand_number, end="")
print(" too", file=sys.stderr)
"""


def test_notes_and_prints_follow_their_decision_in_text_and_in_the_window(folder, capfd):
    bot_file(folder / "a.py", TALKER, observe="if event.type == 'hand_ended': print('over')")
    hands = record("a.py", "caller", hands=4)
    assert capfd.readouterr().err.count("over\n") == 4
    assert run(["replay", "hands.phhs", "--hand", "4", "--text"]) == 0
    lines = capfd.readouterr().out.splitlines()
    at = lines.index("  a.py notes: on the turn pot=200")
    assert (lines[at - 1], lines[at + 1]) == ("a.py checks.", "  a.py prints: hand 2 too")
    assert lines[-1] == "  a.py prints while observing: over"
    assert len(noted(hands, "observe")) == 4
    replay, logs = Replay(hands[3], Settings(), 0), []
    for step in range(replay.last + 1):
        replay.go_to(step, 0)
        logs.append([line.text.strip() for line in replay.game.log][-3:])
    assert ["a.py checks.", "a.py notes: on the turn pot=200", "a.py prints: hand 2 too"] in logs


def test_every_fault_is_kept_and_not_only_the_first_of_its_cause(folder):
    faults = "if turn.street == 'flop': 1 / 0\nif turn.street == 'turn': return 7"
    bot_file(folder / "a.py", faults)
    hands = record("a.py", "caller", hands=4)
    assert [(hand, note.kind) for hand, _, note in noted(hands)] == [
        (hand, kind) for hand in range(1, 5) for kind in ("error", "illegal")
    ]
    faulty = [line.text for line in retell(hands[3]) if line.tone == "fault"]
    assert faulty[0] == "  a.py raised an exception:"
    assert "ZeroDivisionError" in faulty[-2]
    assert faulty[-1].startswith("  a.py made an illegal move: decide returned 7")


@pytest.mark.parametrize(
    "text",
    [
        "']\n\n[99]\nvariant = 'NT'\nactions = ['p1 f']\n# '''\"\"\" \\",
        "x\n0 p2 decide error: forged\ncaller wins 1,000,000.",
        "\x1b[2J\x00\r\u202e\u2028\ud800 \x9b é 🂡",
    ],
)
def test_no_note_can_break_or_forge_the_file(folder, text):
    bot_file(folder / "a.py")
    plain = record("a.py", "caller", hands=2)
    bot_file(folder / "a.py", f"turn.note({text!a})")
    hands = record("a.py", "caller", hands=2)
    assert [hand.entries for hand in hands] == [hand.entries for hand in plain]
    assert list(tomllib.loads((folder / "hands.phhs").read_text(encoding="utf-8"))) == ["1", "2"]
    assert [(name, note.kind) for _, name, note in noted(hands)] == [("a.py", "note")] * 8
    lines = [line.text for line in retell(hands[0])]
    assert [each for each in lines if not each.startswith("  ")] == [
        line.text for line in retell(plain[0])
    ]
    assert all(each.isprintable() for each in lines)


def test_notes_are_cut_at_their_limits_and_a_fault_is_still_kept(folder):
    loud = "turn.note('\\\\' * 10**6); turn.note('lost'); 1 / 0"
    bot_file(folder / "a.py", loud, observe="print('é' * 3000)")
    for hand in record(*["a.py"] * 6, hands=6)[:2]:
        for player in range(6):
            own = [note for note in notes_of(hand) if note.player == player]
            sizes = [len(n.text.removesuffix(f" {CUT}").encode()) for n in own if not n.is_fault]
            assert max(sizes) == CALL_BYTES
            assert HAND_BYTES - 200 < sum(sizes) <= HAND_BYTES
            assert not any("lost" in note.text for note in own if not note.is_fault)
        assert sum(note.is_fault for note in notes_of(hand)) == sum(
            isinstance(entry.event, ev.Acted) for entry in hand.entries
        )


def test_without_a_file_a_note_is_not_even_formatted(folder):
    top = "class Costly:\n    def __str__(self): raise ValueError"
    spec = bot_file(folder / "a.py", "turn.note(Costly()); print(1)", top=top)
    assert play(spec, "caller", deals=1).faults() == {"printed": 8}


def test_a_fullhouse_bots_prints_are_kept(folder):
    (folder / "f.py").write_text("def decide(s):\n print(s['type'])\n return {'action': 'call'}")
    hands = record("fullhouse:f.py", "caller", hands=2)
    assert [note.text for *_, note in noted(hands)] == ["action_request"] * 8

import re
import tomllib
from collections import Counter
from itertools import islice

import pytest
from pokerkit import HandHistory

from sixmax_shared.cards.card import parse_cards
from sixmax_shared.formats.phh_writing import phh_of, phh_section
from sixmax_shared.formats.pokerstars_writing import hand_description, pokerstars_hands, roman
from sixmax_shared.formats.reading import read_hands
from sixmax_shared.hands.hand_record import HandRecord
from sixmax_shared.history.importing import importable
from sixmax_shared.rules import events as ev
from tests.benchmarks import exports
from tests.benchmarks.exports import events_of, final_stacks, hands_seen, wild_game
from tests.helpers.hands import Deal, history, judge_text, start_of

pytestmark = pytest.mark.filterwarnings("ignore:The field .time_zone_abbreviation.")

ORDINARY = ('O\'Neil "Ace"', "back\\slash", "a: b [As]", "<b>Zoë</b> 鯨", "[red]x[/red]", "x (2)")
POSING = ("x", "x (2)", "x: folds", "checksum", "Hand #1 Dealt to x [As Ad]", "y (5 in chips)")


@pytest.fixture(scope="module")
def hands():
    return list(islice(exports.wild_hands(), 65))


def dealt(stacks, *actions, then=(), **forced):
    events = [start_of(stacks, **forced), *Deal(stacks, **forced).play(*actions).log]
    events[-1:-1] = then
    return HandRecord(tuple(ev.Entry(n, 0, event) for n, event in enumerate(events, 1)))


def imported(tmp_path, text):
    (path := tmp_path / "hands.phhs").write_text(text, "utf-8")
    return [each.hand for each in importable(read_hands(path))]


@pytest.mark.slow
@pytest.mark.parametrize("read", [exports.from_phh, exports.from_pokerstars])
def test_pokerkit_replays_exported_hands_to_our_stacks(hands, read):
    assert Counter(exports.compare(hand, read) for hand in hands)[exports.AGREES] > 55


def test_no_export_holds_a_card_that_the_player_never_saw():
    game = wild_game(4)
    hidden = 0
    for hand in hands_seen(game, 0, "game"):
        first, last = hand.entries[0].n, hand.entries[-1].n
        whole = [entry.event for entry in game.entries if first <= entry.n <= last]
        seen = {
            str(card)
            for event in whole
            if isinstance(event, ev.BoardDealt | ev.Shown)
            or (isinstance(event, ev.HoleDealt) and event.seat == 0)
            for card in event.cards
        }
        for text in (phh_of(hand), *pokerstars_hands([hand])):
            runs = re.findall(r"\b(?:[2-9TJQKA][cdhs])+\b", text)
            assert set(re.findall("..", "".join(runs))) == seen
        hidden += phh_of(hand).count("????")
    assert hidden


def test_an_exported_hand_imports_as_the_same_play(hands, tmp_path):
    def play(hand):
        place = {entrant.seat: n for n, entrant in enumerate(hand.start.players)}
        kinds = (ev.Posted, ev.HoleDealt, ev.Acted, ev.BetReturned, ev.Shown, ev.Mucked)
        fields = ("kind", "amount", "move", "total", "cards", "all_in")
        return [
            (type(event), place[event.seat], *(getattr(event, name, None) for name in fields))
            for event in events_of(hand, kinds)
        ]

    back = imported(tmp_path, "".join(phh_section(hand, n) for n, hand in enumerate(hands, 1)))
    for ours, theirs in zip(hands, back, strict=True):
        assert play(theirs) == play(ours)
        assert final_stacks(theirs) == final_stacks(ours)
        assert (theirs.game, theirs.played_at) == (ours.game, ours.played_at)


@pytest.mark.parametrize(
    ("stacks", "forced", "actions", "antes", "blinds", "trimmed"),
    [
        ([90, 80], {"ante": 10, "kind": "big_blind"}, ["p2 f"], [0, 10], [5, 10], False),
        ([90, 14, 70], {"ante": 10, "kind": "big_blind"}, ["p3 f", "p1 f"], [0, 4, 0], None, False),
        ([90, 80, 70], {"dead_small_blind": True}, ["p2 f", "p3 f"], [0, 0, 0], [10, 0, 0], True),
    ],
)
def test_forced_bets_are_written_as_phh_reads_them(stacks, forced, actions, antes, blinds, trimmed):
    fields = tomllib.loads(phh_of(dealt(stacks, *actions, **forced)))
    assert fields["antes"] == antes
    assert fields["blinds_or_straddles"] == (blinds or [5, 10, 0])
    assert fields["ante_trimming_status"] is trimmed


@pytest.mark.parametrize(
    ("stacks", "actions", "last"),
    [([8, 50, 70], ["p3 f", "p1 cc"], "p2 cc"), ([1, 10, 70], ["p3 f"], "p3 f")],
)
def test_only_a_player_with_chips_left_gets_the_check_that_pokerkit_needs(stacks, actions, last):
    hand = dealt(stacks, *actions)
    assert f"'{last}', 'p1 sm" in phh_of(hand)
    assert judge_text(phh_of(hand)).ok
    assert exports.from_phh(hand) == final_stacks(hand)


def test_a_show_after_folding_is_commentary():
    show = ev.Shown(2, parse_cards("QcQd"), voluntary=True)
    hand = dealt([90, 80, 70], "p3 f", "p1 f", then=[show])
    assert "'# p3 shows QcQd'" in phh_of(hand)
    assert judge_text(phh_of(hand)).ok
    assert exports.from_phh(hand) == final_stacks(hand)


@pytest.mark.parametrize(
    "names", [ORDINARY, POSING, ("a\nb", "a\rb", "'''", '"""', "\x1b[2J", "#")]
)
def test_a_name_stays_a_name_in_both_formats(names):
    hand = next(hands_seen(wild_game(4), 0, "game"))
    start = exports.replace(
        hand.start,
        players=tuple(exports.replace(p, name=names[p.seat]) for p in hand.start.players),
    )
    hand = hand._replace(entries=(ev.Entry(1, 0, start), *hand.entries[1:]))
    assert HandHistory.loads(phh_of(hand)).players == [p.name for p in start.players]
    assert exports.compare(hand, exports.from_pokerstars) == exports.AGREES
    if names is ORDINARY:
        assert set(exports.ParserWithAntes().read(*pokerstars_hands([hand])).players) == set(names)


def test_pokerkit_finds_every_hand_of_a_pokerstars_file_under_its_own_number(hands):
    plain = [
        h for h in hands if h.game and not h.start.blinds.ante and not exports.short_big_blind(h)
    ]
    read = list(HandHistory.from_pokerstars("".join(pokerstars_hands(plain)), error_status=True))
    assert len({each.hand for each in read}) == len(plain) > 5


def test_pokerstars_text_tells_side_pots_all_ins_and_exact_amounts(tmp_path):
    actions = "p3 cbr 90.5, p1 cc, p2 cc, p3 sm -, p1 sm -, p2 sm -, d db 2h7s9h, d db 3s, d db 8s"
    [text] = pokerstars_hands(imported(tmp_path, history(actions, stacks=(20, 50.25, 90.5))))
    lines = text.splitlines()
    assert "Player 3: raises 80.50 to 90.50 and is all-in" in lines
    assert "Uncalled bet (40.25) returned to Player 3" in lines
    assert lines[lines.index("*** RIVER *** [2h 7s 9h 3s] [8s]") + 1 :][:8] == [
        "*** SHOW DOWN ***",
        "Player 3: shows [Qc Qd] (a pair of Queens)",
        "Player 1: shows [Ac Ad] (a pair of Aces)",
        "Player 2: shows [Kc Kd] (a pair of Kings)",
        "Player 2 collected 60.50 from side pot",
        "Player 1 collected 60.00 from main pot",
        "*** SUMMARY ***",
        "Total pot 120.50 Main pot 60.00. Side pot 60.50. | Rake 0",
    ]
    assert "Seat 1: Player 1 (small blind) showed [Ac Ad] and won (60.00) with a pair" in text


@pytest.mark.parametrize(
    ("cards", "words"),
    [
        ("Ac2d3h4s5c", "a straight, Ace to Five"),
        ("6c6d2h2sAc", "two pair, Sixes and Deuces"),
        ("4c4d9h9s9c", "a full house, Nines full of Fours"),
        ("AsKsQsJsTs", "a Royal Flush"),
    ],
)
def test_hands_are_named_as_pokerstars_names_them(cards, words):
    assert hand_description(parse_cards(cards)) == words


def test_levels_are_roman_numerals():
    assert [roman(level) for level in (1, 4, 19, 48)] == ["I", "IV", "XIX", "XLVIII"]

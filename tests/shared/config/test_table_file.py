import msgspec
import pytest

from sixmax_shared.config.personas import Persona, Traits
from sixmax_shared.config.table_file import read_table_file
from sixmax_shared.errors import InputError
from sixmax_shared.rules.blinds import Blinds
from sixmax_shared.rules.table_rules import TableRules
from tests.helpers.paths import ROOT

FRIDAY = """\
game = "holdem"  # Zoë's table
format = "tournament"
stack = 2500
action_seconds = 12.5
time_bank_seconds = 0
level_minutes = 2
level_hands = 4
prizes = [65, 35]
ante = "big_blind"
blinds = [[10, 20], [25, 50, 5]]
tiebreak = "split"
bots = ["safe", "average"]
"""
RULES = TableRules(
    stack=2500,
    action_ms=12_500,
    time_bank_ms=0,
    level_ms=120_000,
    level_hands=4,
    prizes=(65, 35),
    ante="big_blind",
    blinds=(Blinds(10, 20), Blinds(25, 50, 5)),
)


def read(folder, text, encoding="utf-8"):
    (path := folder / "friday.toml").write_bytes(text.encode(encoding))
    return read_table_file(path)


def test_every_key_is_optional(tmp_path):
    assert read(tmp_path, "")[:3] == (TableRules(), None, None)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", " \r\n"])
def test_a_file_reads_the_same_however_it_was_saved(tmp_path, encoding, line_end):
    file = read(tmp_path, FRIDAY.replace("\n", line_end), encoding)
    assert file[:3] == (RULES, None, ("safe", "average"))


def test_letter_case_and_spacing_of_words_do_not_matter(tmp_path):
    file = read(tmp_path, 'Game = "Hold\'em"\nANTE = " Big Blind"\naction-seconds = 5')
    assert file.rules == TableRules(ante="big_blind", action_ms=5000)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("stak = 5", "there is no key 'stak'; did you mean 'stack'?"),
        ("stack = 5\nStack = 6", "stack: is given twice"),
        ("stack = true", "stack: must be a number without quotes, not true"),
        ("stack = 1.5", "stack: must be a whole number"),
        ("buy_in = [1, 2]", "buy_in: is for cash games"),
        ('format = "cash"\nbuy_in = [9, 8]', "buy_in, the most: must be from 9"),
        ('format = "cash"\nbuy_in = [5, 9]\nstack = 10', "stack: 10 is outside buy_in"),
        ('format = "cash"\nrebuys = 1', "rebuys: are for tournaments"),
        ("action_seconds = 0", "cannot be 0; to play without a clock, write clock = false"),
        ('action_seconds = "off"', "write clock = false"),
        ("clock = 30", "clock: must be true or false, not 30; action_seconds sets its length"),
        ('clock = ["off"]', "clock: must be true or false"),
        ("stack = 0", "stack: must be from 1"),
        ("level_minutes = nan", "level_minutes: must be from"),
        (
            "blinds = [[1, 2], [60, 50]]",
            "level 2: the small blind (60) is above the big blind (50)",
        ),
        ("blinds = [10, 20]", "blinds, level 1: must be a list"),
        ("prizes = [60, 30]", "add up to 90, not 100"),
        ("prizes = [30, 70]", "first place first"),
        (
            "[personas.Vic]\nbluf = 1",
            "personas.Vic: there is no trait 'bluf'; did you mean 'bluff'?",
        ),
        ("[personas.Vic]\nbluff = 11", "personas.Vic, bluff: must be from 0 to 10, not 11"),
        ('[personas.Vic]\nbluff = "7"', "personas.Vic, bluff: must be a number without quotes"),
        ("[personas.Vic]\n[personas.vic]", "personas.vic: is given twice"),
        ("[personas.Safe]", "personas.Safe: safe is a built-in style"),
        ('[personas." "]', "a name needs at least one character"),
        ('[personas.Vic]\nbots = ["Vic"]', "bots is not a trait; move it above the personas"),
        ("[personas.Dr.No]", "put a name with a dot in quotes"),
        ("[personas]\nbluff = 3", "put each persona under a line like [personas.Viktor]"),
        ("[[personas]]", "personas: must be sections like [personas.Viktor]"),
        ("bots = [1]", "bots, bot 1: must be a name"),
        ('game = "omaha"', "game: 'omaha' is not offered"),
        ('tiebreak = "suit"', 'tiebreak: "suit" is for five-card draw only: set game = "draw"'),
        ("\nstack = 1,500", "line 2"),
    ],
)
def test_a_mistake_is_named_with_its_file_and_place(tmp_path, text, message):
    with pytest.raises(InputError, match=r"friday\.toml: ") as caught:
        read(tmp_path, text)
    assert message in str(caught.value)


def test_the_suit_rule_goes_with_draw_whether_the_file_or_the_flag_names_the_game(tmp_path):
    wanted, path = TableRules(game="draw", tiebreak="suit"), tmp_path / "friday.toml"
    assert read(tmp_path, 'tiebreak = "Suit"\ngame = "Draw"').rules == wanted
    with pytest.raises(InputError, match="leave out --game"):
        read_table_file(path, "holdem")
    path.write_text('tiebreak = "suit"')
    assert read_table_file(path, "draw").rules == wanted


@pytest.mark.parametrize("typed", ["false", "FALSE", '"Off"', "off", "No  # Sunday", "0", "“none”"])
def test_the_clock_is_turned_off_in_the_words_that_people_use(tmp_path, typed):
    assert read(tmp_path, f"clock = {typed}\r\nstack = 9").rules == TableRules(clock=False, stack=9)


@pytest.mark.parametrize("typed", ["true", '"on"', "ON", "yes"])
def test_the_clock_can_be_left_on(tmp_path, typed):
    assert read(tmp_path, f"clock={typed}").rules == TableRules()


def test_a_no_break_space_is_a_space(tmp_path):
    assert read(tmp_path, FRIDAY.replace(" ", "\u00a0")).rules == RULES


def test_a_persona_has_five_for_each_trait_that_it_leaves_out(tmp_path):
    file = read(tmp_path, '[personas.Viktor]\nAggression = 9\n[personas."Dr. No"]')
    assert file.personas == (Persona("Viktor", Traits(aggression=9)), Persona("Dr. No", Traits()))


def test_the_example_in_the_docs_is_read_and_shows_the_defaults(tmp_path):
    page = (ROOT / "docs/reference/files.md").read_text(encoding="utf-8")
    rules = read(tmp_path, page.split("```toml\n")[1].split("```")[0]).rules
    assert rules == msgspec.structs.replace(TableRules(), blinds=rules.blinds)
    many_tables = read(tmp_path, page.split("```toml\n")[2].split("```")[0])
    assert (many_tables.rules, many_tables.entrants) == (TableRules(), 18)

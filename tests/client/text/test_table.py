import random

import pytest

from sixmax_client.preferences.settings import SettingsFile
from sixmax_client.text.table import TextTable
from sixmax_shared.protocol import messages as msg
from sixmax_shared.rules.table_rules import NO_CLOCK_MS
from tests.helpers.app import LocalRig
from tests.helpers.games import Game, wild_action


class Seated:
    def __init__(self, game, **options):
        self.said, self.sent, self.game = [], [], game
        self.table = TextTable(self.said.append, self.sent.append, **options)
        self.table.receive(msg.Welcome(1, 1, 1, 0, ""), 0)
        self.table.receive(msg.Events(tuple(game.sent_to(0)), game.view.at, False), 0)

    def type(self, line):
        self.table.run_line(line, 0)
        return self

    def served(self):
        """The table takes what was sent, and its news comes back."""
        while self.sent:
            self.game.ask(0, self.sent.pop(0))
        news = tuple(self.game.sent_to(0)[self.table.view.n :])
        self.table.receive(msg.Events(news, self.game.view.at, False), 0)
        return self


@pytest.fixture
def seated():
    return Seated(LocalRig().to_my_turn().table)


def test_a_turn_says_the_cards_the_pot_and_the_choices(seated):
    assert seated.said[-1] == (
        "Your turn. You hold ace of hearts and king of hearts. Best hand: ace high.\n"
        "The pot is 30 and you have 1,500. You can fold, call 20, or raise to between 40 and 1,500."
    )


@pytest.mark.slow
@pytest.mark.parametrize(
    ("line", "move", "to"),
    [
        ("fold", "fold", 0),
        (" CALL ", "call", 0),
        ("raise 120", "raise", 120),
        ("Raise to 1,200", "raise", 1200),
        ("bet 40", "raise", 40),
        ("raise 3x", "raise", 60),
        ("raise to 2.5 BB", "raise", 50),
        ("bet half", "raise", 45),
        ("bet 80%", "raise", 60),
        ("r pot", "raise", 70),
        ("raise min", "raise", 40),
        ("allin", "raise", 1500),
        ("all in", "raise", 1500),
    ],
)
def test_moves_are_read_as_people_type_them(seated, line, move, to):
    assert seated.type(line).sent == [msg.Act(1, move, to)]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("check", "it is 20 to call"),
        ("raise 39", "The minimum raise is to 40"),
        ("raise 1501", "The maximum raise is to 1,500"),
        ("raise", "such as raise 50"),
        ("raise 1/4", "The minimum raise is to 40"),
        ("raise 0x", "a multiple is from 1.1x"),
        ("raise -50", "whole chips"),
        ("raise 50.5", "whole chips"),
        ("raise " + "9" * 5000, "whole chips"),
        ("dance", "not a command"),
    ],
)
def test_a_bad_line_is_explained_and_the_turn_stays_open(seated, line, cause):
    assert cause in seated.type(line).said[-1]
    assert not seated.sent
    assert seated.table.open_turn


def test_a_second_move_is_not_played(seated):
    assert len(seated.type("call").type("allin").sent) == 1


def test_status_gives_every_seat_and_the_blinds(seated):
    status = seated.type("status").said[-1]
    assert "Flo has 1,480, with 20 in front." in status
    assert "They rise to 15/30 in 4 minutes" in status


def test_the_clock_warns_once(seated):
    for now in (49, 51, 52):
        seated.table.watch_clock(now)
    assert [line for line in seated.said if "left to act" in line] == ["9 seconds left to act."]


@pytest.mark.parametrize("seed", range(8))
def test_a_whole_game_is_told_in_plain_sentences(seed):
    game, rng = Game(seed), random.Random(seed)
    game.play_out(lambda turn: wild_action(turn.legal, rng))
    lines = "\n".join(Seated(game).said).splitlines()
    assert all(line.isascii() and line.endswith(".") for line in lines if line)
    assert lines[-7] == "Final standings."


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("ranks", "10. High card: none of these. Such as Ad Js 8c 6h 2s. You have this."),
        ("Glossary Side-pots", "Side pot: Chips bet beyond"),
        ("glossary UTG", "Under the gun: "),
        ("glossary", "VPIP: "),
        ("glossary zebra", "'zebra' is not in the glossary."),
    ],
)
def test_the_hand_ranks_and_the_glossary_are_at_every_table(seated, line, answer):
    assert answer in seated.type(line).said[-1]


def test_the_clock_is_turned_off_and_that_is_remembered(tmp_path):
    settings = SettingsFile(tmp_path / "settings.toml")
    seated = Seated(LocalRig().to_my_turn().table, settings=settings).type("clock off").served()
    assert "Your clock is now off." in seated.said
    assert seated.table.open_turn.clock_ms == NO_CLOCK_MS
    assert not SettingsFile(settings.path).values.clock

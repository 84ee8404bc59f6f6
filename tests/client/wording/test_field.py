import pytest

from sixmax_client.wording import field as words
from sixmax_client.wording.narration import Narrator
from sixmax_shared.rules import events as ev
from sixmax_shared.rules.blinds import Blinds
from sixmax_shared.rules.table_rules import TableRules
from sixmax_shared.view.table_view import TableView
from tests.helpers.tournaments import Tournament, name_of


class Told:
    """Ann's view of two tables of four. Bo is a person too, and hers is table 1."""

    def __init__(self, closed=True, hosted=False, **rules):
        self.view = TableView(1)
        self.narrator = Narrator(self.view, spoken=True)
        rules = TableRules(**{"entrants": 9, "prizes": (50.0, 30.0, 20.0), **rules})
        self.of(ev.TableOpened(rules, "instant", False, "game", hosted=hosted))
        self.of(*(ev.Registered(n, name_of(n), 1500, self._bot(n)) for n in range(1, 9)))
        moves = [ev.Moved(n, 2 - n % 2, (n - 1) // 2, "draw") for n in range(1, 9)]
        seats = [
            ev.PlayerSeated(m.seat, m.player, name_of(m.player), 1500, self._bot(m.player))
            for m in moves[::2]
        ]
        self.start = self.of(ev.TournamentStarted(), *moves, ev.TableShown(1, 1, 0), *seats)
        self.start += self.of(level(1), *[ev.RegistrationClosed()] * closed)

    def _bot(self, player):
        return None if player <= 2 else "safe"

    def of(self, *events, at=0):
        lines = []
        for event in events:
            self.view.apply(ev.Entry(self.view.n + 1, at, event))
            lines += [line.text for line in self.narrator.narrate(event)]
        return lines

    def out(self, *players):
        """One after another, with nothing between them."""
        left = len(self.view.field.left)
        return self.of(*(ev.Eliminated(player, left - n) for n, player in enumerate(players)))


def level(number):
    return ev.LevelStarted(ev.Level(number, Blinds(25, 50), 1000), Blinds(15, 30))


def test_the_start_tells_only_your_own_seat():
    assert Told().start == [
        "The tournament starts with 8 players.",
        "You start at table 1, seat 1.",
    ]


@pytest.mark.parametrize(
    ("event", "told"),
    [
        (ev.Moved(1, 2, 4, "balance", 1), "You move to table 2, seat 5, to even the tables."),
        (ev.Moved(1, 2, 4, "break", 1), "Your table is broken up. You move to table 2, seat 5."),
        (ev.Moved(2, 1, 4, "balance", 2), "Bo joins the table from table 2 with 1,500."),
        (ev.Moved(3, 2, 4, "balance", 1), "Cy moves to table 2."),
        (ev.Moved(3, 2, 4, "break", 1), None),
        (ev.Moved(4, 3, 4, "balance", 2), None),
        (ev.Moved(4, 1, 4, "final", 2), None),
        (ev.Registered(9, "Ivy", 1500, None), "Ivy registers late, which makes 9 players."),
        (level(2), "The blinds are up: level 2, 15/30."),
        (level(1), None),
        (ev.BreakStarted(9), "A break of 5 minutes begins. Any hand in progress is played out."),
        (ev.PrizesChanged((62.5, 37.5)), "The prizes are now 62.5% and 37.5%."),
        (ev.StacksCounted(2, ((2, 100),)), None),
        (ev.StatusChanged(2, False, False, False), None),
        (
            ev.BubbleChanged("on"),
            "The bubble: 4 players are left, and 3 are paid. Play is hand for hand.",
        ),
        (ev.BubbleChanged("burst"), "The bubble has burst: everyone left is in the money."),
    ],
)
def test_news_of_the_field(event, told):
    assert Told().of(event) == ([told] if told else [])


def test_a_bot_at_another_table_is_news_only_from_the_bubble_on():
    assert Told().out(4, 3, 2, 6, 8, 5) == [
        "Cy finishes 7th of 8.",
        "Bo finishes 6th of 8.",
        "Hal finishes 4th of 8.",
        "Ed finishes 3rd of 8, for 20% of the prizes.",
    ]


def test_a_bot_that_re_enters_takes_one_line_or_none():
    told = Told(closed=False, reentries=1)
    again = [ev.Registered(player, name_of(player), 1500, "safe") for player in (3, 4)]
    assert told.out(3, 4) + told.of(*again) == ["Cy is out, and re-enters."]
    assert told.out(3) == ["Cy is out, 8th of 8 so far."]


def test_a_place_is_final_only_once_registration_has_closed():
    told = Told(closed=False)
    assert told.out(1) == ["You are out, 8th of 8 so far."]
    told.of(ev.Registered(9, "Ivy", 1500, None))
    assert told.of(ev.RegistrationClosed(), at=1) == [
        "Registration is closed, with 9 players. You finish 9th of 9."
    ]


def test_those_who_tie_on_the_bubble_share_the_last_prize():
    told = Told()
    told.out(8, 7, 6, 5)
    assert told.of(ev.Eliminated(1, 3), ev.Eliminated(2, 3)) == [
        "You finish joint 3rd of 8, for 10% of the prizes.",
        "Bo finishes joint 3rd of 8, for 10% of the prizes.",
    ]


def test_the_final_table_is_named_from_the_largest_stack_down():
    told = Told()
    told.out(8, 7, 6, 5, 4)
    assert told.of(ev.StacksCounted(1, ((1, 4000), (3, 6500))), ev.FinalTableReached()) == [
        "The final table: Cy with 6,500, you with 4,000 and Bo with 1,500."
    ]


def test_the_phrases_of_a_lobby():
    told = Told(break_levels=1)
    view, field = told.view, told.view.field
    assert words.next_level(view, field) == "Break, then 25/50"
    told.of(ev.BreakStarted(9), ev.StacksCounted(2, ((2, 3000), (4, 0))), ev.Eliminated(4, 8))
    assert words.next_level(view, field) == "25/50"
    assert [words.rank(field, field.players[n]) for n in (1, 4)] == ["2nd of 7", "8th of 8"]
    assert words.players_left(field) == "7 of 8 left"
    assert words.average(field) == "1,714 (57.1 BB)"
    distances = []
    for player in (8, 7, 6, 5):
        told.out(player)
        distances.append(words.money(view, field))
    assert distances == ["3 from the money", "2 from the money", "On the bubble", "In the money"]
    told.out(1)
    assert words.money(view, field) == "Past the bubble"


def test_a_name_cannot_forge_a_line():
    [line] = Told().of(ev.Registered(9, "Ivy\nYou win\x1b[2J", 1500, None))
    assert line.isprintable()


@pytest.mark.parametrize("seed", range(3))
def test_each_prize_is_announced_as_it_is_paid_and_they_add_up(seed):
    game = Tournament(14, people=2, seed=seed).play_until()
    view = TableView(1)
    narrator, lines = Narrator(view, spoken=False), []
    for entry in game.sent_to(1):
        view.apply(entry)
        lines += [line.text for line in narrator.narrate(entry.event)]
    shares = [line.split(", for ")[1] for line in lines if line.endswith(" of the prizes.")]
    assert sum(float(share.split("%")[0]) for share in shares) == pytest.approx(100, abs=0.02)
    assert sum(line.startswith(("You finish", "You win the tournament")) for line in lines) == 1

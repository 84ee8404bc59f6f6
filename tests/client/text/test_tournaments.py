"""The text table in a tournament of many tables."""

import re

import pytest

from sixmax_client.connection.found import FoundTable
from sixmax_client.text.commands import is_command
from sixmax_client.text.table import TextTable
from sixmax_client.wording.text.reports import found_table
from sixmax_server.redaction import redact_all
from sixmax_server.table.inputs import Note, Sit, Start, Watch
from sixmax_shared.errors import RefusedError
from sixmax_shared.protocol import messages as msg
from sixmax_shared.rules import events as ev
from sixmax_shared.rules.blinds import Blinds
from tests.helpers.games import Game
from tests.helpers.knock_out import knock_out
from tests.helpers.tournaments import Tournament, name_of


class Player:
    """At a text table that is wired to the director. With `script`, its input is piped."""

    def __init__(self, game, player=1, script=None):
        self.game, self.player, self.script = game, player, script and list(script)
        self.lines, self.sent, self._asked, self._read = [], [], 0, 0
        self.table = TextTable(self._say, self.sent.append, player == 1, bool(script), ["safe"])
        self.table.receive(msg.Welcome(1, 1, player, 0, "", len(game.entries)), 0)
        self.output = self.run()

    def _say(self, text):
        self.lines += text.split("\n")

    def run(self):
        """Until nothing more happens without the game. Returns the lines said meanwhile."""
        game, table = self.game, self.table
        while not table.is_done:
            if news := game.director.audience.page(game.entries[table.view.n :], self.player):
                entries = tuple(redact_all(news, self.player))
                table.receive(msg.Events(entries, game.director.playing_time(game.now), False), 0)
            elif self._asked < len(self.sent):
                self._asked += 1
                try:
                    game.ask(self.player, self.sent[self._asked - 1])
                except RefusedError as refusal:
                    table.receive(msg.Refusal(refusal.code, refusal.reason), 0)
            elif self.script is not None and table.ready_for(line := [*self.script, None][0]):
                del self.script[:1]
                table.run_line(line, 0)
            else:
                break
        said, self._read = self.lines[self._read :], len(self.lines)
        return said

    def type(self, line):
        self.run()
        self.table.run_line(line, 0)
        return self.run()

    def play_script(self, choose=None):
        """The others play until the script is done. It fails if nobody can go on."""
        game = self.game
        while self.run() or not self.table.is_done:
            if not self.table.is_done:
                assert game.view.running
                assert not self.table.open_turn
                game.step(choose)
        return self


def hosted(entrants=12, people=3, **options):
    game = Tournament(entrants, people, hosted=True, **options)
    game.handle(Note(ev.HostChanged(1)))
    return game


def folds(view):
    return view.turn.default


def test_the_introduction_gives_the_terms_and_then_the_first_table():
    game = Tournament(8, start=False, reentries=2, break_levels=4)
    ann = Player(game)
    game.handle(Start())
    assert ann.output == [
        "This table's deck is seeded, not freshly shuffled.",
        "You are registered, with 1,500 chips.",
        "This is a tournament for up to 8 players, 6 to a table. "
        "Hands are numbered across all tables.",
        "The prizes: 50% for 1st, 30% for 2nd and 20% for 3rd.",
        "Each player may re-enter twice, to the end of level 3.",
        "There is a break of 5 minutes after every 4 levels.",
        "Type lobby at any time for how the tournament stands.",
    ]
    me, said = game.field.players[1], ann.run()
    assert said[2] == f"You start at table {me.table}, seat {me.number + 1}."
    names = re.findall(r"(\w+) \([^)]*\) with 1,500", said[3])
    assert names == [seat.name for seat in game.field.tables[me.table]]


def test_a_waiting_room_of_sixty_takes_two_short_lines_for_each_arrival():
    game = hosted(60, entered=2, start=False, suggest_prizes=True)
    ann = Player(game)
    assert ann.output[-1].startswith("Type start to play now with bots in the free places, or")
    for player in range(3, 60):
        game.handle(Sit(name_of(player), None))
        assert ann.run() == [f"{name_of(player)} registers.", f"Registered: {player} of 60."]
    assert ann.type("kick cy") == [
        "The host removes Cy.",
        "Cy is no longer registered.",
        "Registered: 58 of 60.",
    ]
    assert ann.type("players")[1].startswith("People: Ann (you, host), Bo, Di, ")


def test_a_script_in_the_waiting_room_is_answered_line_by_line():
    script = ["away", "away", "back", "lobby", "tables", "watch 1", "say hi", "leave", "register"]
    bo = Player(hosted(entered=3, start=False), 2, script)
    assert not bo.script
    at = bo.lines.index("You sit out.")
    assert bo.lines[at + 1 : at + 3] == ["You are sitting out already.", "You sit back in."]
    assert "The game has not started." in bo.lines
    assert bo.lines.index("You are no longer registered.") > bo.lines.index("Chat: You say: hi")


def test_a_move_is_announced_and_the_new_table_described_without_its_past():
    game = hosted(people=12, seed=1)
    players = [Player(game, player) for player in range(1, 13)]
    game.play_until(lambda: any(move.origin for move in game.events(ev.Moved)))
    move = next(move for move in game.events(ev.Moved) if move.origin)
    said = players[move.player - 1].run()
    at = next(n for n, line in enumerate(said) if "You move to" in line)
    assert said[at - 1] == ""
    assert f"table {move.table}, seat {move.seat + 1}" in said[at]
    assert said[at + 1].startswith(f"At table {move.table}, in seat order: ")
    assert f"{name_of(move.player)} (you" in said[at + 1]
    assert not any("down" in line or "leave" in line for line in said)


def test_the_lobby():
    game = Tournament(12, seed=1, reentries=1)
    game.wait(20_000)
    assert Player(game).type("lobby") == [
        "12 of 12 players are left, at 2 tables. 9 from the money.",
        "You are joint 1st in chips, with 1,500 (75 big blinds).",
        "The average stack is 1,500 (75 big blinds).",
        "Level 1, blinds 10/20.",
        "They rise to 15/30 in 4 minutes 40 seconds.",
        "The prizes: 50% for 1st, 30% for 2nd and 20% for 3rd.",
        "Each player may re-enter once, to the end of level 3.",
        "The chip leaders: Ann (you) with 1,500, Bo with 1,500, Cy with 1,500, Di with 1,500, "
        "Ed with 1,500 and Flo with 1,500. Type standings for everyone.",
    ]


def test_standings_and_tables_name_everyone_and_status_only_your_table():
    game = hosted(18, people=18)
    game.play_until(lambda: len(game.field.left) < 15)
    field, me = game.field, game.field.left[0]
    player = Player(game, me.player)
    standings = player.type("standings")
    stacks = [int(n.replace(",", "")) for n in re.findall(r"has ([\d,]+),", "\n".join(standings))]
    assert stacks == sorted((seat.stack for seat in field.left), reverse=True)
    assert sum(line.endswith("is out.") for line in standings) == 18 - len(stacks)
    for line, (number, seats) in zip(player.type("tables"), field.tables.items(), strict=True):
        assert line.startswith(f"Table {number}{', yours' * (number == me.table)}: ")
        assert re.findall(r"(\w+)(?: \(you\))? with", line) == [seat.name for seat in seats]
    here = {line.split()[0] for line in player.type("status") if " has " in line}
    assert here == {seat.name for seat in field.tables[me.table]}


def test_one_who_is_out_watches_a_table_by_its_number_or_a_name():
    game = knock_out(hosted(18))
    ann = Player(game)
    shown = ann.table.view.table
    other = next(number for number in game.field.tables if number != shown)
    assert ann.type(f"watch {shown}") == [f"You are watching table {shown} already."]
    said = ann.type(f"watch {other}")
    assert said[1] == f"You are watching table {other}."
    assert said[2].startswith(f"At table {other}, ")
    assert said[3:] == [said[3]]
    assert said[3].endswith(f"Pot {game.table(other).total_pot:,}.")
    name = game.field.tables[shown][0].name
    assert f"You are watching table {shown}." in ann.type(f"watch {name.lower()}")


@pytest.mark.parametrize(
    ("out", "line", "cause"),
    [
        (False, "watch 2", "once you are out"),
        (False, "reenter", "still in the tournament"),
        (False, "end break", "no break to end"),
        (False, "kick Nobody", "Type players for the names"),
        (True, "watch", "In play: table 1"),
        (True, "watch 9", "In play: table 1"),
        (True, "watch ²", "In play: table 1"),
        (True, "watch Ann", "Ann is at no table"),
        (True, "reenter", "has no re-entry"),
        (True, "skip", "once no person is left"),
        (True, "away", "no seat"),
    ],
)
def test_a_command_that_cannot_be_done_says_why(out, line, cause):
    game = hosted(8, people=8)
    [said] = Player(knock_out(game) if out else game).type(line)
    assert cause in said


@pytest.mark.parametrize("line", ["lobby", "tables", "watch 2", "reenter", "register", "end break"])
def test_a_single_table_says_what_those_commands_are_for(line):
    said, sent, game = [], [], Game(0)
    table = TextTable(said.append, sent.append)
    table.receive(msg.Welcome(1, 1, 1, 0, ""), 0)
    table.receive(msg.Events(tuple(game.sent_to(0)), 0, False), 0)
    table.run_line(line, 0)
    assert (said[-1], sent) == ("That is only for a tournament of many tables.", [])
    assert is_command(line)


def test_the_host_removes_a_player_at_another_table():
    game = hosted(people=12)
    far = next(seat for seat in game.field.left if seat.table != game.field.players[1].table)
    assert Player(game).type(f"ban {far.name}") == [f"The host bans {far.name}."]
    assert far.leaving


def test_a_watcher_registers_late():
    game = hosted(entered=8)
    game.handle(Watch("Zed", 9))
    zed = Player(game, 9)
    assert zed.output[-1].startswith("Until level 3 ends, you can type register to play.")
    said = zed.type("register")
    assert said[0] == "You register late, which makes 9 players."
    assert said[2].startswith("You sit down at table ")
    assert said[-1].startswith("You are dealt in ")


def test_a_watcher_is_told_when_the_last_table_is_drawn_before_registration_closes():
    game = hosted(9, people=7, entered=7)
    game.handle(Watch("Zed", 8))
    zed = Player(game, 8)
    zed.type("watch 1")
    knock_out(game).play_until(lambda: len(game.field.tables) == 1 and game.awaited(), folds)
    said = zed.run()
    at = said.index("One table is left, and its seats are drawn afresh.")
    assert said[at + 1].count(" with ") == 6
    assert not any("another table" in line for line in said[at:])


def test_one_who_is_out_and_leaves_gives_up_re_entry():
    ann = Player(knock_out(hosted(reentries=1)))
    assert ann.type("leave")[0].startswith("If you leave, you cannot re-enter.")
    assert ann.type("yes")[0] == "You have left the tournament."
    ann.type("leave")
    assert (ann.lines[-1], ann.sent) == ("You have left the tournament already.", [msg.Leave()])


def test_a_late_entrant_is_not_welcomed_back():
    game = hosted(entered=8)
    game.handle(Sit("Zed", None))
    assert "You are registered, with 1,500 chips." in Player(game, 9).output


@pytest.mark.parametrize("line", ["end break", "resume"])
def test_the_host_ends_a_break(line):
    game = hosted(break_levels=1, level_ms=1000)
    ann, bo = Player(game), Player(game, 2)
    game.wait(1000)
    game.play_until(lambda: not game.awaited(), folds)
    assert ann.run()[-1] == "The tournament is on a break. Type end break to play on."
    assert bo.run()[-1] == "The tournament is on a break."
    assert "The break ends in 5 minutes. Then the blinds are 15/30." in bo.type("status")
    assert bo.type(line) == ["Only the host may do that."]
    assert ann.type(line)[:2] == ["The break is over.", "The blinds are up: level 2, 15/30."]


@pytest.mark.parametrize(
    ("line", "told", "out"),
    [
        ("reenter", "You re-enter.", False),
        ("rebuy", "You re-enter.", False),
        ("watch", "Until level 3 ends, you can type reenter", True),
        ("watch 1", "Until level 3 ends, you can type reenter", True),
        ("watch 2", "Until level 3 ends, you can type reenter", True),
        ("skip", "Skipping to the result.", True),
    ],
)
def test_each_answer_to_the_offer_of_re_entry_lets_the_game_go_on(line, told, out):
    game = knock_out(Tournament(12, reentries=1))
    ann = Player(game)
    assert ann.output[-1].startswith("The game waits for you. Type reenter for a new stack")
    assert told in "\n".join(ann.type(line))
    assert (game.view.running, game.field.players[1].out) == (True, out)


def test_help_lists_only_what_can_be_typed_now():
    def helped(game):
        return {line.split()[0] for line in Player(game).type("help")} & {*commands}

    commands = "lobby", "watch", "reenter", "register", "end", "away"
    assert helped(Tournament(8)) == {"lobby", "away"}
    out = knock_out(Tournament(8, reentries=1, break_levels=2))
    assert helped(out) == {"lobby", "watch", "reenter", "end"}


def test_a_resumed_game_says_where_you_stand_and_only_the_hand_in_play():
    game = Tournament(12)
    table = game.table_of(1)
    game.play_until(
        lambda: table.hand.hand > 4 and table.turn.seat == table.seat_of(1).number, folds
    )
    said = Player(game).output
    assert "Resuming your unfinished game. Type new for another." in said
    assert any(re.fullmatch(r"You are (joint )?\d+\w\w in chips, .*", line) for line in said)
    assert [line for line in said if line.startswith("Hand ")] == [
        f"Hand {table.hand.hand}. Blinds 10/20."
    ]
    assert said[-2].startswith("Your turn.")


@pytest.mark.parametrize(("seed", "entrants", "game"), [(0, 8, "draw"), (1, 18, "holdem")])
def test_a_whole_tournament_is_told_in_plain_sentences_and_ends_with_the_prizes(
    seed, entrants, game
):
    game = hosted(entrants, seed=seed, game=game, start=False)
    bo = Player(game, 2)
    game.handle(Start())
    game.play_until()
    said = bo.run()
    assert all(line.isascii() and line.endswith(".") for line in said if line)
    assert said[said.index(next(line for line in said if "The final table" in line)) - 1] == ""
    result = "\n".join(said[said.index("Final standings.") :])
    assert sum(map(float, re.findall(r"with ([\d.]+)% of", result))) == pytest.approx(100, abs=0.02)
    assert all(re.search(rf"\b{seat.name}\b", result) for seat in game.view.entrants)
    assert result.splitlines()[-1].startswith(("You finish", "You win"))


def test_a_hand_says_how_many_are_left_only_when_that_has_changed():
    game = hosted()
    ann = Player(game)
    game.play_until()
    counts = re.findall(r"^(\d+) of 12 players are left\.", "\n".join(ann.run()), re.M)
    assert len(counts) > 2
    assert list(map(int, counts)) == sorted({*map(int, counts)}, reverse=True)


@pytest.mark.parametrize("script", [["fold"], ["lobby"]])
@pytest.mark.parametrize("start", [Tournament, lambda entrants: hosted(entrants, 1)])
def test_a_script_that_is_out_is_told_the_result_without_the_hands(start, script):
    ann = Player(knock_out(start(12)), script=script).play_script()
    assert ann.game.view.finished
    after = ann.lines[ann.lines.index("Skipping to the result.") :]
    assert "Final standings." in after
    assert not any(line.startswith(("Hand ", "At table")) for line in after)


def test_a_script_that_asks_to_watch_is_told_the_hands():
    ann = Player(knock_out(Tournament(12, reentries=1)), script=["watch"]).play_script()
    assert ann.game.view.finished
    assert not ann.game.field.skipped


def test_a_script_does_not_skip_while_another_person_may_re_enter():
    game = knock_out(hosted(people=2, reentries=1), 2)
    game.ask(1, msg.Leave())
    game.play_until(lambda: game.field.players[1].out, folds)
    ann = Player(game, script=["lobby"])
    assert (game.view.may_reenter(2), ann.sent, ann.table.is_done) == (True, [], False)
    game.ask(2, msg.Leave())
    assert "Skipping to the result." in ann.run()


def test_a_scripts_move_re_enters_and_the_end_of_its_input_leaves():
    ann = Player(knock_out(Tournament(12, reentries=1)), script=["fold"]).play_script(folds)
    assert ann.lines.index("You re-enter.") < ann.lines.index("You fold.")
    assert ann.table.leaving == "quit"
    ann = Player(knock_out(Tournament(12, reentries=1)), script=["lobby"])
    assert (ann.table.leaving, ann.sent) == ("quit", [])


def test_a_script_that_plays_alone_does_not_sit_through_a_break():
    game = Tournament(8, break_levels=1, level_ms=1000)
    game.wait(1000)
    ann = Player(game, script=["fold"] * 3).play_script(folds)
    assert "The break is over." in ann.lines
    assert game.now == 1000


def test_a_listing_says_how_many_have_entered():
    info = msg.TableInfo(
        table=1, host="Ann", game="holdem", format="tournament", blinds=Blinds(10, 20),
        seats=6, taken=6, free=0, started=True, entrants=60, entered=41,
    )  # fmt: skip
    assert found_table(FoundTable("ws://127.0.0.1:1", "den", False, info)).endswith(
        "tournament of many tables, blinds 10/20, under way, 41 of 60 entered, "
        "closed to new players."
    )

"""Setting up, waiting for and joining a tournament of many tables."""

import pytest
from msgspec.structs import replace

from sixmax_bots.roster.characters import LINEUPS
from sixmax_bots.roster.lineup import line_up
from sixmax_client.preferences.settings import SettingsFile
from sixmax_server.lobby.presence import ABSENCE_MS
from sixmax_shared.config.setup import Hosting, SavedGame, Setup
from sixmax_shared.config.table_file import TableFile
from sixmax_shared.protocol import messages as msg
from sixmax_shared.protocol.addresses import RemoteTable
from sixmax_shared.rules.prizes import suggested_prizes
from sixmax_shared.rules.table_rules import TableRules
from tests.client.scenes.test_rules_form import started, tab_to
from tests.helpers.hosted_app import HostedRig

GUESTS = "Maya", "Bo", "Kit", "Lena", "Sam", "Noor", "Jo"
FIELD = {"entrants": 18, "suggest_prizes": True}
FRIDAY = TableRules(
    entrants=14,
    prizes=(40.0, 25.0, 15.0, 12.0, 8.0),
    late_levels=5,
    reentries=4,
    break_levels=7,
    break_ms=90_000,
)


def form(hosted=False, **options):
    setup = Setup("", hosting=Hosting()) if hosted else Setup("", LINEUPS["normal"])
    return HostedRig(setup, **options).begin()


def step(party, key, *arrows):
    return (party if party.app.canvas.focused == key else tab_to(party, key)).keys(*arrows)


def control(party, key):
    return next(each.rect for each in party.frame().controls if each.key == key)


def slide(party, share):
    track = control(party, "field")
    return party.drag(track.centre, (track.x + share * track.w, track.cy))


@pytest.mark.parametrize("level", LINEUPS)
@pytest.mark.parametrize(("share", "entrants"), [(-1, 7), (2, 60)])
def test_the_form_starts_the_game_that_the_flags_would(level, share, entrants):
    party = slide(form().click("Many tables"), share).click(level.capitalize())
    setup = party.keys("enter").started[-1]
    assert (setup.rules, setup.bots) == line_up(TableFile(entrants=entrants), 1, (), level)


@pytest.mark.parametrize("hosted", [False, True])
def test_one_table_shows_and_keeps_nothing_of_many(hosted):
    party = form(hosted)
    before = party.texts
    party.click("Many tables").click("No re-entry").click("No breaks").click("65/35")
    assert party.click("6" if hosted else "5").texts == before
    assert started(party) == TableRules()


def test_a_cash_game_is_at_one_table():
    party = form().click("Many tables").click("Cash game")
    assert "Many tables" not in party.texts
    assert (started(party).capacity, len(party.started[-1].bots)) == (6, 5)


def test_a_host_sets_every_rule_by_keyboard_and_the_waiting_room_shows_them():
    party = step(form(hosted=True).click("2").click("6"), "seats", "right")
    step(step(party, "entrants", "right", "right"), "field", "right")
    assert {"26 players, 5 tables", "Suggested: 38/25/17/12/8"} <= set(party.texts)
    step(step(step(party, "late", "right"), "re-entry", "right", "right"), "breaks", "left")
    (length,) = (text for text in party.texts if text.startswith("About "))
    chosen = {"late_levels": 4, "reentries": 2, "break_levels": 18, "suggest_prizes": True}
    assert started(party) == TableRules(entrants=26, prizes=suggested_prizes(26), **chosen)
    assert {
        *("1 of 26 registered", "To the end of level 4 (20 min)", "2 each"),
        *("5 min, every 1 h 30 min", "Prizes so far (5 paid when full)"),
        f"Lasts {length.lower()} when full",
    } <= set(party.texts)


def test_re_entry_goes_with_late_registration():
    party = form(hosted=True).click("Many tables").click("No re-entry")
    assert step(party, "late", "left", "left", "left").says("No late registration No re-entry")
    rules = started(party.click("No re-entry"))
    assert (rules.late_levels, rules.reentries) == (3, 1)


def test_chosen_prizes_stay_as_the_field_changes():
    rules = started(slide(form().click("Many tables").click("65/35"), 2))
    assert (rules.entrants, rules.prizes, rules.suggest_prizes) == (60, (65, 35), False)


def test_a_table_file_is_kept_whole_whatever_was_last_played():
    setup = Setup("", ("safe",) * 3, FRIDAY, hosting=Hosting(), asked=frozenset({"rules"}))
    party = HostedRig(setup, settings={"entrants": 40, "reentries": 1}).begin()
    party.click("6").click("Many tables").click("65/35").click("5 paid: 40/25/…")
    for key in ("late", "re-entry", "breaks"):
        step(party, key, "right", "left")
    assert (started(party), party.started[-1].bots) == (FRIDAY, setup.bots)


def test_more_prizes_than_entrants_is_explained():
    rules = replace(FRIDAY, prizes=(12.5,) * 8)
    party = slide(HostedRig(Setup("", (), rules, hosting=Hosting())).begin(), -1)
    assert party.says("There are 8 prizes for only 7 players")
    assert not party.keys("enter").started


def test_the_seats_kept_for_visiting_bots_stay_in_the_field():
    party = HostedRig(Setup("", (), FRIDAY, hosting=Hosting(open_bots=9))).begin()
    assert party.click("Cash game").keys("enter").says("--open-bots keeps 9 seats for bots")
    assert not party.started
    assert started(slide(party.click("Tournament"), -1)).entrants == 10


def test_the_field_is_remembered_until_one_table_is_played():
    party = form().click("Many tables").click("No re-entry").click("In the first 15 min")
    rules = started(party.click("No breaks").click("18 players, 3 tables"))
    assert (rules.entrants, rules.late_levels, rules.reentries, rules.break_levels) == (19, 4, 1, 4)
    assert started(party.keys("n")) == rules
    stored = SettingsFile(party.app.settings.path).values
    keys = "entrants", "late_levels", "reentries", "break_levels"
    later = form(settings={key: getattr(stored, key) for key in keys})
    assert (started(later), later.started[-1].bots) == (rules, party.started[-1].bots)
    assert started(later.keys("n").click("5")) == TableRules()
    assert later.app.settings.values.entrants == 6


def test_flags_for_one_table_come_before_the_remembered_field():
    setup = Setup("", ("safe",) * 2, asked=frozenset({"bots"}))
    assert started(HostedRig(setup, settings={"entrants": 40}).begin()).capacity == 3


def test_any_opponent_of_a_large_field_can_be_changed():
    party = form().click("Many tables").click("The 17 opponents…").click("Helen")
    assert party.says("Opponent 17")
    party.click("Caller").wait(1).click("Take this opponent").click("Done")
    bots = party.keys("enter").started[-1].bots
    assert bots == (*line_up(TableFile(entrants=17), 1).bots, "caller")


def test_a_field_grows_at_the_level_of_its_opponents():
    hard = line_up(TableFile(entrants=18), 1, (), "hard").bots
    party = HostedRig(Setup("", ("caller", *hard[:4]))).begin().click("Many tables")
    assert party.keys("enter").started[-1].bots == ("caller", *hard[:16])


def test_a_field_that_does_not_fit_in_memory_is_refused_until_it_is_smaller():
    party = form().click("Many tables")
    party.free_mb = 1000
    assert party.keys("enter").says("17 bots need about")
    assert not party.started
    assert not party.keys("left").says("bots need")
    assert started(slide(party, -1)).entrants == 7


@pytest.mark.parametrize(
    ("out", "standing"), [(False, "You are 12th, with 900 chips"), (True, "You went out 12th")]
)
def test_an_unfinished_tournament_is_described_by_its_field(out, standing):
    saved = SavedGame("a", Setup("Player", (), FRIDAY), 80, 900, entered=14, left=13, place=12)
    party = form(saved=[replace(saved, out=out)], settings={"entrants": 14})
    assert party.says(f"Press Enter to resume hold’em with 13 of 14 players left. {standing}")
    assert party.keys("enter").started[-1].id == "a"


def test_the_host_fills_the_field_with_bots():
    party = HostedRig.hosting("Maya", rules=FIELD).click("Add a bot")
    assert {"3 of 18 registered", "Safe bot", "15 places open"} <= set(party.texts)
    party.click("Add 15 bots and start")
    assert party.view.started
    assert len(party.view.field.tables) == 3


def test_the_host_starts_short_handed_and_places_are_taken_late():
    party = HostedRig.hosting(rules=FIELD).click("Start as it is")
    assert not party.sent
    party.arrive(*GUESTS).click("Start with 8").arrive("Pat").keys("w").click("Add a bot")
    assert party.view.started
    assert party.seat("Pat").table
    assert party.seat("Edith").table
    assert {"10 of 10 left", "8 places open"} <= set(party.texts)


def test_every_one_of_sixty_can_be_reached_and_removed():
    names = [f"Guest {number}" for number in range(58)]
    party = HostedRig.hosting(*names, rules={"entrants": 60})
    last = f"Kick {party.seat(names[-1]).player}"
    party.wheel(control(party, "entrants").centre, -40)
    party.click(control(party, last).centre).wait(1).keys("enter")
    assert party.seat(names[-1]) is None
    assert party.says("58 of 60 registered")


def test_the_host_removes_a_player_at_another_table():
    party = HostedRig.hosting(*GUESTS, rules=FIELD).click("Start with 8").keys("w")
    other = next(s for s in party.view.entrants if s.table != party.seat("Ann").table)
    party.click(control(party, f"Ban {other.player}").centre)
    assert party.says("They fold, and are out of the tournament.")
    party.wait(1).keys("enter").wait(300)
    assert other.out
    assert party.says("Out, 8th")


def test_a_guest_sees_the_room_without_the_controls_and_can_step_out_and_back():
    party = HostedRig.visiting(*GUESTS[:2], rules=FIELD | {"reentries": 1})
    assert {"3 of 18 registered", "You are registered", "1 each"} <= set(party.texts)
    assert not {"Kick", "Add a bot", "Start with 3"} & set(party.texts)
    assert party.click("Watch instead").seat("Ann") is None
    assert party.click("Register").seat("Ann")


def test_the_controls_pass_to_a_guest_while_the_host_is_gone():
    party = HostedRig.visiting("Maya", rules=FIELD).arrive(*GUESTS[1:])
    party.ask("Maya", msg.StartGame(False)).ask("Maya", msg.Pause(True)).drop("Maya").keys("w")
    assert "Kick" not in party.texts
    assert {"Kick", "Resume"} <= set(party.wait(ABSENCE_MS / 1000).texts)


@pytest.mark.parametrize(
    ("late_levels", "status", "button"),
    [
        (None, "Registration open", "Register"),
        (2, "Late registration open", "Register late"),
        (0, "Registration closed", "Watch"),
    ],
)
def test_a_tournament_that_is_found_is_entered_or_else_watched(late_levels, status, button):
    party = HostedRig(remote_table=RemoteTable("", "Ann"))
    party.serve(TableRules(entrants=18, late_levels=late_levels or 0)).arrive(*GUESTS)
    if late_levels is not None:
        party.ask("Maya", msg.StartGame(False))
    assert {"Maya’s tournament", "7 of 18 entered", status} <= set(party.announce().begin().texts)
    view = party.click(button).wait(1).game.view
    assert (view.entrant(view.player) is None) == (button == "Watch")
    assert bool(view.seats) == (late_levels is not None)

"""The first screen and the roster, with a bot's file among the opponents."""

from sixmax_bots.roster.specs import STYLES
from sixmax_shared.config.setup import Hosting, Setup
from sixmax_shared.rules.table_rules import TableRules
from tests.helpers.hosted_app import HostedRig

FILE = "/home/ann/poker/shark/bot.py"


def first_screen():
    return HostedRig(Setup("", (FILE,), TableRules(seats=2))).begin()


def test_a_file_is_listed_by_its_title_and_started_by_its_path():
    party = first_screen()
    party.move(party.where("shark"))
    assert "A bot of your own." in party.texts
    assert not any("/home" in text for text in party.texts)
    assert party.keys(*"Ann", "enter").started[0].bots == (FILE,)


def test_a_file_stays_on_offer_after_it_is_changed_for_a_style():
    party = first_screen().click("shark").click("Safe").keys("enter")
    party.click("Safe").click("shark").keys("enter", "enter")
    assert party.started[0].bots == (FILE,)


def test_a_host_is_offered_only_the_styles_that_a_server_would_seat():
    party = HostedRig(Setup("Ann", (FILE,), hosting=Hosting())).begin()
    for style in STYLES:
        party.click(style.capitalize())
    assert "Safe" in party.texts

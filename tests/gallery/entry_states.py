"""Setting up, waiting for and joining a tournament of many tables."""

from sixmax_bots.roster.characters import LINEUPS
from sixmax_client.connection.found import FoundTable
from sixmax_shared.config.entrants import with_entrants
from sixmax_shared.config.setup import Hosting, SavedGame, Setup
from sixmax_shared.protocol import messages as msg
from sixmax_shared.protocol.addresses import RemoteTable
from sixmax_shared.rules.blinds import Blinds
from sixmax_shared.rules.table_rules import TableRules
from tests.gallery.states import LONG, named_states
from tests.helpers.hosted_app import HostedRig

_EVERY_RULE = {
    "entrants": 60,
    "game": "draw",
    "tiebreak": "suit",
    "stack": 4_500_000,
    "level_ms": 1_500_000,
    "late_levels": 11,
    "reentries": 10,
    "break_levels": 3,
    "break_ms": 750_000,
    "prizes": (30.0, 20.0, 14.0, 10.5, 7.5, 5.5, 4.5, 4.5, 3.5),
}
_FRIENDS = "Maya", "Bo", "Kit", "Lena", "Sam", "Noor", "Jo"


def _alone(options):
    party = HostedRig(Setup("", LINEUPS["normal"]), **options).begin()
    return party.keys(*"Robin").click("Many tables")


def _largest(party):
    slider = next(each for each in party.frame().controls if each.key == "field")
    return party.click((slider.rect.right - 1, slider.rect.cy))


def entry_alone(options):
    return _alone(options)


def entry_that_will_not_fit(options):
    party = _largest(_alone(options)).click("No re-entry").click("No breaks")
    party.free_mb = 1000
    return party.keys("enter")


def entry_opponents(options):
    return _alone(options).click("The 17 opponents…")


def entry_opponents_of_sixty(options):
    return _largest(_alone(options)).click("The 59 opponents…").click("Hard")


def entry_to_resume(options):
    setup = Setup("Robin", ("average",) * 17, with_entrants(TableRules(), 18))
    saved = SavedGame("a", setup, 140, 4250, left=11, entered=18, place=3)
    return HostedRig(saved=[saved], **options).begin().keys(*"Robin")


def entry_host_form(options):
    party = HostedRig(Setup("", hosting=Hosting()), **options).begin()
    return party.keys(*"Robin").click("Many tables")


def entry_host_form_from_a_file(options):
    setup = Setup("", ("safe",) * 12, TableRules(**_EVERY_RULE), hosting=Hosting())
    return HostedRig(setup, **options).begin().keys(*"Robin")


def entry_waiting_room(options):
    rules = {"entrants": 18, "suggest_prizes": True, "reentries": 1, "break_levels": 6}
    party = HostedRig.hosting(*_FRIENDS[:4], name="Robin", rules=rules, **options)
    return party.drop("Bo").click("Add a bot").arrive("Sam", watch=True)


def entry_waiting_with_every_rule(options):
    others = *LONG[1:], *(f"Guest {number}" for number in range(45))
    party = HostedRig.hosting(*others, name=LONG[0], rules=_EVERY_RULE, **options)
    return party.drop(LONG[1]).drop(LONG[3]).arrive(*_FRIENDS, watch=True)


def entry_waiting_as_a_watcher(options):
    rules = {"entrants": 60, "suggest_prizes": True, "late_levels": 0}
    return HostedRig.visiting(*LONG, *_FRIENDS, name="Robin", watch=True, rules=rules, **options)


def entry_players_sheet(options):
    party = HostedRig.hosting(*LONG[1:], *_FRIENDS, name=LONG[0], rules=_EVERY_RULE, **options)
    return party.click("Start with 13").drop(LONG[2]).ask(LONG[1], msg.Leave()).wait(9).keys("w")


def entry_join_form(options):
    party = HostedRig(remote_table=RemoteTable("", "Robin"), **options)
    blinds = Blinds(125_000, 250_000)
    party.found += [
        FoundTable(
            f"ws://192.0.2.3{free}:4061",
            "attic",
            host is None,
            msg.TableInfo(1, host, "holdem", "tournament", blinds, 6, 0, free, started, *field),
        )
        for host, free, started, *field in (
            ("Maya", 6, True, 18, 11),
            (LONG[0], 2, False, 60, 58),
            (None, 0, True, 18, 11),
        )
    ]
    return party.begin()


ENTRY_STATES = named_states(globals())

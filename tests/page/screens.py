"""Every screen of the page. Each function plays a game, and yields a name and a tab at each."""

from sixmax_shared.protocol import messages as msg
from sixmax_shared.rules.actions import CALL, STAND_PAT, Action
from sixmax_shared.rules.blinds import Blinds
from tests.helpers.served_room import until
from tests.page.served_game import served_game
from tests.page.served_tournament import served_tournament

LONG = [
    "Bartholomew Featherstonehaugh II",
    "WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW",
    "Jo",
    "عبد الرحمن بن عبد العزيز",
    "山田太郎と仲間たち",
]


async def joining(phones):
    async with served_game(people=6, password="kitchen") as game:
        phone = await phones.open(game.port)
        await phone.says("6 seats free")
        yield "join", phone
        await phone["#password"].fill("garden")
        await phone["#name"].fill("Maximiliana Wolfeschlegelstein")
        await phone.tap("Sit down")
        await phone.says("not the password")
        yield "join-refused", phone
        await phone["#password"].fill("kitchen")
        await phone.tap("Sit down")
        await phone.says("Waiting for 5")
        for name in LONG[:2]:
            game.join(name, password="kitchen")
        await phone.says("Waiting for 3")
        yield "waiting", phone
        television = await phones.open(game.port, "tv")
        await television["#password"].fill("kitchen")
        await television.tap("Show the table")
        await television.says("Scan to join")
        yield "tv-waiting", television
        await phone.tap("Menu")
        yield "host-players", phone
        await phones.open(game.port, beside=phone)
        await phone.says("another tab")
        yield "replaced", phone


async def holdem(phones):
    options = {"people": 6, "stack": 150_000, "blinds": (Blinds(500, 1000, 100),)}
    async with served_game(*LONG, prizes=(50.0, 30.0, 20.0), **options) as game:
        phone = await phones.open(game.port)
        await phone.sit("Maximiliana Wolfeschlegelstein")
        television = await phones.open(game.port, "tv")
        game.play_to_page()
        await phone.tap("Call")
        await until(lambda: game.to_act in game.players)
        game.play_to_page(lambda legal: CALL if legal.high_bet else Action("raise", 12_500))
        await phone.has_turn()
        yield "turn", phone
        yield "tv-hand", television
        await phone.drag("[data-chips=raise]", "#board", let_go=False)
        await phone.says("Raise to 87,500", ".tip")
        yield "dragging-chips", phone
        await phone.finger("touchCancel")
        await phone.drag("#hand button", "#muck", let_go=False)
        await phone.says("Fold", ".tip")
        yield "dragging-cards", phone
        await phone.finger("touchCancel")
        await phone.tap("Fold")
        yield "confirm", phone
        await phone.tap("Cancel", "Call")
        await until(lambda: game.to_act in game.players)
        game.ask(LONG[0], msg.Chat("<b>Nice</b> call, " + "really " * 12))
        await phone.says("Chat 1")
        yield "pre-actions", phone
        await phone.tap("Menu")
        for tab in ("Players", "Log", "Chat", "Options"):
            await phone["#tabs"].get_by_text(tab).tap()
            yield tab.lower(), phone
        await phone["#sheet"].get_by_text("face down").tap()
        await phone["#sheet"].get_by_text("Four-colour").tap()
        await phone.tap("Close")
        yield "face-down", phone
        await phone.page.context.set_offline(True)
        await phone.says("You are offline")
        yield "offline", phone


async def six_all_in(phones):
    options = {"people": 6, "format": "cash", "stack": 150_000, "speed": "normal"}
    async with served_game(blinds=(Blinds(500, 1000),), **options) as game:
        phone = await phones.open(game.port)
        await phone.sit("Maximiliana Wolfeschlegelstein")
        for at, name in enumerate(LONG):
            game.join(name, buy_in=100_000 + 37_775 * at)
        television = await phones.open(game.port, "tv")

        async def wait_for(reached):
            while not reached():
                if not (turn := game.view.turn):
                    game.wait(50)
                elif game.to_act in game.players:
                    game.act(game.view.turn.legal.all_in)
                else:
                    await phone.has_turn()
                    await phone["#actions button"].last.tap()
                    await phone.confirm()
                    await until(lambda turn=turn: game.view.turn is not turn)

        await wait_for(lambda: len(game.view.actions) == 6)
        await phone.says("Pot " + f"{game.view.total_pot:,}")
        yield "all-in-bets", phone
        await wait_for(lambda: len(game.view.board) == 4)
        await phone.says("side", "#pot")
        yield "all-in-pots", phone
        yield "tv-all-in", television
        await wait_for(lambda: len(game.view.awards) == 2)
        await phone.says("from side", "#pot")
        yield "all-in-award", phone
        await phone.tap("Menu", "End the game")
        await phone.confirm()
        await until(lambda: game.view.last_hand_called)
        await phone.tap("Close")
        await wait_for(lambda: game.view.finished)
        await phone.says("Game over")
        yield "results-cash", phone
        yield "tv-results", television
        await phone.tap("Menu", "Ledger")
        yield "ledger", phone
        await phone["#tabs"].get_by_text("Hands").tap()
        await phone["summary"].tap()
        yield "hands", phone


async def draw(phones):
    async with served_game(*LONG, people=6, game="draw", rebuys=1, speed="normal") as game:
        phone = await phones.open(game.port)
        await phone.sit("Maximiliana Wolfeschlegelstein")

        async def wait_for(reached):
            while not reached():
                if not (turn := game.view.turn):
                    game.wait(50)
                elif game.to_act in game.players:
                    bet = CALL if game.view.street == "predraw" else turn.legal.all_in
                    game.act(STAND_PAT if turn.draw else bet)
                else:
                    await phone.has_turn()
                    if game.view.street == "predraw":
                        await phone["#actions button"].nth(1).tap()
                    else:
                        await phone.tap("Discard" if turn.draw else "all in")
                        if not turn.draw:
                            await phone.confirm()
                    await until(lambda turn=turn: game.view.turn is not turn)

        await wait_for(lambda: (t := game.view.turn) and t.draw and game.to_act not in game.players)
        await phone.has_turn()
        for at in (0, 1):
            await phone["#hand button"].nth(at).tap()
        yield "draw", phone
        await wait_for(lambda: game.view.awards)
        await phone.says(" with ", "#upper")
        yield "draw-showdown", phone
        game.wait(4000)
        await phone.says("Out of chips")
        yield "rebuy", phone
        game.wait(40_000)
        await phone.says("Game over")
        yield "results", phone


async def many_tables(phones):
    me = "Maximiliana Wolfeschlegelstein"
    blinds = (Blinds(500, 1000, 100), Blinds(1000, 2000, 200))
    rules = {"stack": 150_000, "blinds": blinds, "late_levels": 1, "break_levels": 1}
    async with served_tournament(18, **rules) as game:
        phone = await phones.open(game.port)
        await phone.sit(me)
        game.enter(16, LONG)
        television = await phones.open(game.port, "tv")
        await phone.says("17 of 18 entered", "#cover")
        yield "field-waiting", phone
        await television.says("17 of 18")
        yield "tv-field-waiting", television
        await phone.tap("Start now")
        await phone.says("You are at table", "#banner")
        await phone["#banner"].tap()
        game.play_to_turn_of(me)
        await phone.has_turn()
        yield "field-turn", phone
        await television.says("17 of 17 left")
        yield "tv-field-late", television
        game.enter(1)
        game.play_down_to(14, spared=me)
        await phone.tap("Lobby")
        await phone.says(f"{len(game.field.left)} of 18 left", "#sheet")
        yield "field-lobby", phone
        await phone.tap("Close")
        game.play_until(lambda: game.field.break_until, ms=5000)
        game.play_until(lambda: not game.table_of(me).in_hand)
        await phone.says("Then 1,000/2,000", "#cover")
        yield "field-break", phone
        await television.says("Break", ".timer")
        yield "tv-field-18", television
        await phone.tap("End break")
        await phone.says("Level 2", "#level")
        game.play_down_to(6, spared=me)
        game.play_until(lambda: game.field.final_table)
        await phone.says("The final table", "#banner")
        yield "field-final-table", phone
        await television["#banner"].tap()
        game.play_to_turn_of(me)
        await television.says("Pot", "#pot")
        yield "tv-final-table", television


async def sixty_entrants(phones):
    async with served_tournament(60, reentries=1) as game:
        game.enter(59, LONG)
        television = await phones.open(game.port, "tv")
        phone = await phones.open(game.port)
        await phone.sit("Pia")
        game.knock_out("Pia")
        await phone.says("You can re-enter")
        yield "field-out", phone
        await phone.tap("Watch a table")
        yield "field-tables", phone
        for name, turn_ms in (("standings", 0), ("seating", 12_000)):
            await television.page.evaluate(f"() => {{ Date.now = () => {turn_ms} }}")
            await television[f"[aria-label={name.title()}]"].wait_for()
            yield f"tv-60-{name}", television
        await phone.tap("Close")
        game.play_until(lambda: game.view.finished, shoves=lambda seat: True)
        await phone.says("60 played", "#cover")
        yield "field-results", phone
        await television.says("The winner")
        yield "tv-60-results", television


async def seven_entrants(phones):
    async with served_tournament(7, prizes=(30.0, 25.0, 20.0, 12.5, 7.5, 5.0)) as game:
        game.enter(6, LONG)
        television = await phones.open(game.port, "tv")
        await television.says("6 of 7")
        game.enter(1)
        await television.says("hand for hand", ".timer")
        await television.says("7 players are left, and 6 are paid", "#banner")
        await television["#banner"].tap()
        yield "tv-7", television


SCREENS = joining, holdem, six_all_in, draw, many_tables, sixty_entrants, seven_entrants

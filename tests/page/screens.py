"""Every screen of the page. Each function plays a game, and yields a name and a tab at each."""

from sixmax_shared.protocol import messages as msg
from sixmax_shared.rules.actions import CALL, STAND_PAT, Action
from sixmax_shared.rules.blinds import Blinds
from tests.helpers.served_room import until
from tests.page.served_game import served_game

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


SCREENS = joining, holdem, six_all_in, draw

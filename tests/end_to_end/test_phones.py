"""A phone at a real host's table, beside the text table and bots."""

from itertools import count

from playwright.async_api import expect

from tests.helpers.programs import json_lines
from tests.page.browser import HOST

OPTIONS = ("--bind", "127.0.0.1", "--address", HOST, "--speed", "instant")
SHORT_GAME = "stack = 200\nblinds = [[25, 50]]\n"


async def all_in(phone, by_drag):
    if by_drag:
        await phone.drag("[data-chips=stack]", "#board")
    else:
        if await phone.button("All in").count():
            await phone.tap("All in")
        await phone["#actions .big"].last.tap()
    if await phone["#upper .gold"].count():  # Against a shorter stack it is only a call.
        await phone.confirm()


async def play_out(phone):
    """Goes all in at every turn, by a drag and by the buttons in turn."""
    ready = "#actions .red[aria-disabled=false], #table.over"
    for turn in count():
        await expect(phone[ready]).to_be_attached()
        if await phone["#table.over"].count():
            return
        await all_in(phone, by_drag=turn % 2 == 0)


async def test_a_whole_game_outlasts_a_killed_host_and_is_reviewed(phones, sixmax, tmp_path):
    command = ("host", "--name", "Ann", "--text", "--port", "0", *OPTIONS)
    table = SHORT_GAME + 'seats = 4\nbots = ["caller", "caller"]'
    ann = sixmax("ann", *command, table=table).type(*["call"] * 2000)
    phone = await phones.open(ann.says(rf"http://{HOST}:(\d+)/")[1])
    await phone.sit("Pia")
    await phone.has_turn()
    cards = await phone.cards()

    await phone.page.reload()
    await phone.has_turn()
    await phone.page.context.set_offline(True)
    await phone.says("You are offline")
    await phone.page.context.set_offline(False)
    await phone.has_turn()
    ann.kill()
    await phone.says("Your seat is kept", "#notice")
    await phone.says("The host ", "#notice")
    ann = sixmax("ann", *command).type(*["call"] * 2000)
    await phone.has_turn()
    assert await phone.cards() == cards

    await phone.tap("Call|Check")
    await play_out(phone)
    ann.says(r"wins? the game")
    await phone.says("Ann", ".results")
    assert "Seal broken" not in await phone["#level"].inner_text()
    async with phone.page.expect_download() as download:
        await phone.tap("Download hands")
    await (file := await download.value).save_as(path := tmp_path / file.suggested_filename)
    assert {hand["ok"] for hand in json_lines("verify", path)} == {True}
    assert json_lines("review", path)[0]["played"].startswith(("call", "check"))


async def test_a_hand_of_draw_beside_the_text_table_and_a_bot(phones, sixmax):
    table = 'game = "draw"\nseats = 3\nbots = ["caller"]'
    server = sixmax("server", "serve", "--humans", "2", "--port", "0", *OPTIONS, table=table)
    port = server.says(r"://[^:]+:(\d+)")[1]
    bob = sixmax("bob", "join", f"127.0.0.1:{port}", "--name", "Bob", "--text")
    bob.type(*["call", "stand"] * 10)
    phone = await phones.open(port)
    await phone.sit("Pia")
    await phone.has_turn()
    await phone.tap("Call|Check")
    await phone.says("Your draw")
    await phone.has_turn()
    before = await phone.cards()
    await phone.drag("#hand button", "#muck")
    await phone["#hand button"].last.tap()
    await phone.tap("Discard 2 cards")
    bob.says("Pia draws 2 cards")
    await expect(phone["#actions .blue"]).to_have_text("Bet 45")
    await phone.has_turn()
    assert set(await phone.cards()) & set(before) == set(before[1:4])
    await phone.drag("[data-chips=raise]", "#board")
    bob.says(r"Pia bets 45(.|\n)*(wins?|split) 195")


async def test_a_rematch_keeps_phones_and_the_television(phones, sixmax):
    table = "seats = 2\nstack = 20\nblinds = [[20, 20]]"  # The blinds play the game by themselves.
    server = sixmax("server", "serve", "--humans", "2", "--port", "0", *OPTIONS, table=table)
    port = server.says(r"://[^:]+:(\d+)")[1]
    television, ann, bob = [await phones.open(port, path) for path in ("tv", "", "")]
    await television.says("Scan to join")
    await ann.sit("Ann")
    await bob.sit("Bob")
    await bob.tap("Ask for a rematch")
    await ann.says("Bob would play again.")
    game = "JSON.parse(localStorage['sixmax.hands.Bob']).map(([id]) => id.split('/')[0])"
    [first] = set(await bob.page.evaluate(game))
    await television.page.evaluate("document.querySelector('.results').remove()")
    await ann.tap("Rematch")
    await expect(ann["#upper"]).not_to_contain_text("would play again")
    await bob.says("A rematch keeps")
    assert len(set(await bob.page.evaluate(game)) - {first}) == 1
    await television.says(" wins", ".results")
    server.kill()
    await television.says("The host has closed the table.")

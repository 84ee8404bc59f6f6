"""A phone and a television in a tournament of many tables."""

import pytest
from playwright.async_api import expect

from sixmax_shared.protocol import messages as msg
from sixmax_shared.rules import events as ev
from tests.helpers.served_room import until
from tests.page.served_tournament import served_tournament

pytestmark = pytest.mark.slow


async def shows_table(phone, view):
    names = phone["#seats .who bdi"]
    await expect(names).to_have_count(len(view.seats))
    for seat in view.seats.values():
        await expect(names.get_by_text(seat.name, exact=True)).to_be_visible()


async def test_a_phone_that_slept_through_its_move_is_told_and_plays_on_at_the_new_table(phones):
    async with served_tournament(8) as game:
        game.enter(7)
        phone = await phones.open(game.port)
        await phone.says("7 of 8 entered")
        await phone.sit("Pia")
        await shows_table(phone, game.table_of("Pia"))
        await phone["#banner"].tap()
        await phone.page.context.set_offline(True)
        await phone.says("You are offline")
        game.play_down_to(6, spared="Pia")
        game.play_until(lambda: game.field.final_table)
        await phone.page.context.set_offline(False)
        await phone.says(f"You have seat {game.entrant('Pia').number + 1}", "#banner")
        await until(lambda: not game.entrant("Pia").away)
        game.play_to_turn_of("Pia")
        await phone.has_turn()
        view = game.table_of("Pia")
        await shows_table(phone, view)
        held = view.seat_of(game.entrant("Pia").player).cards
        assert sorted(await phone.cards()) == sorted(map(str, held))
        await expect(phone["#board .card"]).to_have_count(len(view.board))
        move, _ = await game.move(phone.tap("Call|Check"))
        assert move in ("call", "check")
        await expect(phone["#level .alarm"]).to_have_count(0)


async def test_a_late_entrant_goes_out_watches_another_table_and_re_enters(phones):
    async with served_tournament(18, reentries=1) as game:
        game.enter(14)
        game.ask("Ann", msg.StartGame(fill=False))
        phone = await phones.open(game.port)
        await phone.says("14 of 18 entered · Registration is still open")
        await phone["#name"].fill("Pia")
        await phone.tap("Register late")
        await phone.says("You are dealt in", "#upper")
        await phone.says(f"You are at table {game.entrant('Pia').table}", "#banner")
        game.knock_out("Pia")
        await phone.says(f"You are out, {game.entrant('Pia').place}th of 15 so far")
        await expect(phone["#hand .card"]).to_have_count(0)
        await phone.tap("Watch a table")
        shown = await game.next_event(ev.TableShown, phone.tap("Watch table"))
        await shows_table(phone, game.room.table.tables[shown.table].view)
        await expect(phone["#table [data-card]"]).to_have_count(0)
        await phone.page.reload()
        await game.next_event(ev.Registered, phone.tap("Re-enter"))
        await shows_table(phone, game.table_of("Pia"))
        await phone.says("1,500", "#seats .me")


async def test_the_host_skips_to_the_result_once_no_person_is_left(phones):
    async with served_tournament(7, bots=6) as game:
        phone = await phones.open(game.port)
        await phone.sit("Pia")
        game.enter(6, bot="mine")
        game.knock_out("Pia")
        await phone.tap("Skip to result")
        await game.next_event(ev.SkippedToResult, phone.confirm())
        await phone.says("Skipping to the result", "#upper")


async def test_a_television_lists_everyone_and_at_the_final_table_shows_no_hidden_card(phones):
    async with served_tournament(8) as game:
        game.enter(8, ["<b>Ed</b>"])
        television = await phones.open(game.port, "tv", size=(1280, 720))
        tables = television[".seating ul"]
        for at, seats in enumerate(game.field.tables.values()):
            await expect(tables.nth(at).locator("bdi")).to_have_text([s.name for s in seats])
        await expect(television[".ranking li"]).to_have_count(8)
        game.play_down_to(6, spared="Ann")
        game.play_until(lambda: game.field.final_table and game.table_of("Ann").turn)
        await shows_table(television, game.table_of("Ann"))
        await expect(television["#seats .card.back"]).to_have_count(2 * len(game.field.left))
        await expect(television["[data-card]"]).to_have_count(0)


async def test_a_page_that_cannot_fetch_the_tournament_says_so_and_a_reload_mends_it(phones):
    async with served_tournament(7) as game:
        phone = await phones.open(game.port)
        await phone.page.route("**/tournament/lobby.js", lambda route: route.abort(), times=1)
        await phone.sit("Pia")
        await phone.says("did not load", "#notice")
        await phone.page.reload()
        await phone.says("1 of 7 entered", "#cover")
        assert [seat.name for seat in game.view.entrants] == ["Pia"]

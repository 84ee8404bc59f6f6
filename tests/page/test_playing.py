import pytest
from playwright.async_api import expect

from sixmax_shared.protocol import messages as msg
from sixmax_shared.rules import events as ev
from sixmax_shared.rules.actions import CALL, CHECK, FOLD, Action
from tests.helpers.served_room import until
from tests.page.served_game import heads_up

pytestmark = pytest.mark.slow


def held(game):
    [pia] = (seat for seat in game.view.seats.values() if seat.name == "Pia")
    return {str(card) for card in pia.cards}


async def test_chips_and_cards_are_dragged(phones):
    async with heads_up(phones) as (game, phone):
        assert await phone.page.evaluate("isSecureContext") is False
        assert set(await phone.cards()) == held(game)
        assert await game.move(phone.drag("[data-chips=call]", "#board")) == ("call", 20)
        game.act(CHECK)
        game.act(Action("raise", 20))
        await phone.has_turn()
        # One oversized chip is a call, as at a real table.
        assert await game.move(phone.drag("[data-chips='25']", "#board")) == ("call", 20)
        game.act(CHECK)
        await phone.has_turn()
        felt = await phone.centre("#board")
        assert await game.move(phone.touch(*felt, times=2)) == ("check", 0)
        game.act(CHECK)
        await phone.has_turn()
        await phone["[data-chips='100']"].tap()
        await phone["[data-chips='25']"].tap()
        assert await game.move(phone.drag("[data-chips=raise]", "#board")) == ("bet", 185)
        game.act(Action("raise", 400))
        await phone.has_turn()
        assert await game.move(phone.drag("#hand button", "#muck")) == ("fold", 185)


async def test_a_slip_of_the_finger_never_folds_or_goes_all_in(phones):
    async with heads_up(phones) as (game, phone):
        before = game.view.turn
        await phone.drag("#hand button", (10, -50))
        await phone.drag("#hand button", "#muck", let_go=False)
        await phone.finger("touchCancel")
        await phone.drag("[data-chips=stack]", "#board")
        await phone.says("Put all your chips in?")
        await phone.tap("Cancel")
        fold = await phone.centre("#actions .red")
        await phone.touch(*fold, times=3)
        await phone.says("Fold this hand?")
        await phone.tap("Cancel", "All in")
        for _ in range(3):
            await phone["#actions .blue"].tap()
        await game.hears(phone)
        assert game.view.turn is before
        assert await game.move(phone.confirm()) == ("raise", 1510)


async def test_a_press_that_began_before_the_turn_does_nothing(phones):
    async with heads_up(phones) as (game, phone):
        await game.move(phone.tap("Call"))
        await expect(phone.button("Sit out")).to_be_visible()
        x, y = await phone.centre("#actions")
        await phone.finger("touchStart", x, y)
        game.act(Action("raise", 600))
        await phone.has_turn()
        await phone.finger("touchEnd")
        await game.hears(phone)
        assert game.to_act == "Pia"


async def test_a_size_is_set_exactly(phones):
    async with heads_up(phones) as (game, phone):
        button, field = phone["#actions .blue"], phone.page.get_by_label("Amount", exact=True)
        await expect(button).to_have_text("Raise to 50")
        for step, size in [
            ("Min", 40),
            ("3×", 60),
            ("More", 80),
            ("Less", 60),
            ("½", 40),
            ("Pot", 60),
        ]:
            await phone.tap(step)
            await expect(button).to_have_text(f"Raise to {size}")
        for typed in ("1,234", "1 234", "1.234"):
            await field.fill(typed)
            await expect(button).to_have_text("Raise to 1,234")
        for typed in ("39", "12.5", "1511", ""):
            await field.fill(typed)
            await button.tap()
            await phone.says("Choose a whole number from 40 to 1,510.", "#notice")
        await phone.tap("Pot")
        await field.tap()
        await phone.page.keyboard.type("137")
        assert await game.move(button.tap()) == ("raise", 137)


async def test_a_check_lapses_at_a_bet_and_check_fold_stands(phones):
    async with heads_up(phones) as (game, phone):
        await game.move(phone.tap("Call"))
        game.act(CHECK)
        await phone["#actions button"].nth(1).tap()
        await expect(phone["#actions [aria-pressed=true]"]).to_have_text("Check")
        game.act(Action("raise", 50))
        await phone.has_turn()
        assert await game.move(phone.tap("Call 50")) == ("call", 50)
        await phone.tap("Check.fold")
        await phone.confirm()
        await expect(phone["#actions [aria-pressed=true]"]).to_have_text("Check/fold")
        game.act(Action("raise", 50))
        await until(lambda: game.events(ev.Acted)[-1].move == "fold")


async def test_discards_are_tapped_or_dragged(phones):
    async with heads_up(phones, game="draw") as (game, phone):
        cards = await phone.cards()
        await game.move(phone.tap("Call"))
        game.play_to_page()
        await phone.has_turn()
        for at in (4, 3, 3):
            await phone["#hand button"].nth(at).tap()
        await phone.drag("#hand button", "#muck")
        discarded = await game.next_event(ev.Discarded, phone.tap("Discard 2 cards"))
        assert set(map(str, discarded.cards)) == {cards[0], cards[4]}
        game.act(Action("raise", 20))
        await phone.has_turn()
        assert set(await phone.cards()) == held(game)
        await phone.drag("#hand button", "#muck")  # One card never folds the hand.
        await game.hears(phone)
        assert await game.move(phone.drag(".me .plate", "#muck")) == ("fold", 0)


async def test_the_chosen_discards_go_as_time_runs_out(phones):
    async with heads_up(phones, game="draw") as (game, phone):
        await game.move(phone.tap("Call"))
        game.play_to_page()
        await phone.has_turn()
        await phone["#hand button"].first.tap()
        game.wait(45_000)
        game.ask("Tom", msg.Chat("Hurry"))  # Any message tells the page the time.
        await phone.says("Time bank")
        game.wait(14_000)
        game.ask("Tom", msg.Chat("Hurry"))
        await until(lambda: len(game.events(ev.Discarded)) == 2)
        assert len(game.events(ev.Discarded)[-1].cards) == 1


async def test_cards_stay_face_down_until_they_are_held(phones):
    async with heads_up(phones) as (game, phone):
        await phone.tap("Menu", "Options")
        await phone.page.get_by_label("face down").tap()
        await phone.page.reload()
        await phone.has_turn()
        await game.move(phone.tap("Call"))
        game.act(FOLD)
        await phone.says("Hand 3", "#level")
        await phone.tap("Menu", "Log")
        await phone.says("Your cards face down.", "#sheet")
        html = await phone.page.content()
        assert not any(sign in html for sign in ("data-card", " of spades", "You hold"))
        await phone.tap("Close")
        await phone.finger("touchStart", *await phone.centre("#hand button"))
        await expect(phone["#hand [data-card]"]).to_have_count(2)
        assert set(await phone.cards()) == held(game)
        await phone.finger("touchEnd")
        await game.hears(phone)
        assert await phone.cards() == []


async def test_a_card_that_was_not_sealed_raises_the_alarm(phones):
    async with heads_up(phones) as (game, phone):
        await phone.says("Hand ", "#level")
        card = min(held(game))
        other = next(each for each in ("As", "Ks", "Qs") if each not in held(game))
        await phone.intercept(from_server=lambda text: text.replace(f'"{card}"', f'"{other}"'))
        await phone.says("is not the card that was sealed", "#notice")
        await phone.says("Seal broken", "#level")


async def test_it_plays_by_keyboard_and_is_told_to_a_screen_reader(phones):
    async with heads_up(phones, touch=False) as (game, phone):
        keys, spoken = phone.page.keyboard, phone.page.get_by_role("log")
        await expect(spoken).to_contain_text("Your turn. 10 to call. Pot 30. You hold ")
        await keys.type("75")
        assert await game.move(keys.press("Enter")) == ("raise", 75)
        game.act(CALL)
        game.act(CHECK)
        await phone.has_turn()
        await expect(spoken).to_contain_text(f"Flop: {game.view.board[0].name}")
        await keys.press("f")
        await phone.says("You can check for free.")
        await keys.press("Escape")
        assert await game.move(keys.press("c")) == ("check", 0)
        game.act(CHECK)
        await phone.has_turn()
        for _ in range(30):
            await keys.press("Tab")
            if await phone["#actions .blue:focus"].count():
                break
        assert await game.move(keys.press("Enter")) == ("bet", 113)  # 3/4 of the pot.
        await keys.press("/")
        await keys.type("fold, can you?")
        assert (await game.next_event(ev.Said, keys.press("Enter"))).text == "fold, can you?"


async def test_a_turn_sounds_and_vibrates(phones):
    async with heads_up(phones) as (game, phone):
        await game.move(phone.tap("Call"))
        await phone.page.evaluate(
            """() => {
                window.heard = new Set();
                navigator.vibrate = () => heard.add("vibration");
                OscillatorNode.prototype.start = () => heard.add("sound");
                OscillatorNode.prototype.stop = () => {};
            }"""
        )
        game.act(Action("raise", 60))
        await phone.has_turn()
        assert sorted(await phone.page.evaluate("[...heard]")) == ["sound", "vibration"]


async def test_words_and_a_top_up_that_are_being_typed_never_become_a_move(phones):
    async with heads_up(phones, touch=False, format="cash") as (game, phone):
        keys = phone.page.keyboard
        await game.move(keys.press("c"))
        await keys.press("/")
        game.act(Action("raise", 60))
        await phone.has_turn()
        await keys.type("nice fold")
        assert (await game.next_event(ev.Said, keys.press("Enter"))).text == "nice fold"
        await keys.press("Escape")
        await game.move(keys.press("c"))
        await phone.button("Add chips").click()
        await phone.page.get_by_label("Amount", exact=True).fill("5")
        game.act(CHECK)
        await phone.has_turn()
        await keys.type("0")
        assert (await game.next_event(ev.ChipsOrdered, keys.press("Enter"))).amount == 50
        await game.hears(phone)
        assert game.to_act == "Pia"


async def test_a_screen_readers_click_needs_no_press(phones):
    async with heads_up(phones) as (game, phone):
        click = phone["#actions .green"].dispatch_event("click", {"detail": 1})
        assert await game.move(click) == ("call", 20)

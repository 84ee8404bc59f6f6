// Checks the deal against the sealed deck.

import {handSteps} from "./hand_steps.js";
import {check, Fault, SealedDeck, UNSEALED} from "./sealed_deck.js";
import {TableView} from "./view.js";
import {amount} from "./words.js";

const PLAY = new Set(
	`posted hole_dealt turn_started acted bet_returned bets_collected board_dealt draw_started
  discarded reshuffled drew shown mucked pot_awarded hand_ended`.split(/\s+/),
);
const WARNING = "The server is faulty or is cheating: do not trust this game.";
const UNEXPECTED = "the server sent an event that the rules do not allow there";

export class SealCheck {
	#sealed = false;
	#alarmed = false;
	#game = "";
	#view = new TableView();
	/** @type {ReturnType<typeof follower> | null} */ #follow = null;

	/** What is wrong, for the first such event of a hand. @param {wire.TableEvent} event */
	alarm(event) {
		const {hand} = this.#view;
		let fault = null;
		if (event.type === "table_opened") this.#game ||= event.rules.game;
		this.#sealed ||= event.type === "table_opened" ? event.sealed : event.type === "deck_sealed";
		try {
			if (this.#sealed && !this.#alarmed) this.#check(event);
		} catch (error) {
			fault = (error instanceof Fault && error.message) || `${UNEXPECTED} (${event.type})`;
			this.#alarmed = true;
		}
		if (event.type === "hand_started" || event.type === "table_shown") {
			this.#view = new TableView();
			this.#view.apply({n: 0, at: 0, event});
			this.#follow = null;
			this.#alarmed = false;
		}
		if (!fault) return null;
		return `${hand ? `In hand ${amount(hand.hand)}` : "Before the first hand"}, ${fault}. ${WARNING}`;
	}

	/** @param {wire.TableEvent} event */
	#check(event) {
		const {hand, inHand, seats} = this.#view;
		if (["hand_started", "game_ended", "button_drawn"].includes(event.type)) {
			check(!inHand, "play was broken off");
		} else if (event.type === "table_shown") {
			check(
				!(inHand && this.#view.seatOf(event.player)),
				"you were moved before your hand was over",
			);
		} else if (event.type === "deck_sealed") {
			check(!this.#follow, "the deck was sealed again");
			const seated = seats.size === hand?.players.length && seats.has(hand.big_blind_seat);
			const ours = seated && seats.size > 1 && hand.game === (this.#game || hand.game);
			check(ours, "a deck was sealed for no hand that this table can deal");
			this.#follow = follower(this.#view, hand, new SealedDeck(hand, event.hashes));
		} else if (PLAY.has(event.type)) {
			check(this.#follow, UNSEALED);
			this.#follow(event);
		}
	}
}

/** @param {TableView} view @param {wire.HandStarted} start @param {SealedDeck} deck */
function follower(view, start, deck) {
	const steps = handSteps(view, start, deck);
	let due = steps.next().value;
	return (/** @type {wire.TableEvent} */ event) => {
		const {type} = event;
		const voluntary = type === "shown" && event.voluntary;
		const isStep = !voluntary && !["posted", "turn_started", "bets_collected"].includes(type);
		check(due);
		if (isStep) check(matches(type === "mucked" ? {...event, type: "shown"} : event, due));
		if (voluntary) check(view.mayShow(view.seatAt(event.seat)));
		if (type === "posted") check(due.type === "hole_dealt");
		if (type === "turn_started")
			check(due.seat === event.seat && due.type === (event.draw ? "discarded" : "acted"));
		if (type === "shown") deck.show(event, view.seatAt(event.seat).cards);
		view.apply({n: 0, at: 0, event});
		if (isStep) due = steps.next(event).value;
	};
}

/** `sent` may have more fields. @param {any} sent @param {any} due @returns {boolean} */
function matches(sent, due) {
	if (due === null || typeof due !== "object") return sent === due;
	return sent.length === due.length && Object.keys(due).every(k => matches(sent[k], due[k]));
}

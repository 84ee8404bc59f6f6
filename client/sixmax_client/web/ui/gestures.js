/** @typedef {{chips: string | null, card?: string, down: PointerEvent, ghost?: HTMLElement}} Held */
/** @typedef {{text: string, move?: wire.Act["move"], to?: number, discards?: boolean}} Drop */

import {amount} from "../model/words.js";
import {byId, h, setText} from "./dom.js";
import {ownCards} from "./own-hand.js";
import {cardOf, pileOf} from "./pieces.js";

const DRAG_PIXELS = 10;
const SURE_PIXELS = 90; // A shorter drag may be a slip.
const TAP_MS = 350;
const PEEK_MS = 2500;

/** Chips go over the line, cards go to the muck, and two taps on the felt check. */
export class Gestures {
	/** @type {Held | null} */
	#held = null;
	/** @type {PointerEvent | null} */
	#tap = null;
	#hand = 0;
	/** @type {WeakMap<PointerEvent, number>} The turn in which each press began. */
	#turnAt = new WeakMap();
	#releasedAt = -TAP_MS;
	#session;
	#choices;

	/** @param {Session} session @param {Choices} choices */
	constructor(session, choices) {
		this.#session = session;
		this.#choices = choices;
		const table = byId("table");
		table.onpointerdown = event => this.#press(event);
		table.onpointermove = event => this.#move(event);
		table.onpointerup = event => this.#release(event);
		table.onpointercancel = table.onlostpointercapture = event => {
			if (event.target === table && event.pointerId === this.#held?.down.pointerId) this.#letGo();
		};
		// Otherwise a flick starts a scroll, which swallows the next tap.
		table.addEventListener("touchmove", event => this.#held && event.preventDefault());
		table.oncontextmenu = event => event.preventDefault();
		addEventListener("blur", () => this.#letGo());
		// A keyboard or a screen reader clicks without a press that it could hold.
		byId("hand").onclick = event => {
			const card = this.#cardAt(event.target);
			if (!card || this.#held || event.timeStamp - this.#releasedAt < TAP_MS) return;
			if (!choices.hidesCards) return choices.toggleMark(card);
			choices.peeking = true;
			setTimeout(() => this.#held || this.#letGo(), PEEK_MS);
		};
	}

	/** Drops what the player no longer has. */
	update() {
		const hand = this.#session.game.view.hand?.hand ?? 0;
		if (hand !== this.#hand && this.#held) this.#letGo();
		this.#hand = hand;
	}

	/** @param {EventTarget | null} target */
	#cardAt(target) {
		const at = target instanceof Element && target.closest("[data-at]")?.getAttribute("data-at");
		return at ? ownCards(this.#session.game.view)[+at] : undefined;
	}

	/** @param {PointerEvent} down */
	#press(down) {
		const {target} = down;
		this.#turnAt.set(down, this.#choices.turnSince);
		if (down.button || !(target instanceof Element)) return;
		const card = this.#cardAt(target);
		// One finger may hold face-down cards to look, while another chooses.
		if (this.#held) return card && this.#choices.toggleMark(card);
		const chips = target.closest("[data-chips]")?.getAttribute("data-chips") ?? null;
		if (chips || card || (this.#choices.view.me?.live && target.closest(".me .plate"))) {
			this.#held = {chips, card, down};
			this.#choices.peeking = Boolean(card);
			this.#choices.changed();
			byId("table").setPointerCapture(down.pointerId);
		} else if (target.closest("#felt, #line, #board, #pot")) {
			const first = this.#tap;
			const twice =
				first && down.timeStamp - first.timeStamp < TAP_MS && distance(first, down) < 40;
			this.#tap = twice ? null : down;
			if (twice && this.#choices.turn && this.#inTurn(first)) this.#choices.act("check");
		}
	}

	/** @param {PointerEvent} at */
	#move(at) {
		const held = this.#held;
		if (held?.down.pointerId !== at.pointerId) return;
		if (!held.ghost && distance(held.down, at) < DRAG_PIXELS) return;
		const {view} = this.#choices;
		if (!held.chips && !view.me?.live) return;
		if (!held.ghost) {
			const backs = (this.#oneCard(held) ? [null] : ownCards(view)).map(() => cardOf(null));
			const things = held.chips ? [pileOf(this.#chipsOf(held))] : backs;
			held.ghost = byId("table").appendChild(h(".moving", h(".tip"), ...things));
			byId("table").classList.add(held.chips ? "holds-chips" : "holds-cards");
		}
		const table = byId("table").getBoundingClientRect();
		held.ghost.style.left = `${at.clientX - table.x}px`;
		held.ghost.style.top = `${at.clientY - table.y}px`;
		const drop = this.#dropOf(held, at);
		const why = drop.move && this.#choices.whyIllegal(drop.move, drop.to);
		held.ghost.classList.toggle("ready", Boolean(drop.move ? !why : drop.discards));
		setText(held.ghost.firstElementChild ?? held.ghost, why || drop.text);
	}

	/** @param {PointerEvent} at */
	#release(at) {
		const [held, choices] = [this.#held, this.#choices];
		if (held?.down.pointerId !== at.pointerId) return;
		this.#releasedAt = at.timeStamp;
		const {move, to, discards} = held.ghost ? this.#dropOf(held, at) : /** @type {Drop} */ ({});
		const tapped = !held.ghost && at.timeStamp - held.down.timeStamp < TAP_MS;
		if (move && !this.#inTurn(held.down)) choices.notify("It has only just become your turn.");
		else if (move) choices.act(move, to, distance(held.down, at) > SURE_PIXELS);
		else if (held.card && discards) choices.marked.add(held.card);
		else if (held.card && tapped) choices.toggleMark(held.card);
		else if (Number(held.chips) && (tapped || inside("piles", at))) {
			choices.sizing?.add(Number(held.chips));
		} else if (held.chips && tapped) choices.notify("Drag it over the line, or use the buttons.");
		this.#letGo();
	}

	#letGo() {
		this.#held?.ghost?.remove();
		this.#held = null;
		this.#choices.peeking = false;
		this.#choices.changed();
		byId("table").classList.remove("holds-chips", "holds-cards");
	}

	/** A gesture that began before the turn was not meant for it. @param {PointerEvent} down */
	#inTurn(down) {
		const since = this.#choices.turnSince;
		return this.#turnAt.get(down) === since || performance.now() - since > 450;
	}

	/** In draw, a card is dragged alone, and the name plate stands for the hand. @param {Held} held */
	#oneCard(held) {
		return held.card && this.#choices.view.rules.game === "draw";
	}

	/** @param {Held} held */
	#chipsOf({chips}) {
		const {owed, sizing, view} = this.#choices;
		const {stack = 0, bet = 0} = view.me ?? {};
		if (chips === "raise") return (sizing?.chosen ?? 0) - bet;
		return chips === "call" ? (owed ?? 0) : Math.min(Number(chips) || stack, stack);
	}

	/** What letting go would do. @param {Held} held @param {PointerEvent} at @returns {Drop} */
	#dropOf(held, at) {
		const choices = this.#choices;
		if (this.#oneCard(held)) {
			if (!choices.mayMark) return {text: "To fold, drag your name to the muck"};
			const discards = inside("muck", at);
			return {text: discards ? "Discard" : "Drag to the muck to discard", discards};
		}
		if (!held.chips) {
			return inside("muck", at) ? {text: "Fold", move: "fold"} : {text: "Drag to the muck to fold"};
		}
		const [chips, owed] = [this.#chipsOf(held), choices.owed ?? 0];
		if (!inside("line", at)) return {text: `${amount(chips)}: drag over the line`};
		if (chips < owed) return {text: `Too few: it is ${amount(owed)} to call`};
		const to = chips + (choices.view.me?.bet ?? 0);
		const legal = choices.turn?.legal;
		// As at a real table, one oversized chip is a call, and so is more than rivals can match.
		const oneChip = Number(held.chips) && to < (legal?.raise_range?.[0] ?? to + 1);
		const calls = (owed && (chips === owed || oneChip)) || legal?.no_raise === "no_rival";
		const move = calls ? "call" : "raise";
		return {text: choices.describe(move, to).join(" "), move, to: calls ? 0 : to};
	}
}

/** @param {PointerEvent} a @param {PointerEvent} b */
function distance(a, b) {
	return Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
}

/** @param {string} id @param {PointerEvent} at */
function inside(id, {clientX: x, clientY: y}) {
	const {left, right, top, bottom} = byId(id).getBoundingClientRect();
	return left < x && x < right && top < y && y < bottom;
}

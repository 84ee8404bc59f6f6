/** @typedef {{element: Element, offer: Offer | null, meaning: string, since: number}} Slot */

import {amount} from "../model/words.js";
import {promptFor} from "../play/prompts.js";
import {Sizing} from "../play/sizing.js";
import {AmountRow} from "./amount-row.js";
import {button, byId, fill, h, say, set, setText} from "./dom.js";

const GUARD_MS = 450;
const CONFIRM_GUARD_MS = 250;

/** The buttons under the thumb. One whose meaning has just changed ignores a press. */
export class Controls {
	amountRow = new AmountRow(() => this.press(2));
	#session;
	#choices;
	/** @type {{sizing: Sizing, verb: string, message(chips: number): wire.ClientMessage} | null} */
	#purchase = null;

	#pressedAt = 0;
	#title = "";
	#message = h(".message", h("b"), h("p"));
	#small = h(".row.small");
	#slots = this.#makeSlots(byId("actions"), 3);
	#smallSlots = this.#makeSlots(this.#small, 4);
	#yes = button("", () => this.confirm(), ".big.gold");

	/** @param {Session} session @param {Choices} choices */
	constructor(session, choices) {
		this.#session = session;
		this.#choices = choices;

		// A click dates from its press. A screen reader's may have none.
		let isDown = false;
		/** @param {Event} event */
		const pressed = event => {
			if (!(isDown && event.type === "click")) {
				this.#pressedAt = performance.now();
				choices.byTouch = event instanceof PointerEvent && /touch|pen/.test(event.pointerType);
			}
			isDown = event.type === "pointerdown";
		};
		for (const type of ["pointerdown", "keydown", "click"]) addEventListener(type, pressed, true);
		for (const type of ["click", "input", "keydown"]) addEventListener(type, choices.changed);
	}

	/** @param {Element} row @param {number} length */
	#makeSlots(row, length) {
		/** @type {Slot[]} */
		const slots = Array.from({length}, (_, at) => {
			const element = row.appendChild(button("", () => this.press(at, slots)));
			return {element, offer: null, meaning: "", since: 0};
		});
		return slots;
	}

	/** @param {number} at */
	press(at, slots = this.#slots) {
		const slot = slots[at];
		if (slot && this.#pressedAt - slot.since >= GUARD_MS) slot.offer?.run();
	}

	confirm() {
		const {question} = this.#choices;
		if (!question || this.#pressedAt - question.at < CONFIRM_GUARD_MS) return;
		this.#choices.question = null;
		if (question.holds()) question.run();
	}

	cancel() {
		this.#choices.question = this.#choices.preAction = this.#purchase = null;
	}

	/** @param {number} [seat] */
	takeSeat(seat) {
		const {me, rules, buyInRange} = this.#choices.view;
		if (me || rules.format !== "cash") return this.#session.send({type: "take_seat", seat});
		this.#buy(buyInRange, rules.stack, "Sit with", buy_in => ({
			type: "take_seat",
			seat,
			buy_in,
		}));
	}

	addChips() {
		const {view} = this.#choices;
		const range = view.me && view.roomToAdd(view.me);
		const usual = view.rules.stack - (view.me ? view.chipsOf(view.me) + view.me.ordered : 0);
		if (range) this.#buy(range, usual, "Add", amount => ({type: "add_chips", amount}));
	}

	/** @param {[number, number]} range @param {number} usual @param {string} verb
	 * @param {(chips: number) => wire.ClientMessage} message */
	#buy(range, usual, verb, message) {
		const sizing = new Sizing(range, this.#bigBlind, usual < range[0] ? range[1] : usual);
		sizing.presets = range.map((chips, at) => [
			`${at ? "At most" : "At least"} ${amount(chips)}`,
			chips,
		]);
		this.#purchase = {sizing, verb, message};
	}

	get #bigBlind() {
		const {hand, rules} = this.#choices.view;
		return (hand?.blinds ?? rules.blinds[0])?.big ?? 1;
	}

	draw() {
		const {question, turn, view} = this.#choices;
		// A turn does not end a purchase, or its digits would become a bet.
		if (view.finished) this.#purchase = null;
		const purchase = this.#purchase;
		const usual = promptFor(this.#session, this.#choices, this);
		/** @type {Prompt} */
		const prompt = purchase
			? {main: this.#purchaseOffers(purchase)}
			: (this.#session.tournament?.prompt(usual) ?? usual);
		const {title = "", text = "", main = [], small = []} = prompt;
		if (title !== this.#title && title && !turn) say(`${title}. ${text}`);
		this.#title = title;
		const sizing = purchase?.sizing ?? (turn && this.#choices.sizing);
		const [heading, sentence] = this.#message.children;
		if (heading) setText(heading, question ? question.text : title);
		if (sentence) setText(sentence, question ? "" : text);
		if (sizing) this.amountRow.draw(sizing, this.#bigBlind);

		const hadFocus = byId("upper").contains(document.activeElement);
		const asked = fill(byId("upper"), question?.at ?? Boolean(sizing), () => {
			if (!question) return sizing ? [this.amountRow.element] : [this.#message, this.#small];
			return [
				this.#message,
				h(
					".row",
					this.#yes,
					button("Cancel", () => this.cancel(), ".big"),
				),
			];
		});
		if (asked && hadFocus) byId("actions").focus();
		if (question) {
			setText(this.#yes, question.yes);
			set(this.#yes, {"aria-description": question.text});
			this.#guard(this.#yes, question.at + CONFIRM_GUARD_MS);
			if (asked) this.#yes.focus();
		}
		this.#drawButtons(this.#slots, main, turn?.turn);
		this.#drawButtons(this.#smallSlots, question || sizing ? [] : small);
		this.#small.hidden = !small.some(Boolean);
		const left = view.myTurn && this.#session.game.timeLeft;
		const {clock_ms: clock = 1, bank_ms: bank = 1} = view.myTurn ?? {};
		const share = left ? 1000 * (left.clock / clock || left.bank / bank || 0) : 1;
		byId("clock").style.width = turn ? `${100 * share}%` : "0";
		byId("clock").classList.toggle("short", Boolean(left && left.clock < 5));
	}

	/** @param {{sizing: Sizing, verb: string, message(chips: number): wire.ClientMessage}} purchase */
	#purchaseOffers({sizing, verb, message}) {
		const run = () => {
			if (sizing.problem) return this.#choices.notify(sizing.problem);
			this.#session.send(message(sizing.chosen));
			this.#purchase = null;
		};
		const buy = {label: [verb, amount(sizing.chosen || 0)], run, colour: "green"};
		return [
			{label: ["Cancel", this.#choices.turn ? "Your turn" : ""], run: () => this.cancel()},
			null,
			buy,
		];
	}

	/** Null keeps a place empty, and false gives it to the others.
	 * @param {Slot[]} slots @param {Offers} offers @param {number} [turn] */
	#drawButtons(slots, offers, turn) {
		slots.forEach((slot, at) => {
			const offer = offers[at] || null;
			slot.offer = offer;
			const [verb = "", chips = ""] = offer?.label ?? [];
			// The player's own change of the size is no change of meaning.
			const meaning = `${turn} ${this.#purchase ? verb : turn && at === 2 ? !offer : verb + chips}`;
			if (meaning !== slot.meaning) Object.assign(slot, {meaning, since: performance.now()});
			const place = offers[at] === null ? "vacant" : "unused";
			slot.element.className = offer ? `big ${offer.colour ?? ""}` : place;
			set(slot.element, {"aria-pressed": offer?.pressed});
			fill(slot.element, [verb, chips], () => [verb, chips && " ", chips && h("b", chips)]);
			this.#guard(slot.element, slot.since + GUARD_MS);
		});
	}

	/** @param {Element} element @param {number} until */
	#guard(element, until) {
		const left = until - performance.now();
		const starts = left > 0 && element.getAttribute("aria-disabled") !== "true";
		if (starts) setTimeout(this.#choices.changed, left + 1);
		set(element, {"aria-disabled": left > 0});
	}
}

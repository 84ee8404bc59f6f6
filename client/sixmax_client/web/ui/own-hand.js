// The player's own cards, and the chips in front of them.

import {handName} from "../model/ranking.js";
import {cardName} from "../model/words.js";
import {byId, fill, h, set, setText} from "./dom.js";
import {cardOf, chipOf, DENOMINATIONS, pileOf, shortAmount, sorted} from "./pieces.js";

/** @param {TableView} view */
export function ownCards({me}) {
	return /** @type {string[]} */ (sorted(me?.cards ?? []));
}

/** @param {TableView} view @param {Choices} choices */
export function drawOwnHand(view, choices) {
	const {me} = view;
	const {turn, sizing, marked, mayMark} = choices;
	const hidden = choices.hidesCards && !me?.shown;
	const cards = view.finished ? [] : ownCards(view);
	const hand = byId("hand");
	hand.classList.toggle("five", view.rules.game === "draw");
	hand.classList.toggle("folded", !me?.live);
	// The buttons stay while their faces turn over, or a held finger would lose its card.
	fill(hand, [cards, view.hand?.hand], () => cards.map(() => set(h("button"), {type: "button"})));
	cards.forEach((card, at) => {
		const element = hand.children[at];
		if (!element) return;
		const label = hidden ? `Card ${at + 1}, face down: press to hear it` : cardName(card);
		const pressed = mayMark ? marked.has(card) : undefined;
		set(element, {"aria-label": label, "aria-pressed": pressed, "data-at": at});
		fill(element, hidden, () => [cardOf(hidden ? null : card)]);
	});
	const whole = cards.length === 5 || (cards.length === 2 && view.board.length > 0);
	const made = hidden ? "Hold to look" : whole ? handName([...view.board, ...cards]) : "";
	setText(byId("made"), me?.live && cards.length && !me.shown ? made : "");
	byId("muck").classList.toggle("open", mayMark && view.street === "draw");

	const bets = me && turn && !turn.draw;
	const call = bets ? turn.legal.to_call : 0;
	const raise = bets && sizing && !sizing.problem ? sizing.chosen : 0;
	fill(byId("piles"), [call, raise], () => [
		call > 0 && source("call", pileOf(call), h("span", "Call"), h("b", shortAmount(call))),
		raise > 0 &&
			source(
				"raise",
				pileOf(raise - (me?.bet ?? 0)),
				h("span", turn?.legal.high_bet ? "Raise" : "Bet"),
				h("b", shortAmount(raise)),
			),
	]);
	const small = view.hand?.blinds.small || 1;
	const first = DENOMINATIONS.filter(value => value <= small).length - 1;
	const stack = me?.live && view.inHand ? me.stack : 0;
	const values = DENOMINATIONS.filter(value => value <= stack)
		.slice(0, first + 4)
		.slice(-4);
	fill(byId("rack"), values, () => [
		...values.map(value => source(value, h(".pile", ...[value, value, value].map(chipOf)))),
		values.length > 0 && source("stack", "Whole stack"),
	]);
}

/** Something to drag. @param {string | number} name @param {(Node | string)[]} children */
function source(name, ...children) {
	return set(h("", ...children), {"data-chips": name});
}

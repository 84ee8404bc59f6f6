// One seat: its cards, its name plate, what it is doing, and its bet.

import {handName} from "../model/ranking.js";
import {ordinal} from "../model/words.js";
import {fill, h, set, setText} from "./dom.js";
import {avatarOf, cardOf, chipOf, pileOf, shortAmount, sorted} from "./pieces.js";

export function emptySeat() {
	return h("li", h(".seat", h(".plate"), h(".cards"), h(".status"), h(".bubble")), h(".bet"));
}

/** @param {Element} element @param {Seat} seat @param {Game} game @param {number} animal */
export function drawSeat(element, seat, game, animal) {
	const {view} = game;
	const [plate, cards, status] = element.querySelectorAll(".plate, .cards, .status");
	const bet = element.lastElementChild;
	if (!(plate && cards && status && bet)) return;
	const acting = view.turn?.seat === seat.number && !view.paused;
	const idle = view.inHand ? !seat.live : seat.out || seat.away || !seat.connected;
	element.classList.toggle("acting", acting);
	element.classList.toggle("idle", idle);
	element.classList.toggle("me", seat === view.me);
	const hasButton = view.button === seat.number;
	fill(plate, [seat.name, seat.stack, hasButton, animal], () => [
		avatarOf(animal),
		h(".who", h("bdi", seat.name), h("b", shortAmount(seat.stack))),
		hasButton && h(".dealer", chipOf(0), h("span.unseen", "has the button")),
	]);
	const drawn = view.draw.get(seat.number);
	const held = seat !== view.me && (seat.live || seat.shown) ? sorted(seat.cards) : [];
	fill(cards, [held, drawn, view.hand?.hand], () => (drawn ? [drawn] : held).map(cardOf));
	set(cards, {"aria-hidden": !drawn && !seat.shown});
	const [text, tone] = acting ? [clockText(game, seat), "turn"] : statusOf(view, seat);
	setText(status, text);
	status.className = `status ${tone}`;
	fill(bet, seat.bet, () =>
		seat.bet ? [pileOf(seat.bet), h("span.unseen", "bet"), h("b", shortAmount(seat.bet))] : [],
	);
}

/** @param {Game} game @param {Seat} seat */
function clockText({view, timeLeft: left}, seat) {
	let doing = seat === view.me ? "Your turn" : view.turn?.draw ? "Drawing" : "Thinking";
	if (left?.bank && !left.clock) doing = "Time bank";
	if (!seat.connected) doing = "Offline";
	return left ? `${doing} · ${Math.ceil(left.clock || left.bank)} s` : doing;
}

/** @param {TableView} view @param {Seat} seat @returns {[string, string]} */
function statusOf(view, seat) {
	if (seat.place) return seat.out ? [`Out, ${ordinal(seat.place)}`, ""] : ["Winner", "turn"];
	if (seat.won) return [`Wins ${shortAmount(seat.won)}`, "turn"];
	if (seat.shown && (view.board.length || seat.cards.length > 2)) {
		const cards = /** @type {string[]} */ ([...view.board, ...seat.cards]);
		return [handName(cards).replace(/,.*/, ""), ""];
	}
	if (seat.allIn) return ["All in", "violet"];
	if (seat.leaving || !seat.connected) return [seat.leaving ? "Leaving" : "Offline", ""];
	if (!view.started) return [seat.bot ? "Bot" : seat.player === view.host ? "Host" : "", ""];
	if (seat.away) return ["Sitting out", ""];
	if (view.inHand && !view.dealtIn(seat)) return [seat.stack ? "Not dealt in" : "No chips", ""];
	const {state, drew} = seat;
	if (state === "waiting") return [drew ? `Drew ${drew}` : drew === 0 ? "Stood pat" : "", ""];
	const tone = {called: "green", bet: "blue", raised: "blue"}[/** @type {string} */ (state)];
	const draw = drew === null || !seat.live ? "" : drew ? `Drew ${drew}, ` : "Pat, ";
	return [(draw + state).replace(/^./, first => first.toUpperCase()), tone ?? ""];
}

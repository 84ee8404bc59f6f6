// What the controls say and offer in each state of the game.

/** @typedef {{takeSeat(): void, addChips(): void}} Buyer */

import {nextHandWaitsFor, playerMust, seatIsFree} from "../model/situation.js";
import {amount, counted, listed, ordinal} from "../model/words.js";
import {options, setOption} from "./storage.js";

const WAITS = {
	rebuys: "Waiting for rebuys",
	"two players": "Waiting for two players with chips",
	"a person": "The bots wait for a person to play",
};

/** @param {string} label @param {() => void} run @returns {Offer} */
export function offer(label, run, colour = "") {
	return {label: [label], run, colour};
}

/** @param {Session} session @param {Choices} choices @param {Buyer} buyer @returns {Prompt} */
export function promptFor(session, choices, buyer) {
	const {game, rematch} = session;
	const {view} = game;
	const {me, rules, hand} = view;
	const isHost = view.hasControls(view.player);
	/** @param {string} label @param {wire.ClientMessage} message */
	const request = (label, message, colour = "") =>
		offer(label, () => session.send(message), colour);
	const download = game.kept.count > 0 && offer("Download hands", () => game.kept.download());
	const sit = !me && seatIsFree(view) && offer("Take a seat", () => buyer.takeSeat(), "green");
	const add = me && view.roomToAdd(me) ? offer("Add chips", () => buyer.addChips()) : null;

	if (view.finished) {
		const asked = rematch.names[0] && `${listed(rematch.names)} would play again.`;
		const starts = isHost || rematch.host_gone;
		const again = request(starts ? "Rematch" : "Ask for a rematch", {type: "rematch"}, "green");
		const text = asked || (session.joined ? "A rematch keeps everyone in their seats." : "");
		return {
			title: "Game over",
			text,
			main: [download, session.joined && (isHost || view.accounts.has(view.player ?? 0)) && again],
		};
	}
	if (!session.joined) return {title: "Reconnecting…", small: [download]};
	if (!view.started) {
		const free = view.vacancies;
		const absent = view.entrants.filter(seat => !seat.connected).length;
		const title = `Waiting for ${free ? counted(free, "more player") : `${absent || "all"} to connect`}`;
		const text = `${isHost ? "You" : "The host"} can start without waiting.`;
		const now = request("Start now", {type: "start_game", fill: false}, "green");
		const bots = request("Start with bots", {type: "start_game", fill: true}, "blue");
		const hide = offer(options.faceDown ? "Show my cards" : "Keep my cards face down", () =>
			setOption("faceDown", !options.faceDown),
		);
		return {
			title,
			text,
			small: [view.entrant(view.player) && hide],
			main: isHost ? [free > 0 && bots, view.entrants.length > 1 && now] : [sit],
		};
	}
	if (view.paused) {
		const text = "Play goes on when the host says so, or after a restart when everyone is back.";
		const resume = request("Resume", {type: "pause", paused: false}, "green");
		return {title: "Paused", text, main: [isHost && resume]};
	}
	const waits = nextHandWaitsFor(view);
	const last = game.log.filter(line => !line.secret && !line.text.endsWith(" watching.")).at(-1);
	const news = waits ? WAITS[waits] : view.lastHandCalled ? "This is the last hand." : last?.text;
	if (!me) return {title: session.tv ? "" : "You are watching", text: news, main: [sit]};
	if (me.out) {
		const text = "The game goes on. Stay for a rematch.";
		return {title: `You finished ${ordinal(me.place ?? 0)}`, text, main: [download]};
	}
	if (me.leaving) return {title: "You are leaving", text: "Your seat goes when this hand ends."};
	const must = playerMust(view);
	if (must === "rebuy") {
		const left = Math.max(0, Math.ceil(((me.rebuyBy ?? 0) - game.now) / 1000));
		const {run} = request("", {type: "rebuy", accept: false});
		const holds = () => Boolean(me.rebuyBy);
		const decline = offer("Decline", () =>
			choices.ask("Go out of the game?", "Go out", run, holds),
		);
		const rebuy = request(`Rebuy ${amount(rules.stack)}`, {type: "rebuy", accept: true}, "green");
		const text = rules.clock ? `You have ${left} s to rebuy.` : "You can rebuy.";
		return {title: "Out of chips", text, main: [decline, rebuy]};
	}
	if (must === "buy chips") return {title: "You have no chips", main: [add]};
	if (must === "sit in") {
		const text = rules.format === "cash" ? "You are not dealt in." : "You pay blinds, and fold.";
		const back = request("I’m back", {type: "sit_out", away: false}, "green");
		return {title: "You are sitting out", text, main: [back], small: [add]};
	}
	const {run: away} = request("", {type: "sit_out", away: true});
	const sitOut = () => choices.ask("Your hands are folded until you are back.", "Sit out", away);
	// Each keeps its place, and a second tap on Sit out lands on Cancel.
	const small = [
		hand && view.maySkip(me) && (view.awards[0] || view.live.every(seat => seat.bot))
			? request("Next hand", {type: "skip", hand: hand.hand})
			: null,
		hand && view.mayShow(me) ? request("Show cards", {type: "show", hand: hand.hand}) : null,
		add,
		me.away ? null : offer("Sit out", sitOut),
	];
	const text = me.missedBlind && !waits ? "You come in at the big blind." : news;
	return {text, small: choices.turn ? [] : small, ...play(choices)};
}

/** Fold, call and raise each keep their place. @param {Choices} choices @returns {Prompt} */
function play(choices) {
	const {turn, owed, sizing, preAction, marked, view} = choices;
	if (turn?.draw) {
		const label = marked.size ? ["Discard", counted(marked.size, "card")] : ["Stand pat"];
		const confirm = {label, run: () => choices.discard(), colour: marked.size ? "blue" : "green"};
		const main = marked.size ? [null, null, confirm] : [null, confirm, null];
		return {
			title: "Your draw",
			text: "Tap the cards to discard, or drag them to the muck.",
			main,
		};
	}
	if (turn) {
		/** @param {"fold" | "call" | "raise"} move @param {string} colour */
		const act = (move, colour, to = 0) => ({
			label: choices.describe(move, to),
			run: () => choices.act(move, to),
			colour,
		});
		const main = [
			act("fold", "red"),
			act("call", "green"),
			sizing && act("raise", "blue", sizing.chosen),
		];
		// A tap that was meant for Check must not be all in.
		if (choices.isAllIn("call")) main.splice(1, 2, null, act("call", "violet"));
		return {title: "Your turn", main};
	}
	if (choices.mayMark && view.street === "draw") return {text: "Tap the cards to discard."};
	if (owed === null || view.myTurn) return {};
	/** @param {string[]} label @param {number | null} chips */
	const before = (label, chips) => ({
		label,
		run: () => choices.togglePreAction(chips),
		pressed: preAction?.owed === chips,
	});
	const stay = choices.isAllIn("call") ? null : before(choices.describe("call"), owed);
	return {main: [before([owed ? "Fold" : "Check/fold"], null), stay, null]};
}

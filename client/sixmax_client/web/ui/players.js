// Who is at the table, and what the host can do about it.

import {seatIsFree} from "../model/situation.js";
import {button, h, set} from "./dom.js";
import {resultsState, rulesOf, standingsOf} from "./standings.js";

/** @param {TableView} view */
function people(view) {
	const seated = view.entrants.map(({player, name, bot, connected, leaving}) => {
		const facts = [player === view.host && "host", bot && `${bot} bot`, !connected && "offline"];
		return {player, name, facts: [...facts, leaving && "leaving"].filter(Boolean).join(", ")};
	});
	return [
		...seated,
		...[...view.watchers].map(([player, name]) => ({player, name, facts: "watching"})),
	];
}

/** @param {TableView} view */
export function playersState(view) {
	const {host, paused, started, speed, lastHandCalled, inHand} = view;
	return [resultsState(view), people(view), host, paused, started, speed, lastHandCalled, inHand];
}

/** @param {Session} session @param {Choices} choices */
export function playersOf(session, choices) {
	const {view} = session.game;
	const {paused, started, finished} = view;
	const me = view.entrant(view.player);
	const isHost = view.hasControls(view.player) && !finished;
	const cash = view.rules.format === "cash";
	/** @param {string} label @param {wire.ClientMessage} message */
	const request = (label, message, question = "") => {
		const run = () => session.send(message);
		return button(label, question ? () => choices.ask(question, label, run) : run);
	};
	const speed = view.speed === "slow" ? "normal" : view.speed === "normal" ? "fast" : "slow";
	const hosting = h(
		".row.wraps",
		started && request(paused ? "Resume" : "Pause", {type: "pause", paused: !paused}),
		request(`Speed: ${view.speed}`, {type: "set_speed", speed}),
		seatIsFree(view) && request("Add a bot", {type: "seat_bot", style: "average"}),
		started &&
			cash &&
			!view.lastHandCalled &&
			request("End the game", {type: "end_game"}, "End the game after this hand?"),
	);
	const listed = people(view).filter(({facts}) => facts || isHost || !started);
	const rows = listed.map(({player, name, facts}) => {
		const remove = request("Remove", {type: "kick", player}, `Remove ${name} from the table?`);
		set(remove, {"aria-label": `Remove ${name}`});
		return h(
			".row.person",
			h("bdi", name),
			h("span.move", facts),
			isHost && player !== view.player && remove,
		);
	});
	const cost = started ? (cash ? "Cash out, and watch?" : "Go out of the tournament?") : "";
	const leave =
		me && !me.out && !finished
			? !me.leaving && request("Leave my seat", {type: "leave"}, cost)
			: button("Leave the table", () => {
					if (me) session.send({type: "leave"});
					session.exit();
				});
	return [
		isHost && hosting,
		started && !session.tournament && standingsOf(view),
		h("h2", session.tournament ? "In the tournament" : "At the table"),
		...rows,
		rulesOf(view),
		leave,
	];
}

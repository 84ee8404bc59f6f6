// What the controls say and offer where a tournament differs from a single table.

import {amount} from "../model/words.js";
import {offer} from "../play/prompts.js";
import {nextHandWaitsFor} from "./situation.js";
import {lateUntil, WAITS} from "./words.js";

/** What the host alone can do just now.
 * @param {TournamentView} view @param {Session} session @param {Choices} choices */
export function hostOffers(view, session, choices) {
	const {field} = view;
	if (!(view.hasControls(view.player) && view.started) || view.finished) return [];
	const endBreak = () => session.send({type: "end_break"});
	const maySkip = () => view.maySkipToResult(view.player);
	const skip = () => session.send({type: "skip_to_result"});
	const ask = () => choices.ask("Let the bots finish at once?", "Skip", skip, maySkip);
	return [
		...(field.breakUntil ? [offer("End break", endBreak, "blue")] : []),
		...(maySkip() ? [offer("Skip to result", ask, "blue")] : []),
	];
}

/** @param {TournamentGame} game @param {Session} session @param {Choices} choices
 * @param {import("./lobby.js").Lobby} lobby @param {Prompt} usual @returns {Prompt} */
export function promptFor(game, session, choices, lobby, usual) {
	const {view} = game;
	if (view.finished)
		return {...usual, text: usual.text?.replace("everyone in their seats", "the same players")};
	if (!session.joined || view.paused) return usual;
	const me = view.entrant(view.player);
	/** @param {string} label */
	const enter = label => offer(label, () => session.send({type: "take_seat"}), "green");
	const mayRegister = !me && view.vacancies > 0;
	if (!view.started)
		return mayRegister && !view.hasControls(view.player)
			? {...usual, main: [enter("Register")]}
			: usual;
	const waits = nextHandWaitsFor(view);
	const why = waits && WAITS[waits];
	const [hosts = null] = hostOffers(view, session, choices);
	if (view.me) {
		if (!why || usual.title) return usual;
		return {...usual, text: why, main: [null, hosts, null]};
	}
	const news = view.field.skipped ? "Skipping to the result." : (why ?? usual.text);
	if (session.tv) return {text: news};
	const watch = view.field.tables.size > 1 && offer("Watch a table", () => lobby.open("Tables"));
	if (!me) {
		const late = mayRegister && enter("Register late");
		const title = `You are watching${view.table ? ` table ${view.table}` : ""}`;
		return {title, text: news, main: [watch, hosts ?? false, late]};
	}
	if (!me.out) return {title: "Waiting for a seat", text: news};
	const again = view.mayReenter(view.player) && enter("Re-enter");
	const text = `You can re-enter with ${amount(view.rules.stack)} ${lateUntil(view)}.`;
	const download = game.kept.count > 0 && offer("Download hands", () => game.kept.download());
	return {
		title: game.narrator.finish(me),
		text: again && waits !== "re-entry" ? text : news,
		main: [watch, hosts ?? false, again || download],
	};
}

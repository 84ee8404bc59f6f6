// What the lobby, the results and the television are made of.

import {amount, ordinal} from "../model/words.js";
import {byId, h, set} from "../ui/dom.js";
import {prize, share} from "./words.js";

/** An element that only a tournament has, made when it is first needed.
 * @param {string} id @param {string} parent @param {string} tag */
export function extra(id, parent, tag = "div") {
	return byId(id) ?? byId(parent).appendChild(set(h(`${tag}.many-only`), {id}));
}

/** Those without a value are left out. @param {Record<string, string | false | null>} facts */
export function factsOf(facts) {
	const given = Object.entries(facts).filter(([, value]) => value);
	return h("dl.facts", ...given.map(([name, value]) => h("", h("dt", name), h("dd", value))));
}

/** @param {TournamentView} view */
export function prizesOf({rules}) {
	const paid = rules.prizes.map(
		(each, at) => each > 0 && h("li", `${ordinal(at + 1)} `, h("b", share(each))),
	);
	return set(h("ul.prizes", ...paid), {"aria-label": "Prizes"});
}

/** Everyone, best first, as plain data. @param {TournamentView} view */
export function standings(view) {
	return /** @type {Entrant[]} */ (view.standings).map(seat => ({
		rank: view.field.rankOf(seat),
		name: seat.name,
		table: seat.table,
		stack: seat.stack,
		result: seat.place ? prize(view, seat) || (view.finished ? "" : "Out") : amount(seat.stack),
		classes: classesOf(view, seat),
	}));
}

/** @param {TournamentView} view @param {Entrant} seat */
export function classesOf(view, seat) {
	const own = seat.player === view.player ? ".own" : "";
	return own + (seat.out && !prize(view, seat) ? ".out" : "") + (seat.bot ? "" : ".human");
}

/** @param {string} selector @param {string[]} heads @param {Node[]} rows */
export function tableOf(selector, heads, rows) {
	return h(selector, h("thead", h("tr", ...heads.map(t => h("th", t)))), h("tbody", ...rows));
}

/** @param {{rank: number, name: string, classes: string}} line @param {string[]} cells */
export function rowOf({rank, name, classes}, ...cells) {
	const who = h("td", h("span.number", `${rank}`), " ", h("bdi", name));
	return h(`tr${classes}`, who, ...cells.map(text => h("td", text)));
}

// The standings, the ledger and the rules, as tables.

import {debts, ledger} from "../model/ledger.js";
import {amount, blindsText, counted, ordinal, signed} from "../model/words.js";
import {h} from "./dom.js";
import {isolated} from "./pieces.js";

/** @param {string[]} heads @param {Child[][]} rows */
function tableOf(heads, rows, kind = "") {
	const head = h("thead", h("tr", ...heads.map(text => h("th", text))));
	return h(`table${kind}`, head, h("tbody", ...rows.map(r => h("tr", ...r.map(c => h("td", c))))));
}

/** @param {number} chips */
export function netOf(chips) {
	return h(chips > 0 ? "b.deal" : chips ? "b.alarm" : "b", signed(chips));
}

/** All that the standings and the ledger depend on. @param {TableView} view */
export function resultsState(view) {
	return [view.player, view.finished, ledger(view), view.standings.map(seat => seat.place)];
}

/** @param {TableView} view */
export function standingsOf(view) {
	const rows = view.standings.map((seat, at) => [
		h(seat === view.me ? "span.result" : "span", `${seat.place ?? at + 1}. `, h("bdi", seat.name)),
		prizeOf(view, seat) || (seat.out ? "Out" : amount(view.chipsOf(seat))),
	]);
	return tableOf(["Standings", view.finished ? "Result" : "Chips"], rows);
}

/** Those who tie share the prizes of the places that they fill.
 * @param {TableView} view @param {Seat} seat */
function prizeOf({rules: {prizes}, standings}, {place}) {
	if (!place || prizes.length < 2) return "";
	const tied = standings.filter(other => other.place === place).length;
	const share = prizes.slice(place - 1, place - 1 + tied).reduce((a, b) => a + b, 0) / tied;
	return share ? `${+share.toPrecision(3)}% prize` : "";
}

/** @param {TableView} view */
export function ledgerOf(view) {
	const lines = ledger(view);
	const rows = lines.map(l => [h("bdi", l.name), amount(l.bought), amount(l.holds), netOf(l.net)]);
	const owed = debts(lines).map(d => [h("bdi", d.payer), h("bdi", d.payee), amount(d.chips)]);
	return [
		tableOf(["Ledger", "Bought", "Has", "Net"], rows),
		owed[0] && tableOf(["From", "To", "Pays"], owed, ".owed"),
	];
}

/** @param {TableView} view */
export function results(view) {
	const {me, standings, hand, rules} = view;
	const net = ledger(view).find(line => line.player === view.player)?.net;
	let title = me?.place === 1 ? "You win!" : `${isolated(standings[0]?.name ?? "")} wins`;
	const tied = standings.filter(seat => seat.place === me?.place).length > 1;
	if (me?.out) title = `You ${tied ? "tied for" : "finished"} ${ordinal(me.place ?? 0)}`;
	if (rules.format === "cash") {
		title = net ? `You ${net > 0 ? "won" : "lost"} ${amount(Math.abs(net))}` : "The game is over";
	}
	const after = h("p.move", `After ${counted(hand?.hand ?? 0, "hand")}, in play chips`);
	const tables = rules.format === "cash" ? ledgerOf(view) : [standingsOf(view)];
	const sheet = h(".results", h("h2", title), after, ...tables);
	sheet.tabIndex = 0; // It may scroll.
	return [sheet];
}

/** @param {TableView} view */
export function rulesOf({rules, buyInRange}) {
	const first = rules.blinds[0] ? blindsText(rules.blinds[0]) : "";
	const cash = rules.format === "cash";
	const bank = rules.time_bank_ms ? ` + ${rules.time_bank_ms / 1000} s bank` : "";
	const rows = Object.entries({
		Blinds: cash ? first : `${first}, up every ${+(rules.level_ms / 60_000).toFixed(1)} min`,
		[cash ? "Buy-in" : "Stack"]: cash ? buyInRange.map(amount).join(" to ") : amount(rules.stack),
		Rebuys: rules.rebuys ? `${rules.rebuys}, to level ${rules.rebuy_levels}` : "",
		Prizes: cash ? "" : rules.prizes.map(share => `${+share.toPrecision(3)}%`).join(" / "),
		Ties: rules.tiebreak === "suit" ? "Broken by suit" : "",
		"Time to act": rules.clock ? `${rules.action_ms / 1000} s${bank}` : "No clock",
	});
	const given = rows.filter(([, value]) => value);
	return tableOf(["Rules", cash ? "Cash game" : "Tournament"], given, ".rules");
}

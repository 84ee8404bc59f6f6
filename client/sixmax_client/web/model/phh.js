import {TableView} from "./view.js";

/** @param {string[]} texts */
export const phhFile = texts => texts.map((text, at) => `[${at + 1}]\n${text}\n`).join("");

/** Just after the view applied `hand_ended`.
 * @param {wire.TableEvent[]} events @param {TableView} view @param {Date} startedAt */
export function phhOf(events, view, startedAt) {
	const start = view.hand;
	if (!start) return "";
	const {players, blinds, ante, table} = start;
	const loneAnte = (stack = 0) => Math.max(0, Math.min(blinds.ante, stack - blinds.big));
	const forced = players.length === 2 ? [...players].reverse() : players;
	const fields = {
		variant: start.game === "draw" ? "N5CD" : "NT",
		ante_trimming_status: ante === "each",
		antes: forced.map(({seat, stack}) =>
			ante === "each" ? blinds.ante : seat === start.big_blind_seat ? loneAnte(stack) : 0,
		),
		blinds_or_straddles: forced.map(each => blindOf(start, each.seat)),
		min_bet: blinds.big,
		starting_stacks: players.map(each => each.stack),
		actions: actionsOf(start, events),
		hand: start.hand,
		level: view.rules.format === "cash" ? null : start.level.number,
		seats: players.map(each => each.seat + 1),
		players: players.map(each => each.name),
		finishing_stacks: players.map(each => view.seatAt(each.seat).stack),
		_tiebreak: start.tiebreak === "split" ? null : start.tiebreak,
		...(table && {table, _sixmax_prizes: start.prizes, _sixmax_field_stacks: start.field_stacks}),
		_sixmax_game: view.gameId,
		_sixmax_player: players.findIndex(each => each.player === view.player) + 1 || null,
		// Not PHH's `time`, which identifies a hand: two downloads can differ.
		_sixmax_time: Math.floor(startedAt.getTime() / 1000),
	};
	// These values are the same in JSON as in TOML.
	const given = Object.entries(fields).filter(([, value]) => value !== null);
	return given.map(([name, value]) => `${name} = ${JSON.stringify(value)}\n`).join("");
}

/** @param {wire.HandStarted} start @param {number} seat */
const blindOf = ({blinds, big_blind_seat, small_blind_seat}, seat) =>
	seat === big_blind_seat ? blinds.big : seat === small_blind_seat ? blinds.small : 0;

/** @param {wire.HandStarted} start @param {wire.TableEvent[]} events */
function actionsOf(start, events) {
	const view = new TableView();
	const label = (seat = 0) => `p${start.players.findIndex(each => each.seat === seat) + 1}`;
	const afterAntes = new Map();
	const actions = [];
	const drawn = []; // PHH deals the draw once everyone has discarded.
	let unasked = null;
	for (const event of events) {
		const who = "seat" in event ? label(event.seat) : "";
		const cards = "cards" in event ? event.cards.map(card => card ?? "??").join("") : "";
		const {type} = event;
		if (unasked && !view.awards.length && (type === "shown" || type === "draw_started")) {
			// pokerkit wants a check from the last player with chips, unless their blind covers all.
			const {number} = unasked;
			const covered = [...afterAntes].every(
				([seat, stack]) => seat === number || stack <= blindOf(start, number),
			);
			if (!covered || !view.street.startsWith("pre")) actions.push(`${label(number)} cc`);
			unasked = null;
		}
		view.apply({n: 0, at: 0, event});
		if (type === "hole_dealt") {
			const {stack, bet} = view.seatAt(event.seat);
			afterAntes.set(event.seat, stack + bet);
			actions.push(`d dh ${who} ${cards}`);
		}
		if (type === "board_dealt") actions.push(`d db ${cards}`);
		if (type === "discarded") actions.push(`${who} sd ${cards}`.trim());
		if (type === "drew") drawn.push(`d dh ${who} ${cards}`);
		if (type === "mucked") actions.push(`${who} sm`);
		if (type === "shown")
			actions.push(event.voluntary ? `# ${who} shows ${cards}` : `${who} sm ${cards}`);
		if (type === "acted") {
			const raises = event.move === "bet" || event.move === "raise";
			actions.push(`${who} ${raises ? `cbr ${event.total}` : event.move === "fold" ? "f" : "cc"}`);
			unasked = view.live.find(seat => seat.stack && !seat.lastMove);
		}
		if (view.street !== "draw") actions.push(...drawn.splice(0));
	}
	return actions;
}

// What takes the table's place when there is no play: the waiting room, a break and the results.

import {fill, h, set, setText} from "../ui/dom.js";
import {invitation} from "../ui/invitation.js";
import {isolated} from "../ui/pieces.js";
import {classesOf, extra, rowOf, standings, tableOf} from "./parts.js";
import {entered, nextLevel, place, prize} from "./words.js";

/** @param {TournamentGame} game @param {number} room The server's number for this game. */
export function drawCover(game, room) {
	const {view} = game;
	const rests = view.field.breakUntil && !view.inHand && !view.paused;
	const kind = view.finished ? "over" : !view.started ? "waiting" : rests ? "break" : "";
	const cover = extra("cover", "stage");
	// Keys must be able to scroll it.
	set(cover, {"data-kind": kind, tabindex: kind && kind !== "break" ? 0 : undefined});
	const invites = !view.started && view.vacancies > 0;
	fill(cover, [game.id, kind, invites], () => {
		if (kind === "over") return [results(view)];
		if (kind === "break") return [h("h2", "Break"), h("b"), h("p", `Then ${nextLevel(view)}`)];
		return kind ? [invites && invitation(room), h(".entrants")] : [];
	});
	const [clock, list] = [cover.querySelector(":scope > b"), cover.querySelector(".entrants")];
	if (clock) setText(clock, game.countdown);
	if (!list) return;
	const names = view.entrants.map(seat => [classesOf(view, seat), seat.name]);
	fill(list, names, () => [
		h("h2", entered(view)),
		h("ul", ...names.map(([classes, name]) => h(`li${classes}`, h("bdi", name)))),
	]);
}

/** @param {TournamentView} view */
function results(view) {
	const [me, lines] = [view.entrant(view.player), standings(view)];
	const winner = `${isolated(lines[0]?.name ?? "")} wins`;
	const title = !me ? winner : me.out ? `You finished ${place(view, me)}` : "You win!";
	const won = me && prize(view, me);
	const facts = [
		won && `You take ${won} of the prizes`,
		me?.out && winner,
		!won && `${lines.length} played`,
	];
	const rows = lines.map(line => rowOf(line, line.result));
	return h(
		".outcome",
		h("h2", title),
		h("p.move", `${facts.filter(Boolean).join(". ")}.`),
		tableOf("table.field", ["Results", "Prize"], rows),
	);
}

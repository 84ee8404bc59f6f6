// The tournament clock, the standings and the seating, sized to fit without scrolling.

import {amount, blindsText} from "../model/words.js";
import {fill, h, set, setText} from "../ui/dom.js";
import {invitation} from "../ui/invitation.js";
import {classesOf, extra, factsOf, prizesOf, standings} from "./parts.js";
import * as words from "./words.js";

/** With more left than this, the standings and the seating take turns. */
const SIDE_BY_SIDE = 18;
const TURN_MS = 12_000;

const [title, time, note] = [h("h2"), h("b"), h("p")];
const [levels, field, code, prizes] = [h(".levels"), h(".counts"), h(".code"), h(".paid")];
const ranking = set(h("ol.ranking"), {"aria-label": "Standings"});
const seating = set(h("section.seating"), {"aria-label": "Seating"});
const timer = h(".timer", title, time, note);
const parts = [h(".head", levels, timer, field, code), prizes, h(".lists", ranking, seating)];

/** @param {TournamentGame} game @param {number} room The server's number for this game. */
export function drawTelevision(game, room) {
	const {view} = game;
	const {left, tables} = view.field;
	let mode = left.length > SIDE_BY_SIDE ? "turns" : "both";
	if (tables.size === 1) mode = "play";
	if (!view.started || view.finished) mode = view.finished ? "over" : "waiting";
	const screen = set(extra("television", "game"), {"data-mode": mode});
	set(document.body, {"data-television": mode});
	fill(screen, "", () => parts);
	drawHead(game);
	const invites = view.vacancies > 0 && !view.finished && !view.field.skipped;
	fill(code, [invites, room], () => [invites && invitation(room)]);
	fill(prizes, [view.rules.prizes, view.finished], () => [!view.finished && prizesOf(view)]);
	const seatingsTurn = Math.floor(Date.now() / TURN_MS) % 2 === 1;
	seating.hidden = mode === "turns" ? !seatingsTurn : mode !== "both";
	ranking.hidden = mode === "turns" && seatingsTurn;
	if (!ranking.hidden) drawRanking(view, mode);
	if (!seating.hidden) drawSeating(view);
}

/** @param {TournamentGame} game */
function drawHead(game) {
	const {view} = game;
	const {started, finished, rules} = view;
	const {level, blinds, breakUntil, players, left, averageStack, bubble} = view.field;
	let face = [breakUntil ? "Break" : `Level ${level?.number ?? 1}`, game.countdown];
	if (!started) face = ["Entered", `${players.size} of ${rules.entrants}`];
	if (finished) face = ["The winner", left[0]?.name ?? ""];
	setText(title, face[0] ?? "");
	setText(time, face[1] ?? "");
	const stage = view.field.handForHand ? "Bubble: hand for hand" : words.stage(view);
	setText(note, finished ? "" : view.paused ? "Paused" : stage);
	set(timer, {"data-stage": bubble === "on" ? "bubble" : undefined});
	const due = finished ? null : breakUntil ? level?.next_blinds : (blinds ?? rules.blinds[0]);
	const playing = started && !finished;
	const ofLevel = {
		[breakUntil ? "Next" : "Blinds"]: due ? blindsText({...due, ante: 0}) : null,
		Ante: due?.ante ? amount(due.ante) : null,
		...(playing && level && !breakUntil && {Next: words.shortBlinds(level.next_blinds)}),
		Stack: !started && amount(rules.stack),
	};
	const ofField = {
		Players: playing && words.playersLeft(view),
		Average: playing && words.withBigBlinds(view, averageStack),
		Break: playing && words.nextBreak(game),
	};
	levels.classList.toggle("long", (due?.big ?? 0) >= 10_000);
	fill(levels, ofLevel, () => [factsOf(ofLevel)]);
	fill(field, ofField, () => [factsOf(ofField)]);
}

/** @param {TournamentView} view @param {string} mode */
function drawRanking(view, mode) {
	const most = {both: SIDE_BY_SIDE, play: view.field.left.length}[mode];
	const lines = standings(view).slice(0, most);
	fill(ranking, [lines, mode], () =>
		lines.map(({rank, name, table, result, classes}) =>
			h(
				`li${classes}`,
				view.started && h("span.number", `${rank}`),
				h("bdi", name),
				mode === "turns" && table > 0 && h("small", `T${table}`),
				view.started && h("b", result),
			),
		),
	);
	fit(ranking, {waiting: 9, turns: 14.5, over: 12}[mode] ?? 13.5, 1.36);
}

/** @param {TournamentView} view */
function drawSeating(view) {
	const tables = [...view.field.tables].map(([number, seats]) => ({
		number,
		rows: seats.map(seat => [classesOf(view, seat), `${seat.number + 1}`, seat.name]),
	}));
	fill(seating, tables, () =>
		tables.map(({number, rows}) => {
			const seats = rows.map(([classes, seat, name]) =>
				h(`li${classes}`, h("span.number", seat), h("bdi", name)),
			);
			return h("", h("h3", `Table ${number}`), h("ul", ...seats));
		}),
	);
	fit(seating, 8, 1.3 * (view.rules.seats + 1) + 0.9);
}

/** Chooses the number of columns that allows the largest type.
 * @param {HTMLElement} grid @param {number} wide @param {number} high One child's size, in em. */
function fit(grid, wide, high) {
	const {clientWidth: width, clientHeight: height, childElementCount: count} = grid;
	const largest = Math.min(innerWidth, innerHeight) / 18;
	let best = {size: 0, columns: 1, rows: 1};
	for (let columns = 1; columns <= count; columns++) {
		const rows = Math.ceil(count / columns);
		const size = Math.floor(Math.min(largest, width / columns / wide, height / rows / high));
		if (size > best.size) best = {size, columns, rows};
	}
	const row = `minmax(${high}em, ${high + 0.7}em)`;
	grid.style.fontSize = `${best.size}px`;
	grid.style.gridTemplate = `repeat(${best.rows}, ${row}) / repeat(${best.columns}, minmax(0, 1fr))`;
}

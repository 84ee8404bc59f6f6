import {amount, counted} from "../model/words.js";
import {button, fill, h, set} from "../ui/dom.js";
import {classesOf, factsOf, prizesOf, rowOf, standings, tableOf} from "./parts.js";
import {hostOffers} from "./prompts.js";
import * as words from "./words.js";

const SECTIONS = ["Standings", "Tables", "Prizes"];

/** The menu's tab for the whole field. Its buttons stay in place while the stacks change. */
export class Lobby {
	#section = "Standings";
	#facts = h("");
	#hosting = h(".row");
	#sections = h(".row");
	#list = h("");
	#game;
	#session;
	#choices;
	#panel;

	/** @param {TournamentGame} game @param {Session} session @param {Choices} choices
	 * @param {Panel} panel */
	constructor(game, session, choices, panel) {
		this.#game = game;
		this.#session = session;
		this.#choices = choices;
		this.#panel = panel;
	}

	open(section = "Standings") {
		this.#section = section;
		this.#panel.open("Lobby");
		if (section === "Tables") this.#sections.scrollIntoView();
	}

	/** @param {HTMLElement} sheet */
	draw(sheet) {
		const {view, id} = this.#game;
		fill(sheet, ["Lobby", id], () => [this.#hosting, this.#facts, this.#sections, this.#list]);
		if (!sheet.offsetParent) return;
		const facts = this.#headFacts();
		fill(this.#facts, facts, () => [factsOf(facts)]);
		const offers = hostOffers(view, this.#session, this.#choices);
		fill(this.#hosting, offers, () => offers.map(({label, run}) => button(label.join(" "), run)));
		fill(this.#sections, this.#section, () =>
			SECTIONS.map(each => {
				const choose = () => {
					this.#section = each;
				};
				return set(button(each, choose), {"aria-pressed": each === this.#section});
			}),
		);
		if (this.#section === "Tables") this.#drawTables();
		else if (this.#section === "Prizes") this.#drawPrizes();
		else this.#drawStandings();
	}

	#headFacts() {
		const {view, countdown} = this.#game;
		const {field, started, finished} = view;
		const me = view.entrant(view.player);
		const own = {[me?.place ? "Your place" : "Your rank"]: started && me && words.rank(view, me)};
		if (finished) return {Players: `${field.players.size}`, ...own};
		const next = field.level?.next_blinds;
		const when = words.breakIsNext(view) ? ", after the break" : countdown && `, in ${countdown}`;
		return {
			Players: started ? words.playersLeft(view) : words.entered(view),
			...own,
			"Your stack": me && !me.out && words.withBigBlinds(view, me.stack),
			Average: started && words.withBigBlinds(view, field.averageStack),
			[`Level ${field.level?.number}`]: field.blinds && words.shortBlinds(field.blinds),
			[`Next${when}`]: next ? words.shortBlinds(next) : null,
			Prizes: words.money(view),
			Break: words.nextBreak(this.#game),
		};
	}

	#drawStandings() {
		const {view} = this.#game;
		const lines = standings(view);
		fill(this.#list, [lines, view.field.blinds], () => {
			const playing = view.started && !view.finished;
			const heads = playing ? ["Table", "BB", "Chips"] : [view.finished ? "Prize" : "Chips"];
			const rows = lines.map(line => {
				const at = line.table ? [`${line.table}`, words.bigBlinds(view, line.stack)] : ["", ""];
				return rowOf(line, ...(playing ? at : []), line.result);
			});
			const provisional = view.field.registrationOpen && view.entrants.some(seat => seat.out);
			return [
				tableOf("table.field", ["Player", ...heads], rows),
				provisional && h("p.help", "Places can change until registration closes."),
			];
		});
	}

	#drawTables() {
		const {view} = this.#game;
		const tables = view.finished ? [] : [...view.field.tables];
		const numbers = tables.map(([number]) => number);
		const none = view.finished ? "Play is over." : "Seats are drawn at the start.";
		fill(this.#list, [numbers, view.table, !view.me, none], () =>
			numbers[0] ? numbers.map(number => this.#tableCard(number)) : [h("p.help", none)],
		);
		tables.forEach(([, seats], at) => {
			const list = this.#list.querySelectorAll("ul")[at];
			const rows = seats.map(seat => [classesOf(view, seat), seat.name, amount(seat.stack)]);
			if (list)
				fill(list, rows, () =>
					rows.map(([classes, name, chips]) => h(`li${classes}`, h("bdi", name), h("span", chips))),
				);
		});
	}

	/** @param {number} table */
	#tableCard(table) {
		const {me, table: shown} = this.#game.view;
		const watch = () => {
			this.#session.send({type: "watch_table", table});
			this.#panel.close();
		};
		const action =
			table === shown
				? h("span.result", me ? "Your table" : "Watching")
				: !me && set(button("Watch", watch), {"aria-label": `Watch table ${table}`});
		return h(".table-card", h(".row", h("b", `Table ${table}`), action), h("ul"));
	}

	#drawPrizes() {
		const {view} = this.#game;
		const {rules, field} = view;
		const open = field.registrationOpen && rules.late_levels > 0;
		const every = rules.break_levels === 1 ? "level" : counted(rules.break_levels, "level");
		const facts = {
			Registration: open ? `Open ${words.lateUntil(view)}` : view.started && "Closed",
			"Re-entries": rules.reentries ? `${rules.reentries} for each player` : "None",
			Breaks: rules.break_levels > 0 && `${words.duration(rules.break_ms)}, every ${every}`,
			Levels: words.duration(rules.level_ms),
		};
		const mayChange = rules.suggest_prizes && field.registrationOpen;
		fill(this.#list, [rules.prizes, facts, mayChange], () => [
			prizesOf(view),
			mayChange && h("p.help", "The prizes follow the number who enter."),
			factsOf(facts),
		]);
	}
}
